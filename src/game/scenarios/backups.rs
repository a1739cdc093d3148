use std::collections::{BTreeMap, BTreeSet};

use super::speech::{assert_translated, in_english};
use super::*;
use crate::backup::{Backup, Import, Refusal};
use crate::save::read_game;

/// It must never be rewritten.
pub const FIXTURE: &str = include_str!("../../../tests/fixtures/saves/backup-version-1.json");

type Store = BTreeMap<GameId, Stored>;

/// Imports as the page does, and gives the report.
fn import(store: &mut Store, games: &[Stored]) -> String {
    let mut import = Import::new(store.clone());
    for (incoming, writer) in games.iter().zip(100..) {
        if let Some((_, records)) = import.merge(incoming, writer) {
            store.entry(records.id).or_default().add(&records);
        }
    }
    in_english(&import.report())
}

fn open(stored: &Stored) -> Game {
    read_game(&stored.summary, &stored.log).unwrap()
}

fn fixture() -> Backup {
    Backup::read(FIXTURE).unwrap()
}

#[test]
fn a_version_1_backup_opens_whole() {
    let backup = fixture();
    let settings =
        [("checking", "clashes"), ("theme", "dark")].map(|(id, choice)| (id.into(), choice.into()));
    assert_eq!(backup.settings, settings.into());
    let [playing, won] = [&backup.games[0], &backup.games[1]].map(open);
    let facts = |game: &Game| (game.setup().level, game.status(), game.millis(), game.tally().mistakes);
    assert_eq!(facts(&playing), (Some(Level::Medium), Status::Playing, 83_000, 0));
    assert_eq!(facts(&won), (Some(Level::Easy), Status::Won, 245_000, 1));
    assert_eq!(playing.board()[Cell::from_index(1)].notes, DigitSet::only(digit(3)).with(digit(8)));
    assert_eq!(backup.write().lines().collect::<Vec<_>>(), FIXTURE.lines().collect::<Vec<_>>());
}

#[test]
fn a_backup_reads_the_same_however_an_editor_saved_it() {
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(FIXTURE).unwrap());
    for text in [pretty, FIXTURE.replace('\n', "\r\n"), format!("\u{feff}{FIXTURE}")] {
        assert_eq!(Backup::read(&text), Ok(fixture()));
    }
    assert_eq!(Backup::read(&Backup::default().write()), Ok(Backup::default()));
}

#[test]
fn a_bad_file_is_refused_by_its_cause() {
    let cases = [
        (&FIXTURE[..FIXTURE.len() - 40], Refusal::Damaged { line: 3 }),
        (&FIXTURE.replacen("\"log\"", "\"lug\"", 1), Refusal::Damaged { line: 2 }),
        (r#"{"format":"nonet-backup","version":2,"shelves":{}}"#, Refusal::Newer),
        (r#"{"format":"other","version":1,"games":[]}"#, Refusal::NotABackup),
        (r#"{"games":[]}"#, Refusal::NotABackup),
        ("53..7....6..195", Refusal::NotABackup),
        ("", Refusal::NotABackup),
    ];
    for (text, refusal) in cases {
        assert_eq!(Backup::read(text), Err(refusal), "{text}");
        assert_translated(&refusal.message());
    }
    assert_translated(&Refusal::TooLarge.message());
}

#[test]
fn the_report_counts_each_outcome_and_a_damaged_game_spares_the_others() {
    let mut store = Store::new();
    let damaged = Backup::read(&FIXTURE.replacen("\"log\":[\"", "\"log\":[\"!", 1)).unwrap();
    assert!(
        import(&mut store, &damaged.games).starts_with("Added one game. One game in the file is damaged")
    );
    assert_eq!(import(&mut store, &fixture().games), "Added one game. One game was here already.");
    let mut play = Play::new(open(&fixture().games[0]), Settings::default(), 9, 0);
    play.act(Command::FillNotes);
    assert_eq!(import(&mut store, &[stored(play.game())]), "No new games. One game gained moves.");
}

#[test]
fn a_save_that_is_unreadable_or_another_games_is_never_touched() {
    let games = fixture().games;
    let (incoming, game) = (&games[..1], open(&games[0]));
    let id = game.setup().id;
    let misfiled = Game::new(Setup { id: id.next().next(), ..game.setup().clone() }).unwrap();
    let newer = Stored { summary: vec![2, 0], log: Vec::new() };
    let damaged = Stored { log: vec![vec![1, 255]], ..games[0].clone() };
    for squatter in [newer, damaged, games[1].clone(), stored(&misfiled)] {
        let mut store = Store::from([(id, squatter.clone())]);
        assert_eq!(import(&mut store, incoming), "Added one game.");
        assert_eq!(import(&mut store, incoming), "No new games. One game was here already.");
        assert_eq!((&store[&id], store.len()), (&squatter, 2));
        assert_eq!(open(&store[&id.next()]).log(), game.log());
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn merging_keeps_every_entry_in_any_order_and_once(
        shared in any_actions(30),
        devices in prop::array::uniform3(any_actions(120)),
    ) {
        let mut first = easy_play();
        shared.into_iter().for_each(|action| first.act(action));
        let (mut copies, mut stamps) = (Vec::new(), BTreeSet::new());
        for (actions, author) in devices.into_iter().zip(2..) {
            let mut play = Play::new(first.game().clone(), Settings::default(), author, 0);
            actions.into_iter().for_each(|action| play.act(action));
            stamps.extend(play.game().log().iter().map(|entry| entry.stamp));
            copies.push(stored(play.game()));
        }
        let copies = Backup::read(&Backup { games: copies, ..Backup::default() }.write()).unwrap().games;
        let id = first.game().setup().id;

        let mut forward = Store::from([(id, copies[0].clone())]);
        import(&mut forward, &copies[1..]);
        let mut backward = Store::new();
        copies.chunks(1).rev().for_each(|copy| _ = import(&mut backward, copy));
        let merged = open(&forward[&id]);
        prop_assert_eq!(&merged, &open(&backward[&id]));
        prop_assert_eq!(&forward[&id].summary, &stored(&merged).summary);
        prop_assert!(merged.log().iter().map(|entry| entry.stamp).eq(stamps));

        let before = forward.clone();
        import(&mut forward, &copies);
        prop_assert_eq!(forward, before);
    }
}
