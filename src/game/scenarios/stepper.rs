use super::*;

fn step_to(play: &mut Play, cell: Cell, digit: Digit) {
    play.act(Intent::Select(cell));
    while play.square(cell).digit != Some(digit) {
        play.act(UP);
    }
}

#[test]
fn a_run_of_steps_is_one_move_and_passes_no_mistake() {
    let mut play = easy_play_with(Setting::Input, "stepper");
    let cell = play.empty_cells().into_iter().find(|&cell| play.game().answer(cell).get() > 5).unwrap();
    play.act(Command::FillNotes);
    let (before, answer) = (play.game().board().clone(), play.game().answer(cell));
    step_to(&mut play, cell, digit(2));
    play.act(Command::Read(HouseKind::Row));
    step_to(&mut play, cell, answer);
    assert_eq!(play.game().tally().mistakes, 0);
    play.act(Intent::Undo);
    assert_eq!(play.game().board(), &before);
}

#[test]
fn steps_wrap_through_an_empty_cell_and_a_full_turn_is_no_move() {
    let mut play = easy_play();
    let cell = play.empty_cells()[0];
    play.at(cell, DOWN);
    assert_eq!(play.square(cell).digit, Some(digit(9)));
    play.act(UP);
    assert_eq!((play.square(cell).digit, play.game().next_undo()), (None, None));
    assert_eq!(play.game().tally().mistakes, 0);
}

#[test]
fn the_digit_that_a_run_ends_on_is_judged_and_spoken() {
    let mut play = easy_play();
    let (cell, wrong) = play.tempting_mistake();
    step_to(&mut play, cell, wrong);
    assert!(!play.look(cell).is_wrong);
    let heard = play.news_count();
    play.act(Intent::Go(Motion::Last));
    assert!(play.look(cell).is_wrong && play.news_count() != heard);
    assert!(speech::spoken(&play).ends_with("wrong."));
    assert_eq!(play.game().tally().mistakes, 1);
}

#[test]
fn a_tap_that_writes_ends_the_run() {
    let mut play = easy_play_with(Setting::Input, "digit");
    let cell = play.empty_cells()[0];
    let wrong = DigitSet::lowest(8).without(play.game().answer(cell)).first().unwrap();
    play.act(Intent::Press(Key::Digit(wrong)));
    play.at(cell, DOWN);
    play.act(Intent::Tap(cell));
    assert!(play.look(cell).is_wrong);
}

#[test]
fn the_last_cell_draws_no_remark_until_its_run_ends() {
    let mut play = easy_play();
    let cell = play.solve_all_but_one();
    play.at(cell, if play.game().answer(cell) == digit(1) { DOWN } else { UP });
    assert_eq!(play.remark(), None);
    play.act(Intent::Dismiss);
    assert_eq!(play.remark(), Some(Remark::Full));
}
