//! A damaged backup is refused or played, and never panics. `PROPTEST_CASES` sets the length of a run.

use std::collections::BTreeMap;

use proptest::sample::Index;

use super::backups::FIXTURE;
use super::*;
use crate::backup::{Backup, Import};

/// A place, how many bytes to take out there, and what to put in.
type Edit = (Index, usize, Vec<u8>);

fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    // Small numbers are the likeliest to leave a record readable.
    let byte = || prop_oneof![0..12u8, any::<u8>()];
    let overwrite = (any::<Index>(), Just(1), prop::collection::vec(byte(), 1));
    let splice = (any::<Index>(), 0..8usize, prop::collection::vec(byte(), 0..8));
    prop::collection::vec(prop_oneof![3 => overwrite, 1 => splice], 1..4)
}

fn damage(bytes: &mut Vec<u8>, edits: Vec<Edit>) {
    for (place, length, inserted) in edits {
        let start = place.index(bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + length), inserted);
    }
}

/// Imports the games beside `here`, and plays on in each that is taken.
fn import_and_play(here: &[Stored], games: &[Stored]) {
    let mut import = Import::new(BTreeMap::new());
    for (incoming, writer) in here.iter().chain(games).zip(100..) {
        let Some((game, records)) = import.merge(incoming, writer) else { continue };
        assert!(save::read_summary(&records.summary).is_ok());
        let mut play = Play::new(game, Settings::default(), 1, 0);
        for intent in [Intent::Undo, Intent::Redo, Intent::SelectAll, enter(digit(1))] {
            play.act(intent);
        }
        for command in [Command::FillNotes, Command::Check, Command::Rewind, Command::Return(None)] {
            play.act(command);
        }
        play.looks();
    }
    let Import { added, updated, unchanged, unreadable, .. } = import;
    assert_eq!(added + updated + unchanged + unreadable, here.len() + games.len());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_file_is_refused_or_played(edits in any_edits()) {
        let mut bytes = Vec::from(FIXTURE);
        damage(&mut bytes, edits);
        if let Ok(backup) = Backup::read(&String::from_utf8_lossy(&bytes)) {
            import_and_play(&[], &backup.games);
        }
    }

    #[test]
    fn a_damaged_record_is_refused_or_played(actions in any_actions(30), record: Index, edits in any_edits()) {
        let mut play = easy_play();
        actions.into_iter().for_each(|action| play.act(action));
        let sound = stored(play.game());
        let mut damaged = sound.clone();
        let mut records: Vec<_> = damaged.log.iter_mut().chain([&mut damaged.summary]).collect();
        damage(records.swap_remove(record.index(records.len())), edits);
        import_and_play(&[], std::slice::from_ref(&damaged));
        import_and_play(&[sound], &[damaged]);
    }
}
