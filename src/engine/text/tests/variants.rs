//! Puzzles with other rules than the classic ones.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::links::link_to;
use super::*;
use crate::testing::random_rules;
use crate::{CellSet, Rng, Rules, Variant, link};

const FOUR: &str = "1.....2..3.....4";
const SIX: &str = ".5...14.1..6.2....6..5.4.6.1....5...";

fn random_puzzle(seed: u64) -> Snapshot {
    let mut rng = Rng::new(seed);
    let rules = random_rules(&mut rng);
    let size = usize::from(rules.size);
    let mut givens = Grid::empty(size);
    for cell in CellSet::lowest(size * size) {
        givens[cell] = (rng.below(3) == 0).then(|| Digit::from_index(rng.below(size)));
    }
    Snapshot::new(rules, givens)
}

fn as_json(puzzle: &Snapshot) -> Value {
    let (layout, list) = (puzzle.layout().unwrap(), Vec::<Cell>::from_iter);
    let houses = Vec::from_iter(layout.houses().iter().map(|house| list(layout.cells_of(house))));
    let cages = layout.cages().iter().map(|cage| json!({"sum": cage.sum, "cells": list(cage.cells)}));
    json!({"size": layout.size(), "givens": puzzle.givens, "houses": houses, "cages": Vec::from_iter(cages)})
}

pub fn as_fpuzzle(puzzle: &Snapshot) -> Value {
    let (layout, size) = (puzzle.layout().unwrap(), puzzle.givens.size());
    let square = |cell| {
        let region = layout.ordinal(layout.region_of(cell));
        json!({"value": puzzle.givens[cell], "given": true, "region": region})
    };
    let name = |cell: Cell| format!("R{}C{}", cell.index() / size + 1, cell.index() % size + 1);
    let cage = |cage: &crate::Cage| json!({"value": cage.sum.to_string(), "cells": Vec::from_iter(cage.cells.iter().map(name))});
    let [falling, rising] = Rules::diagonals(size).map(|cells| puzzle.rules.extra_houses.contains(&cells));
    json!({
        "size": size,
        "grid": Vec::from_iter(Vec::from_iter(layout.cells().iter().map(square)).chunks(size)),
        "diagonal-": falling,
        "diagonal+": rising,
        "killercage": Vec::from_iter(layout.cages().iter().map(cage)),
    })
}

pub fn killer() -> Snapshot {
    only(&sample("../variants/killer_4x4.txt")).snapshot
}

fn killer_with(key: &str, value: Value) -> String {
    let mut puzzle = as_fpuzzle(&killer());
    puzzle[key] = value;
    link_to(&puzzle.to_string())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_rules_come_back_from_a_link_and_from_json(seed: u64) {
        let puzzle = random_puzzle(seed);
        let link = link::write(&puzzle);
        for text in [
            format!("#{link}"),
            format!("{link} # Monday"),
            format!("Try <https://example.org/#{link}>."),
            as_json(&puzzle).to_string(),
            link,
        ] {
            prop_assert_eq!(&only(&text).snapshot, &puzzle, "{}", text);
        }
    }

    #[test]
    fn any_rules_come_back_from_f_puzzles(seed: u64) {
        let mut puzzle = random_puzzle(seed);
        let rules = std::sync::Arc::make_mut(&mut puzzle.rules);
        rules.extra_houses.retain(|house| Rules::diagonals(puzzle.givens.size()).contains(house));
        prop_assert_eq!(only(&link_to(&as_fpuzzle(&puzzle).to_string())).snapshot, puzzle);
    }

    #[test]
    fn no_format_drops_a_rule(seed: u64) {
        let puzzle = random_puzzle(seed);
        for format in [Format::Line, Format::Grid, Format::Sdk, Format::Hodoku, Format::Link] {
            let mut reader = Reader::default().of_size(puzzle.givens.size());
            let text = write(format, &puzzle);
            let mut all: Vec<_> = text.split_inclusive('\n').flat_map(|line| reader.feed(line.as_bytes())).collect();
            all.extend(reader.finish());
            let all: Vec<_> = all.into_iter().map(|entry| entry.map(|entry| entry.snapshot)).collect();
            prop_assert_eq!(all, [Ok(puzzle.clone())], "{}", text);
        }
    }

    #[test]
    fn a_fragment_or_json_that_is_cut_short_keeps_its_rules_or_is_refused(seed: u64, cut: prop::sample::Index) {
        let puzzle = random_puzzle(seed);
        for text in [link::write(&puzzle), as_json(&puzzle).to_string()] {
            for entry in read(&text[..cut.index(text.len())]).into_iter().flatten() {
                prop_assert_eq!(&entry.snapshot, &puzzle);
            }
        }
    }
}

#[test]
fn each_sample_is_a_puzzle_of_its_variant() {
    for (name, variant) in [
        ("plain_4x4.txt", Variant::Four),
        ("boxed_6x6.txt", Variant::Six),
        ("jigsaw_4x4.jsonl", Variant::Jigsaw),
        ("killer_4x4.txt", Variant::Killer),
    ] {
        let snapshot = only(&sample(&format!("../variants/{name}"))).snapshot;
        assert_eq!(Variant::of(&snapshot.rules), variant);
        assert!(crate::Puzzle::new(&snapshot.layout().unwrap(), snapshot.givens).is_ok(), "{name}");
    }
}

