use nonet_engine::DigitSet;

use super::*;
use crate::save::{Unreadable, read_game, read_summary, write_entry, write_summary};

fn records(game: &Game) -> (Vec<u8>, Vec<Vec<u8>>) {
    (write_summary(&game.summary(0)), game.log().iter().map(write_entry).collect())
}

/// A medium game with one of every kind of event and move.
fn eventful_play() -> Play {
    let mut play = Play::new(new_game(Level::Medium, 2), Settings::default(), 7, 0);
    let (cell, wrong) = play.tempting_mistake();
    play.at(cell, Command::RevealCell);
    play.handle(Command::Restart, 1_000);
    play.write_all_notes(cell);
    play.at(cell, Intent::Note(wrong));
    play.ask();
    play.apply_hint();
    play.at(cell, enter(wrong));
    play.ask();
    for intent in [ERASE, Command::ShowSolution, Intent::Undo, Intent::Undo, Intent::Redo] {
        play.handle(intent, 30_000);
    }
    play.handle(Intent::TogglePause, 61_000);
    play.handle(Intent::TogglePause, 90_000);
    play
}

/// The fixture is a record a line, in hexadecimal: the summary, then the log. It must never be rewritten.
#[test]
fn a_version_1_save_opens_whole() {
    let byte = |line: &str, index| u8::from_str_radix(&line[index..index + 2], 16).unwrap();
    let record = |line: &str| (0..line.len()).step_by(2).map(|index| byte(line, index)).collect();
    let records: Vec<Vec<u8>> =
        include_str!("../../../tests/fixtures/saves/version-1.hex").lines().map(record).collect();
    let game = read_game(&records[0], &records[1..]).unwrap();

    let grid = ".6...2..4.8.....9...1.38...83...1...21......9...7...18...29.5...5.....6.1..6...8.";
    assert_eq!(game.grid().to_string(), grid);
    assert_eq!(read_summary(&records[0]), Ok(game.summary(0)));
    assert_eq!((game.setup().level, game.summary(0).millis), (Level::Medium, 61_000));
    assert_eq!(game.tally(), Tally { mistakes: 1, hints: 3, saw_solution: true });
    let corner = game.board()[Cell::from_index(0)];
    let digits = |set: DigitSet| set.iter().map(Digit::get).collect::<Vec<_>>();
    assert_eq!((digits(corner.notes), digits(corner.struck)), (vec![5, 7, 9], vec![3]));
    assert!(game.next_undo().is_some() && game.next_redo().is_some());
}

#[test]
fn a_newer_record_is_told_from_a_damaged_one() {
    let (summary, mut entries) = records(eventful_play().game());
    entries[3][0] += 1;
    assert_eq!(read_game(&summary, &entries), Err(Unreadable::Newer));
    entries[3].clear();
    assert_eq!(read_game(&summary, &entries), Err(Unreadable::Damaged));
    assert_eq!(read_game(&summary[..40], &[]), Err(Unreadable::Damaged));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_saved_game_opens_whole(intents in prop::collection::vec(any_intent(), 0..80)) {
        let mut play = eventful_play();
        intents.into_iter().for_each(|intent| play.tap(intent));
        let (summary, entries) = records(play.game());
        prop_assert_eq!(read_game(&summary, &entries), Ok(play.game().clone()));
    }

    #[test]
    fn a_damaged_record_is_refused_or_still_playable(record: prop::sample::Index, place: prop::sample::Index, byte: u8) {
        let (summary, mut entries) = records(eventful_play().game());
        entries.push(summary);
        let record = record.get_mut(&mut entries);
        *place.get_mut(record) = byte;
        let summary = entries.pop().unwrap();
        if let Ok(game) = read_game(&summary, &entries) {
            prop_assert!(game.givens().entries().all(|given| game.grid()[given.cell] == Some(given.digit)));
            prop_assert_eq!(Play::new(game, Settings::default(), 1, 0).looks().len(), 81);
        }
    }
}
