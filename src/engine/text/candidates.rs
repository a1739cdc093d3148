//! Cells that are written as lists of digits.

use super::cells::is_separator;
use super::line::Row;
use super::squares::{self, Square};
use super::{CELLS, SIDE};
use crate::{Digit, DigitSet, Grid, Snapshot};

/// The most symbols that point a cell out on a forum, as in `*15` or `a15#`.
const MOST_MARKS: usize = 3;
/// So many lists on a line are meant as a row.
const NEARLY_A_ROW: std::ops::RangeInclusive<usize> = SIDE - 2..=SIDE + 2;

/// A row of a candidate grid, unless the line is better read a symbol to a cell.
pub fn row(line: &str) -> Option<Row> {
    let words = || line.split(is_separator).filter(|word| !word.is_empty());
    if !NEARLY_A_ROW.contains(&words().count()) {
        return None;
    }
    if let Some(row) = words().map(|word| slots(word.as_bytes())).collect::<Option<Vec<_>>>() {
        return row.try_into().ok().map(Row::Candidates);
    }
    let row: Vec<Square> = words().map(list).collect::<Option<_>>()?;
    let has_blanks = row.contains(&Square::BLANK);
    let has_progress = row.iter().any(|square| square.has_notes() || matches!(square, Square::Placed(_)));
    // In a heading such as `c1 c2 c3`, every word has a mark.
    let is_marked = (1..=SIDE / 2).contains(&words().filter(|word| word.len() > 1).count());
    match row[..].try_into() {
        Ok(row) => (has_progress || is_marked && !has_blanks).then_some(Row::Candidates(row)),
        Err(_) => (has_progress && !has_blanks).then_some(Row::Length(row.len())),
    }
}

/// Whether these make a candidate grid, rather than a plain one in which two digits have run together.
pub fn are_meant(squares: &[Square]) -> bool {
    let lists = squares.iter().filter(|square| square.has_notes()).count();
    let blanks = squares.iter().filter(|&&square| square == Square::BLANK).count();
    lists > blanks || squares.iter().any(|square| matches!(square, Square::Placed(_)))
}

/// The 729 characters of a Sukaku: nine slots for each cell.
pub fn sukaku(word: &str) -> Option<Snapshot> {
    let cells = (word.len() == CELLS * SIDE).then(|| word.as_bytes().chunks(SIDE))?;
    Some(squares::with_candidates(&squares::collect(cells.map(slots))?))
}

/// `1...5....`, where each digit has its own place.
fn slots(text: &[u8]) -> Option<Square> {
    let mut digits = DigitSet::EMPTY;
    for (digit, &byte) in DigitSet::lowest(SIDE).iter().zip(text) {
        match char::from(byte) {
            symbol if symbol == digit.to_char() => digits.insert(digit),
            symbol if Grid::is_blank(symbol) => {}
            _ => return None,
        }
    }
    (text.len() == SIDE && !digits.is_empty()).then(|| Square::of_candidates(digits))
}

/// A blank, `u5` for a placed 5, or rising digits. After a mark they may start again, as in `56+1`.
fn list(word: &str) -> Option<Square> {
    match *word.as_bytes() {
        [symbol] if Grid::is_blank(symbol.into()) => return Some(Square::BLANK),
        [b'u', digit] => return Digit::from_char(digit.into()).map(Square::Placed),
        _ => {}
    }
    let digits: DigitSet = word.chars().filter_map(Digit::from_char).collect();
    let mut runs = word.split(|symbol: char| !symbol.is_ascii_digit());
    let is_list = !digits.is_empty()
        && !word.contains(['.', '0', '_'])
        && word.matches(|symbol: char| symbol.is_ascii_digit()).count() == digits.len()
        && word.chars().count() <= digits.len() + MOST_MARKS
        && runs.all(|run| run.as_bytes().is_sorted());
    is_list.then(|| Square::of_candidates(digits))
}
