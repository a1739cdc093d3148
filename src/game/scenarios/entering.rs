use super::*;

#[test]
fn cell_first_writes_the_key_in_the_selected_cell() {
    let mut play = easy_play();
    let (cell, digit) = play.tempting_mistake();
    play.act(Intent::Tap(cell));
    play.act(Intent::Press(Key::Digit(digit)));
    assert_eq!((play.square(cell).digit, play.held()), (Some(digit), None));
}

#[test]
fn digit_first_holds_a_key_for_each_cell_tapped() {
    let mut play = easy_play_with(Setting::Input, "digit");
    let (cells, four) = (play.empty_cells(), digit(4));
    play.at(cells[0], Intent::Press(Key::Digit(four)));
    assert_eq!(play.game().log(), []);
    [cells[0], cells[1], cells[0]].into_iter().for_each(|cell| play.act(Intent::Tap(cell)));
    assert_eq!([cells[0], cells[1]].map(|cell| play.square(cell).digit), [None, Some(four)]);

    let given = play.game().givens().entries().find(|given| given.digit != four).unwrap();
    play.act(Intent::Tap(given.cell));
    assert_eq!(play.held(), Some(Key::Digit(given.digit)));
    play.act(Intent::Press(Key::Digit(given.digit)));
    assert_eq!(play.held(), None);
}

#[test]
fn a_held_key_writes_with_the_pen_and_a_long_press_writes_a_note() {
    let mut play = easy_play_with(Setting::Input, "digit");
    let cell = play.empty_cells()[0];
    play.at(cell, Intent::Note(digit(1)));
    play.act(Intent::Press(Key::Digit(digit(2))));
    play.act(Intent::TogglePen(Pen::Note));
    play.act(Intent::Tap(cell));
    assert_eq!(play.notes(cell), DigitSet::lowest(2));
}

#[test]
fn cells_are_selected_by_drag_click_keys_or_picking() {
    let [first, second, third] = [0, 1, 2].map(Cell::from_index);
    let ways: [&[Intent]; 4] = [
        &[Intent::Extend(second)],
        &[Intent::Toggle(third), Intent::Toggle(second), Intent::Toggle(third)],
        &[Intent::Reach(Motion::Right)],
        &[Intent::TogglePicking, Intent::Go(Motion::Last), Intent::Select(second), Intent::Tap(second)],
    ];
    for way in ways {
        let mut play = easy_play();
        play.act(Intent::Select(first));
        way.iter().for_each(|&intent| play.act(intent));
        assert_eq!(play.selection().cells, CellSet::lowest(2), "{way:?}");
        assert_eq!(play.look(first).highlight, Some(Highlight::Chosen));
        play.act(Intent::Dismiss);
        assert_eq!((play.selection().cells.len(), play.is_picking()), (1, false));
    }
}

#[test]
fn several_cells_take_a_note_in_one_move_and_lose_it_once_all_have_it() {
    let mut play = easy_play();
    let (cells, three) = (play.empty_cells(), digit(3));
    let noted = |play: &Play| cells.iter().filter(|&&cell| play.notes(cell).contains(three)).count();
    play.at(cells[0], Intent::Note(three));
    play.act(Intent::SelectAll);
    play.act(enter(three));
    assert_eq!((noted(&play), play.game().log().len()), (cells.len(), 2));
    play.act(enter(three));
    assert_eq!(noted(&play), 0);
}

#[test]
fn only_a_quick_double_tap_fills_and_only_a_last_candidate() {
    let mut play = easy_play();
    let (open, _) = play.tempting_mistake();
    let is_single = |&cell: &Cell| play.game().board().candidates(play.game().layout(), cell).len() == 1;
    let single = play.empty_cells().into_iter().find(is_single).unwrap();
    for (cell, now) in [(open, 0), (open, 100), (single, 200), (single, 1_000)] {
        play.handle(Intent::Select(cell), now);
        play.handle(Intent::Tap(cell), now);
    }
    assert_eq!(play.game().log(), []);
    play.handle(Intent::Tap(single), 1_200);
    assert_eq!(play.square(single).digit, Some(play.game().answer(single)));
}

#[test]
fn a_setting_takes_its_mode_with_it() {
    let mut play = easy_play_with(Setting::Input, "digit");
    play.act(Action::Choose(Setting::Tools, "all"));
    play.act(Intent::Press(Key::Erase));
    play.act(Intent::TogglePen(Pen::Colour));
    play.act(Action::Choose(Setting::Input, "cell"));
    assert_eq!((play.held(), play.pen()), (None, Pen::Colour));
    play.act(Action::Choose(Setting::Tools, "basic"));
    assert_eq!(play.pen(), Pen::Digit);
}

#[test]
fn each_setting_keeps_its_own_choice_and_passes_over_an_unknown_one() {
    for setting in Setting::ALL {
        for &choice in setting.choices() {
            let settings = Settings::default().with(setting, choice).with(setting, "unheard-of");
            for other in Setting::ALL {
                assert_eq!(settings.get(other), if other == setting { choice } else { other.choices()[0] });
            }
        }
    }
    let meaning = |of: Settings| {
        (of.input(), of.checking(), of.has_automatic_notes(), of.has_all_tools(), of.shows_timer())
    };
    let choose_last =
        |settings: Settings, setting: Setting| settings.with(setting, setting.choices().last().unwrap());
    let last = Setting::ALL.into_iter().fold(Settings::default(), choose_last);
    assert_eq!(meaning(Settings::default()), (InputStyle::CellFirst, Checking::Solution, false, false, true));
    assert_eq!(meaning(last), (InputStyle::Stepper, Checking::Off, true, true, false));
}
