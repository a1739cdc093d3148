use nonet_engine::DigitSet;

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
    play.tap(Intent::TogglePen(Pen::Note));
    play.at(cell, enter(digit));
    play.tap(Command::RevealCell);
    play.tap(ERASE);
    assert_eq!(play.square(cell), Square { notes: DigitSet::only(digit), ..Square::default() });
    play.tap(ERASE);
    assert_eq!(play.square(cell), Square::default());
}

#[test]
fn only_a_note_taken_from_complete_notes_is_an_elimination() {
    let mut play = easy_play();
    let (cell, digit) = play.tempting_mistake();
    play.at(cell, Intent::Note(digit));
    play.tap(Intent::Note(digit));
    assert_eq!(play.square(cell).struck, DigitSet::EMPTY);

    play.write_all_notes(cell);
    play.tap(Intent::Note(digit));
    assert_eq!(play.square(cell).struck, DigitSet::only(digit));
    play.tap(Intent::Note(digit));
    assert_eq!(play.square(cell).struck, DigitSet::EMPTY);
}