#[test]
fn small_puzzles_are_read_as_people_write_them() {
    for (line, size) in [(FOUR, 4), (SIX, 6)] {
        let cells = Vec::from_iter(line.chars().map(String::from));
        let rows = |joint: &str| Vec::from_iter(cells.chunks(size).map(|row| row.join(joint)));
        let bands = Vec::from_iter(rows(" ").chunks(2).map(|band| band.join("\n")));
        for text in [
            line.replace('.', "0"),
            format!("7,{line},1.2"),
            format!("[[{}]]", rows(", ").join("], [")),
            rows(",").join("\n").replace('.', ""),
            format!("No. 12345\n{}", rows("").join("\n")),
            bands.join("\n\n"),
        ] {
            assert_eq!(outcomes(&format!("{text}\n\n{text}\n\n{LINE}")), [line, line, LINE], "{text}");
        }
        assert_eq!(only(&rows("").join("\n")).title, None);
        for text in [format!("Monday\n{}", rows("").join("\n")), format!("{line} # Monday")] {
            assert_eq!(only(&text).title.as_deref(), Some("Monday"));
        }
    }
}

#[test]
fn a_piece_of_a_classic_puzzle_is_not_a_small_one() {
    assert_eq!(fault(&LINE[..36]), Fault::LineLength { found: 36 });
    assert_eq!(fault(".......1.4......"), Fault::Doubtful { size: 4 });
    assert_eq!(read(&format!("{LINE}\n{FOUR}"))[1], Err(Fault::LineLength { found: 16 }.at(2)));
    assert_eq!(fault(&rows(LINE, ".", "")[..4].join("\n")), Fault::RowCount { found: 4 });
    assert_eq!(fault(&"1...\n".repeat(9)), Fault::RowLength { row: 1, found: 4 });
}

#[test]
fn a_damaged_small_puzzle_is_reported() {
    let not_small = |line| Err(Fault::NotSmall { size: 4 }.at(line));
    assert_eq!(read("1...\n..2.\n.3.\n...4"), [not_small(3)]);
    assert_eq!(read("1...\n..2.\n.5..\n...4"), [not_small(3)]);
    let list = read(&[&FOUR[1..], FOUR, &FOUR[1..]].join("\n"));
    assert_eq!([&list[0], &list[2]], [&not_small(1), &not_small(3)]);
    assert!(read(&"12|..|..\n".repeat(6))[0].is_err());
    assert_eq!(read("1...\n..2.\n.3..\n...4\nI809")[1], Err(Fault::Progress.at(5)));
}

#[test]
fn the_positive_diagonal_rises() {
    let rules = only(&killer_with("diagonal+", json!(true))).snapshot.rules;
    assert_eq!(rules.extra_houses, [[3, 6, 9, 12].map(Cell::from_index).into_iter().collect()]);
}

#[test]
fn a_cage_is_read_exactly_or_refused() {
    let cages = |cages| killer_with("killercage", cages);
    let (pair, row) = (["R1C1", "R1C2"], ["R1C1", "R1C2", "R1C3", "R1C4"]);
    assert_eq!(only(&cages(json!([{"cells": row}]))).snapshot.rules.cages[0].sum, 10);
    for (list, expected) in [
        (json!([{"cells": pair}]), Fault::Rule(Rule::CageWithoutSum)),
        (json!([{"cells": row, "value": "<9"}]), Fault::Rule(Rule::CageWithoutSum)),
        (json!([{"cells": pair, "value": 8}]), Fault::Rule(Rule::CageSum)),
        (json!([{"cells": pair, "value": 3}, {"cells": row}]), Fault::Rule(Rule::OverlappingCages)),
        (json!([{"cells": ["R1C5"], "value": 3}]), Fault::Damaged),
    ] {
        assert_eq!(fault(&cages(list)), expected);
    }
}

#[test]
fn written_rules_may_say_only_what_the_data_does() {
    let written = |text| killer_with("ruleset", json!(text));
    let usual = "Normal 4x4 sudoku rules apply. Digits in a cage sum to its top-left clue, and can't repeat.";
    assert_eq!(only(&written(usual)).snapshot, killer());
    for text in [
        "Digits may repeat in cages.",
        "Cages do not sum to the clue.",
        "Cage sums cannot repeat.",
        "Digits cannot repeat along the main diagonal.",
    ] {
        assert_eq!(fault(&written(text)), Fault::Rule(Rule::Written), "{text}");
    }
}

#[test]
fn digits_beside_a_link_do_not_hide_its_rules() {
    let puzzle = Snapshot::new(Rules::diagonal(), Grid::from_line(LINE, SIDE).unwrap());
    assert_eq!(only(&format!("{LINE},{}", link::write(&puzzle))).snapshot, puzzle);
}

#[test]
fn json_with_other_rules_is_refused() {
    let with = |key: &str, value| {
        let mut puzzle = as_json(&killer());
        *puzzle.pointer_mut(key).unwrap() = value;
        fault(&puzzle.to_string())
    };
    assert_eq!(with("/size", json!(16)), Fault::Rule(Rule::Size(16)));
    assert_eq!(with("/houses/0/0", json!(5)), Fault::Damaged);
    assert_eq!(with("/houses/8/0", json!(15)), Fault::Rule(Rule::UnevenRegions));
    assert_eq!(with("/cages/0/cells/0", json!(16)), Fault::Damaged);
}
