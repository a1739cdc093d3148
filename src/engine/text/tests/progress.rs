//! Placed digits, notes and eliminations: read from the samples, and read back from what is written.

use proptest::prelude::*;

use super::*;
use crate::{Level, Rng, generate};

#[test]
fn every_saved_game_keeps_what_its_format_has() {
    let whole = only(&sample("progress.sdx")).snapshot;
    assert_eq!(whole.givens.to_string(), LINE);
    assert_eq!(whole.progress.place, [candidate(3, 9), candidate(42, 8), candidate(79, 6)]);
    assert_eq!(whole.progress.remove, [candidate(9, 1), candidate(10, 1)]);
    assert_eq!(whole.notes[..3], [candidate(2, 1), candidate(2, 5), candidate(5, 1)]);
    for (name, has_notes, has_eliminations) in [
        ("simple_three_grids.txt", true, true),
        ("url_sudokuwiki_s9b.txt", true, true),
        ("url_sudokuwiki_base32.txt", true, true),
        ("simple_progress.ss", false, true),
        ("hodoku_library.txt", false, true),
        ("v2.opensudoku", true, false),
        ("sudokucoach_state.txt", true, false),
        ("sadman_state.sdk", false, false),
        ("url_fpuzzles.txt", false, false),
    ] {
        let mut expected = whole.clone();
        expected.notes.retain(|_| has_notes);
        expected.progress.remove.retain(|_| has_eliminations);
        assert_eq!(only(&sample(name)).snapshot, expected, "{name}");
    }
}

#[test]
fn a_candidate_grid_reads_the_same_however_it_is_dressed() {
    let (grid, sukaku) = (sample("pm_hodoku.txt"), sample("sukaku_729.txt"));
    let slots: Vec<&str> = (0..CELLS).map(|cell| &sukaku[cell * SIDE..][..SIDE]).collect();
    let lettered =
        grid.lines().map(|line| format!("{} {line}\n", if line.starts_with('|') { 'B' } else { ' ' }));
    for text in [
        sample("pm_forum_marked.txt"),
        grid.replace("1237 ", "237-1").replace(" 15 ", "(15)"),
        grid.replace('|', "").replace("\n 1278", "\n#1278"),
        grid.lines().map(|line| format!("> {line}\r\n")).collect(),
        format!("    1 2 3 4 5 6 7 8 9\n{}", lettered.collect::<String>()),
        slots.chunks(SIDE).map(|row| row.join(" ") + "\n").collect(),
        format!("{}\n\nAfter the basics:\n{grid}", rows(LINE, ".", "").join("\n")),
        sukaku.replace('.', "0"),
    ] {
        assert_eq!(only(&text).snapshot, only(&grid).snapshot, "{text}");
    }
}

#[test]
fn a_missing_note_is_an_elimination_only_in_a_complete_grid() {
    let snapshot = only(&sample("progress.sdx").replacen("15", "0", 1)).snapshot;
    assert!(!snapshot.notes.is_empty() && snapshot.progress.remove.is_empty());
}

#[test]
fn a_slip_is_not_taken_for_candidates() {
    let typed = rows(LINE, ".", " ").join("\n");
    assert_eq!(fault(&typed.replacen('8', "18", 1)), Fault::RowLength { row: 1, found: 10 });
    let grid = sample("pm_midgame.txt");
    assert_eq!(fault(&grid.replacen("1278", "", 1)), Fault::RowLength { row: 4, found: 8 });
    assert_eq!(fault(&grid.replacen("17 ", "", 1)), Fault::RowLength { row: 1, found: 8 });
}

#[test]
fn progress_that_does_not_fit_is_an_error() {
    let grid = rows(LINE, ".", "").join("\n");
    for sequel in ["I001", "I991", "E02010", &format!("[State]\n{}", grid.replacen('4', "5", 1))] {
        let results = read(&format!("{grid}\n{sequel}"));
        assert!(
            matches!(results[..], [Ok(_), Err(ReadError::At { fault: Fault::Progress, .. })]),
            "{sequel}"
        );
    }
}

#[test]
fn an_eager_reader_hands_a_grid_over_at_once_and_only_once() {
    let (mut reader, text) = (Reader::eager(), sample("simple_three_grids.txt"));
    let counts: Vec<_> = text.split_inclusive('\n').map(|line| reader.feed(line.as_bytes()).len()).collect();
    assert_eq!((counts[13], counts.iter().sum::<usize>(), reader.finish().len()), (1, 1, 0));
}

/// A game with some right digits placed, and some wrong candidates removed.
fn game(seed: u64) -> Snapshot {
    let (puzzle, mut rng) = (generate(&CLASSIC, Level::Easy, seed).unwrap(), Rng::new(seed));
    let mut snapshot = Snapshot::from(*puzzle.givens());
    let open = puzzle.solution().entries().filter(|answer| puzzle.givens()[answer.cell].is_none());
    snapshot.progress.place = open.filter(|_| rng.below(5) == 0).collect();
    let position = snapshot.position(&CLASSIC);
    for cell in position.empty_cells() {
        let wrong = position.candidates(cell).iter().filter(|&digit| puzzle.solution()[cell] != Some(digit));
        snapshot
            .progress
            .remove
            .extend(wrong.filter(|_| rng.below(4) == 0).map(|digit| Candidate::new(cell, digit)));
    }
    snapshot
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_givens_come_back(line in "[.1-9]{81}|[.]{70}[.1-9]{11}|[.]{81}|[1-9]{81}") {
        let snapshot = Snapshot::from(Grid::from_line(&line, SIDE).unwrap());
        for format in [Format::Line, Format::Grid, Format::Sdk, Format::Hodoku] {
            prop_assert_eq!(&only(&write(format, &snapshot)).snapshot, &snapshot);
        }
    }

    #[test]
    fn a_game_comes_back_whole_from_a_library_line_or_a_link(seed: u64) {
        let game = game(seed);
        prop_assert_eq!(&only(&write(Format::Hodoku, &game)).snapshot, &game);
        prop_assert_eq!(&only(&format!("https://example.org/#{}", crate::link::write(&game))).snapshot, &game);
    }

    #[test]
    fn a_candidate_grid_keeps_every_cell_s_digits(seed: u64) {
        let game = game(seed);
        let back = only(&write(Format::Candidates, &game)).snapshot;
        let position = game.position(&CLASSIC);
        for cell in CLASSIC.cells() {
            let digits = position.grid()[cell].map_or(position.candidates(cell), crate::DigitSet::only);
            let notes = back.notes.iter().filter(|note| note.cell == cell).map(|note| note.digit);
            prop_assert!(notes.chain(back.givens[cell]).eq(digits));
        }
    }
}
