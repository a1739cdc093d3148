use super::*;

/// Three empty cells of one house, and a digit that no given rules out of the first.
fn neighbours(play: &Play) -> ([Cell; 3], Digit) {
    let (layout, filled) = (play.game().layout(), play.game().grid().filled());
    let mut houses =
        layout.houses().iter().map(|house| (layout.cells_of(house) - filled).iter().collect::<Vec<_>>());
    let cells = *houses.find(|cells| cells.len() >= 3).unwrap().first_chunk().unwrap();
    (cells, play.game().answer(cells[0]))
}

#[test]
fn a_digit_clears_notes_and_its_going_brings_them_back() {
    let mut play = easy_play();
    let ([noted, filled, _], digit) = neighbours(&play);
    let other = play.game().answer(filled);
    play.at(noted, Intent::Note(digit));
    for going in [Intent::Undo, ERASE, enter(other)] {
        play.at(filled, enter(digit));
        assert_eq!(play.square(noted).notes, DigitSet::EMPTY);
        play.at(filled, going);
        assert_eq!(play.square(noted).notes, DigitSet::only(digit), "{going:?}");
    }
}

#[test]
fn a_note_stays_away_while_another_peer_rules_it_out() {
    let mut play = easy_play();
    let ([noted, first, second], digit) = neighbours(&play);
    play.at(noted, Intent::Note(digit));
    play.at(first, enter(digit));
    play.at(second, enter(digit));
    play.at(first, ERASE);
    assert_eq!(play.square(noted).notes, DigitSet::EMPTY);
    play.at(second, ERASE);
    assert_eq!(play.square(noted).notes, DigitSet::only(digit));
}

#[test]
fn erase_takes_the_digit_and_then_the_notes_under_it() {
    let mut play = easy_play();
    let (cell, digit) = play.tempting_mistake();
    play.act(Intent::TogglePen(Pen::Note));
    play.at(cell, enter(digit));
    play.act(Command::RevealCell);
    play.act(ERASE);
    assert_eq!(play.square(cell), Square { notes: DigitSet::only(digit), ..Square::default() });
    play.act(ERASE);
    assert_eq!(play.square(cell), Square::default());
}

#[test]
fn only_a_note_taken_from_complete_notes_is_an_elimination() {
    let mut play = easy_play();
    let (cell, digit) = play.tempting_mistake();
    play.at(cell, Intent::Note(digit));
    play.act(Intent::Note(digit));
    assert_eq!(play.square(cell).struck, DigitSet::EMPTY);

    play.write_all_notes(cell);
    play.act(Intent::Note(digit));
    assert_eq!(play.square(cell).struck, DigitSet::only(digit));
    play.act(Intent::Note(digit));
    assert_eq!(play.square(cell).struck, DigitSet::EMPTY);
}

#[test]
fn corner_marks_are_apart_from_notes_and_come_back_like_them() {
    let mut play = easy_play();
    let ([marked, filled, _], digit) = neighbours(&play);
    play.act(Intent::TogglePen(Pen::Corner));
    play.at(marked, enter(digit));
    assert_eq!((play.look(marked).corners, play.notes(marked)), (DigitSet::only(digit), DigitSet::EMPTY));
    play.act(Intent::TogglePen(Pen::Corner));
    play.at(filled, enter(digit));
    assert_eq!(play.look(marked).corners, DigitSet::EMPTY);
    play.act(ERASE);
    assert_eq!(play.look(marked).corners, DigitSet::only(digit));
}

#[test]
fn a_cell_has_one_colour_and_a_given_takes_it_too() {
    let mut play = easy_play();
    let given = play.game().givens().filled().first().unwrap();
    play.act(Intent::TogglePen(Pen::Colour));
    let mut after = |intent| {
        play.at(given, intent);
        play.look(given).colour.map(Digit::get)
    };
    let keys = [enter(digit(2)), enter(digit(5)), enter(digit(5)), enter(digit(1)), ERASE];
    assert_eq!(keys.map(&mut after), [Some(2), Some(5), None, Some(1), None]);
}

#[test]
fn filling_notes_is_one_move_and_keeps_eliminations() {
    let mut play = easy_play();
    let (cell, wrong) = play.tempting_mistake();
    play.act(Command::FillNotes);
    for cell in play.empty_cells() {
        assert_eq!(play.notes(cell), play.game().board().candidates(play.game().layout(), cell));
    }
    play.at(cell, Intent::Note(wrong));
    play.act(Command::FillNotes);
    assert!(!play.notes(cell).contains(wrong));
    assert_eq!(play.game().log().len(), 2);
}

#[test]
fn automatic_notes_follow_the_digits_and_keep_the_players_eliminations() {
    let mut play = easy_play_with(Setting::Notes, "automatic");
    let (cell, wrong) = play.tempting_mistake();
    let (all, answer) = (play.notes(cell), play.game().answer(cell));
    let peer = (play.game().layout().peers(cell) - play.game().grid().filled()).first().unwrap();
    play.at(cell, Intent::Note(wrong));
    play.at(peer, enter(answer));
    assert_eq!(play.notes(cell), all.without(wrong).without(answer));
    play.act(ERASE);
    assert_eq!(play.notes(cell), all.without(wrong));
    play.at(cell, ERASE);
    assert_eq!(play.notes(cell), all);
    assert!(!play.allows(Command::FillNotes));
}

#[test]
fn notes_that_match_the_selected_digit_stand_out() {
    let mut play = easy_play();
    let (cell, noted) = play.tempting_mistake();
    play.at(cell, Intent::Note(noted));
    assert_eq!(play.matching_notes(), []);
    play.act(Intent::Select(play.game().givens().cells_with(noted).first().unwrap()));
    assert_eq!(play.matching_notes(), [nonet_engine::Candidate::new(cell, noted)]);
}
