//! Damaged samples must get an answer, and never a panic. `PROPTEST_CASES` sets the length of a run.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::links::{fpuzzle, link_to};
use super::variants::{as_fpuzzle, killer};
use super::*;
use crate::link;

const SPLINTERS: &[&str] = &[
    "",
    "\n",
    "\r",
    "\n\n",
    " ",
    "\t",
    ",",
    "|",
    "#",
    ":",
    "+",
    "-",
    ".",
    "0",
    "9",
    "15",
    "u",
    "%",
    "&",
    "=",
    "/",
    "<",
    ">",
    "\"",
    "[",
    "}",
    "é",
    "９",
    "…",
    "😀",
    "\u{feff}",
    "\nI039\n",
    "\n[State]\n",
    "null",
    "99999999999999999999",
];

/// Cuts, overwrites and insertions, each at a place and of a length.
fn mutated(seeds: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let splinter = prop_oneof![
        6 => select(SPLINTERS).prop_map(Vec::from),
        2 => any::<u8>().prop_map(|byte| vec![byte]),
        1 => (select(seeds.clone()), any::<Index>()).prop_map(|(seed, from)| seed[from.index(seed.len())..].to_vec()),
    ];
    let edit = (any::<Index>(), prop_oneof![4 => 0..2usize, 1 => 0..100usize], splinter);
    (select(seeds), prop::collection::vec(edit, 1..5)).prop_map(|(mut bytes, edits)| {
        for (place, length, splinter) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), splinter);
        }
        bytes
    })
}

fn texts() -> Vec<Vec<u8>> {
    let folders = [SAMPLES, &format!("{SAMPLES}/../variants")].map(|path| std::fs::read_dir(path).unwrap());
    let mut files: Vec<_> = folders.into_iter().flatten().map(|file| file.unwrap().path()).collect();
    files.sort();
    let files = files.into_iter().map(|path| std::fs::read(path).unwrap());
    files
        .chain(plain::spellings(LINE).into_iter().map(Vec::from))
        .chain([own_link("https://example.org/#")])
        .collect()
}

fn own_link(start: &str) -> Vec<u8> {
    format!("{start}{}", link::write(&only(&sample("progress.sdx")).snapshot)).into()
}

/// What was read must be fit to play and to write.
fn check(snapshot: &Snapshot) {
    let Snapshot { givens, progress, notes, .. } = snapshot;
    assert!(progress.place.iter().chain(notes).all(|mark| givens[mark.cell].is_none()));
    assert_eq!(only(&write(Format::Hodoku, snapshot)).snapshot.grid(), snapshot.grid());
    let layout = snapshot.layout().unwrap();
    let is_inside =
        |mark: &Candidate| layout.cells().contains(mark.cell) && layout.digits().contains(mark.digit);
    assert!(progress.place.iter().chain(&progress.remove).chain(notes).all(is_inside));
    assert_eq!(givens.size(), layout.size());
    assert_eq!(only(&write(Format::Link, snapshot)).snapshot.rules, snapshot.rules);
    let is_grid = write(Format::Candidates, snapshot).lines().count() > layout.size();
    assert_eq!(is_grid, Format::Candidates.carries(&snapshot.rules));
}

fn check_file(bytes: &[u8]) {
    read_file(&String::from_utf8_lossy(bytes))
        .iter()
        .flatten()
        .flatten()
        .for_each(|entry| check(&entry.snapshot));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_file_gets_an_answer(bytes in mutated(texts())) {
        check_file(&bytes);
    }

    #[test]
    fn a_damaged_fragment_gets_an_answer(bytes in mutated(vec![own_link(""), link::write(&killer()).into()])) {
        link::read(&String::from_utf8_lossy(&bytes)).iter().flatten().for_each(check);
    }

    #[test]
    fn damaged_json_in_a_sound_link_gets_an_answer(bytes in mutated([fpuzzle(), as_fpuzzle(&killer())].map(|json| json.to_string().into()).into())) {
        check_file(link_to(&String::from_utf8_lossy(&bytes)).as_bytes());
    }
}
