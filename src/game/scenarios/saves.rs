use std::collections::{BTreeMap, BTreeSet};

use nonet_engine::Grid;

use super::*;
use crate::board::Edit;
use crate::save::{Unreadable, read_game, read_summary};

/// A record a line, in hexadecimal: the summary, then the runs. It must never be rewritten.
fn fixture_records() -> Vec<Vec<u8>> {
    let byte = |line: &str, index| u8::from_str_radix(&line[index..index + 2], 16).unwrap();
    let record = |line: &str| (0..line.len()).step_by(2).map(|index| byte(line, index)).collect();
    include_str!("../../../tests/fixtures/saves/version-1.hex").lines().map(record).collect()
}

/// A medium game with every kind of event, move and layer.
pub fn fixture() -> Game {
    let records = fixture_records();
    read_game(&records[0], &records[1..]).unwrap()
}

fn reopen(stored: &Stored) -> Result<Game, Unreadable> {
    read_game(&stored.summary, &stored.log)
}

#[test]
fn a_version_1_save_opens_whole() {
    let game = fixture();
    let grid = "..6........1..694..7..41..2.65.1......23894......6.82.3..79..1..941..7........5..";
    assert_eq!(game.grid().to_string(), grid);
    assert_eq!(read_summary(&fixture_records()[0]), Ok(game.summary(0)));
    assert_eq!((game.setup().level, game.summary(0).millis), (Some(Level::Medium), 61_000));
    assert_eq!(game.tally(), Tally { mistakes: 1, hints: 2, saw_solution: true });
    let corner = game.board()[Cell::from_index(0)];
    let digits = |set: DigitSet| set.iter().map(Digit::get).collect::<Vec<_>>();
    let layers = [corner.notes, corner.struck, corner.corners, corner.colour].map(digits);
    assert_eq!(layers, [vec![2, 5, 8, 9], vec![4], vec![5], vec![4]]);
    assert!(game.next_undo().is_some() && game.next_redo().is_some() && game.bookmarks().len() == 1);
}

/// Variants are stored by position, so this fails if any two change places.
#[test]
fn a_version_1_save_names_every_variant_as_it_was_written() {
    let (mut names, mut layers) = (Vec::new(), BTreeSet::new());
    for entry in fixture().log() {
        let name = entry.made().map_or(format!("{:?}", entry.event), |made| format!("{:?}", made.kind));
        names.extend(name.split(['(', ' ']).next().map(String::from));
        for edit in entry.made().iter().flat_map(|made| &made.edits) {
            if let Edit::Add(_, layer, _) = edit {
                layers.insert(format!("{layer:?}"));
            }
        }
    }
    let expected = "RevealCell Restart FillNotes Note Corner Colour Bookmark Digit Check HintSeen Hint Digit Withdraw \
                    Digit Erase Note Return Unmark Bookmark ShowSolution Undo Note Rewind Undo Undo Redo Undo Pause Tick";
    assert_eq!(names.join(" "), expected);
    assert_eq!(Vec::from_iter(layers), ["Colour", "Corners", "Covered", "CoveredCorners", "Notes", "Struck"]);
}

#[test]
fn a_newer_record_is_told_from_a_damaged_one() {
    let Stored { summary, mut log } = stored(&fixture());
    log[0][0] += 1;
    assert_eq!(read_game(&summary, &log), Err(Unreadable::Newer));
    log[0].clear();
    assert_eq!(read_game(&summary, &log), Err(Unreadable::Damaged));
    assert_eq!(read_game(&summary[..40], &[]), Err(Unreadable::Damaged));
}

#[test]
fn an_id_or_a_turn_that_would_lose_later_moves_is_damage() {
    let mut game = fixture();
    let misnamed = Game::new(Setup { id: GameId::from_number(1e18), ..game.setup().clone() }).unwrap();
    assert_eq!(reopen(&stored(&misnamed)), Err(Unreadable::Damaged));
    game.merge(vec![Entry { stamp: Stamp { turn: u32::MAX, author: 1 }, millis: 0, event: Event::Tick }]);
    assert_eq!(reopen(&stored(&game)), Err(Unreadable::Damaged));
}

#[test]
fn a_move_rewrites_only_its_own_run_and_a_long_game_opens_whole() {
    let mut play = easy_play();
    let mut store = BTreeMap::new();
    play.act(Intent::Select(play.empty_cells()[0]));
    for count in 0..10_000 {
        play.act(Intent::Note(Digit::from_index(count % 9)));
        let [run] = &play.take_unsaved()[..] else { panic!("one move, one run") };
        store.insert(run.key, run.record.clone());
        assert!(!play.has_unsaved() && play.take_unsaved().is_empty());
    }
    assert_eq!(store.len(), 10_000usize.div_ceil(64));
    let saved = Stored { log: store.into_values().collect(), ..stored(play.game()) };
    assert_eq!(reopen(&saved).as_ref(), Ok(play.game()));
}

#[test]
fn the_ids_of_a_puzzle_lie_together_and_fit_a_javascript_number() {
    let givens = *fixture().givens();
    for entropy in [0, 1, 0x1234_5678_9abc_def0, u64::MAX] {
        let id = GameId::new(&givens, entropy);
        assert_eq!(GameId::from_number(id.as_number()), id);
        assert!(id.as_number() < 2f64.powi(53) && id.next() != id);
        assert!(GameId::range(&givens).contains(&id) && GameId::range(&givens).contains(&id.next()));
        assert!(!GameId::range(&Grid::empty(9)).contains(&id));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_game_saved_as_it_is_played_opens_whole(bursts in prop::collection::vec(any_actions(40), 1..10)) {
        let (mut play, mut saved) = (easy_play(), Stored::default());
        for actions in bursts {
            actions.into_iter().for_each(|action| play.act(action));
            let runs = play.take_unsaved();
            saved.add(&Records::new(play.game(), 0, runs));
        }
        prop_assert_eq!(reopen(&saved), Ok(play.game().clone()));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_record_is_refused_or_still_playable(
        record: prop::sample::Index,
        place: prop::sample::Index,
        byte in prop_oneof![0..12u8, any::<u8>()],
        actions in any_actions(10),
    ) {
        let mut records = fixture_records();
        let record = record.get_mut(&mut records);
        *place.get_mut(record) = byte;
        if let Ok(game) = read_game(&records[0], &records[1..]) {
            prop_assert!(game.givens().entries().all(|given| game.grid()[given.cell] == Some(given.digit)));
            prop_assert!(game.tally().hints <= game.log().len());
            let mut play = Play::new(game, Settings::default(), 1, 0);
            actions.into_iter().for_each(|action| play.act(action));
            prop_assert_eq!(play.looks().len(), 81);
        }
    }
}
