mod files;
mod fuzz;
mod links;
mod plain;
mod progress;
mod variants;

use super::*;
use crate::testing::seeded;
use crate::{Candidate, Cell, Digit, Grid, Snapshot};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/formats/read");
const LINE: &str = "48..2..36...5..9...9.3...7......9..36.......254.8......5..9.....67....5......2...";
const SOLUTION: &str = "485927136723516984196348275871269543639475812542831697358694721267183459914752368";

/// The nine rows of `line`, with `blank` for a blank and `joint` between cells.
fn rows(line: &str, blank: &str, joint: &str) -> Vec<String> {
    let cells: Vec<String> = line.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.chunks(SIDE).map(|row| row.join(joint)).collect()
}

/// Each grid as a line, and each error as its message.
fn outcomes(text: &str) -> Vec<String> {
    let show = |result: Result<Entry, ReadError>| match result {
        Ok(entry) => entry.snapshot.givens.to_string(),
        Err(error) => error.to_string(),
    };
    read(text).into_iter().map(show).collect()
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap()
}

fn only(text: &str) -> Entry {
    let [result] = read(text).try_into().unwrap_or_else(|all| panic!("{text}\n{all:?}"));
    result.unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn fault(text: &str) -> Fault {
    match &read(text)[..] {
        [Err(ReadError::At { fault, .. })] => fault.clone(),
        all => panic!("{text}\n{all:?}"),
    }
}

fn candidate(cell: usize, digit: u8) -> Candidate {
    Candidate::new(Cell::from_index(cell), Digit::new(digit).unwrap())
}
