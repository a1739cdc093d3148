use std::fs;
use std::sync::LazyLock;

use nonet_engine::words::{Catalogue, Message};

use super::*;

pub fn assert_translated(message: &Message) {
    static LANGUAGES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales")).unwrap();
        let paths = folder.map(|file| file.unwrap().path());
        let sources = paths.filter(|path| path.extension().is_some_and(|ending| ending == "ftl"));
        sources.map(|path| Catalogue::parse(&fs::read_to_string(path).unwrap())).collect()
    });
    assert!(!LANGUAGES.is_empty());
    for language in LANGUAGES.iter() {
        assert_eq!(language.check(message), Ok(()), "{message:?}");
    }
}

pub fn in_english(messages: &[Message]) -> String {
    static ENGLISH: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::parse(include_str!("../../../locales/en.ftl")));
    messages.iter().for_each(assert_translated);
    messages.iter().map(|message| ENGLISH.text(message)).collect::<Vec<_>>().join(" ")
}

pub fn spoken(play: &Play) -> String {
    in_english(&play.speech())
}

fn assert_labels_translated(play: &Play, cells: CellSet) {
    let looks = play.looks();
    cells.iter().for_each(|cell| assert_translated(&looks[cell.index()].label((0, 0))));
}

#[test]
fn moves_mistakes_and_houses_are_spoken() {
    const PICKING: &str = "Select mode on. Each cell that you choose joins or leaves the selection.";
    let mut play = Play::new(saves::fixture(), Settings::default(), 1, 0);
    play.act(Command::Restart);
    play.act(Intent::Select(Cell::from_index(0)));
    let script: [(Action, &str); _] = [
        (Intent::Note(digit(5)).into(), "Marks changed. Row 1, column 1: note 5."),
        (enter(digit(6)).into(), "Entered. Row 1, column 1: 6, wrong; clashes."),
        (enter(digit(6)).into(), "No change. Row 1, column 1: 6, wrong; clashes."),
        (Command::Check.into(), "One digit is wrong. Marked: row 1 column 1."),
        (Intent::Undo.into(), "Undone. Row 1, column 1: note 5."),
        (
            Command::Read(HouseKind::Row).into(),
            "Row 1: blank, blank, 6, blank, blank, blank, blank, blank and blank. Missing: 1, 2, 3, 4, 5, 7, 8 and 9.",
        ),
        (Intent::TogglePen(Pen::Corner).into(), "Writing corner marks."),
        (enter(digit(7)).into(), "Marks changed. Row 1, column 1: note 5; corner mark 7."),
        (Intent::TogglePen(Pen::Colour).into(), "Colouring."),
        (enter(digit(4)).into(), "Marks changed. Row 1, column 1: note 5; corner mark 7; green."),
        (Intent::Reach(Motion::Down).into(), "2 cells selected."),
        (Intent::Dismiss.into(), "One cell selected."),
        (Intent::TogglePicking.into(), PICKING),
        (Intent::TogglePicking.into(), "Select mode off."),
        (Intent::TogglePicking.into(), PICKING),
        (Intent::Dismiss.into(), "Select mode off."),
        (Command::Bookmark.into(), "Bookmark set."),
        (Intent::TogglePause.into(), "Paused"),
        (Intent::TogglePause.into(), "The game goes on."),
    ];
    for (action, expected) in script {
        let heard = play.news_count();
        play.act(action);
        assert_eq!(spoken(&play), expected);
        assert_ne!(play.news_count(), heard, "{action:?}");
    }
}

#[test]
fn a_full_board_and_a_win_are_spoken() {
    let mut play = easy_play();
    let cell = play.solve_all_but_one();
    play.at(cell, enter(play.clashing_digit(cell)));
    assert!(spoken(&play).ends_with("The board is full, but something in it is wrong."));
    play.act(enter(play.game().answer(cell)));
    assert!(spoken(&play).ends_with("Solved!"));
}

#[test]
fn every_stage_of_a_hint_is_spoken_and_the_last_says_what_to_do() {
    let mut play = Play::new(new_game(Level::Master, 1), Settings::default(), 1, 0);
    while play.is_open() {
        play.ask();
        for _ in 0..2 {
            assert!(!spoken(&play).is_empty());
            play.act(Command::Hint);
        }
        assert!(play.speech().last().is_some_and(|last| last.id == "said-place" || last.id == "said-remove"));
        assert_labels_translated(&play, play.game().layout().cells() - play.game().grid().filled());
        let forward = Command::Inference { forward: true };
        while !spoken(&play).is_empty() && play.allows(forward) {
            play.act(forward);
        }
        assert!(!play.allows(forward));
        play.apply_hint();
        assert!(spoken(&play).starts_with("Hint applied."));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn all_that_is_said_is_in_every_language(actions in any_actions(150)) {
        let mut play = easy_play();
        for action in actions {
            play.act(action);
            play.speech().iter().chain(&play.remark().map(Remark::message)).for_each(assert_translated);
            assert_labels_translated(&play, CellSet::lowest(9));
        }
    }
}
