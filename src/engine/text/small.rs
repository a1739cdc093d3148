//! Plain 4×4 and 6×6 puzzles, which must be told from pieces of a 9×9 one.

use super::cells::{self, is_cell, is_separator};
use super::line::one_of;
use super::{Fault, SIDE};
use crate::exact::{self, Solutions};
use crate::{Cell, Digit, Grid, Snapshot};

pub const SIZES: [usize; 2] = [4, 6];
pub const FEWEST_CELLS: usize = SIZES[0] * SIZES[0];

/// Four or six cells, with no digit above that number.
#[derive(Clone, Copy, PartialEq)]
pub struct SmallRow {
    pub size: usize,
    digits: [Option<Digit>; SIZES[1]],
}

impl SmallRow {
    pub fn new(line: &str, symbols: &[char]) -> Option<Self> {
        let size = SIZES.into_iter().find(|&size| size == symbols.len() && fit(symbols, size))?;
        let digits = std::array::from_fn(|index| Digit::from_char(*symbols.get(index)?));
        // Three boxes side by side stand upright, and the usual ones lie flat.
        let boxes = line.split('|').filter(|part| part.chars().any(|symbol| !is_separator(symbol)));
        (size == SIZES[0] || boxes.count() != 3).then_some(Self { size, digits })
    }
}

/// None unless the rows make a square.
pub fn of_rows(rows: &[SmallRow]) -> Option<Grid> {
    let size = rows.first().filter(|_| rows.iter().all(|row| row.size == rows.len()))?.size;
    Some(grid(size, rows.iter().flat_map(|row| row.digits.into_iter().take(size))))
}

/// A line of 16 or 36 cells, or a run of so many among short words.
pub fn of_line(line: &str) -> Option<Result<Grid, Fault>> {
    let long_words = line.split(is_separator).filter(|word| word.len() >= FEWEST_CELLS);
    let grids: Vec<_> =
        long_words.map(|word| of_symbols(&Vec::from_iter(word.chars()))).collect::<Option<_>>()?;
    // Beside words, mere blanks are a line to write on.
    let has_digits = grids.iter().any(|grid| !grid.filled().is_empty());
    if has_digits { one_of(line, &grids) } else { of_symbols(&cells::symbols(line)).map(Ok) }
}

/// The start of a 9×9 puzzle may have no high digit, but next to never has one solution as a small puzzle.
pub fn is_beyond_doubt(grid: Grid) -> bool {
    let layout = Snapshot::from(grid).layout();
    layout.is_ok_and(|layout| matches!(exact::solutions(&layout, &grid), Solutions::One(_)))
}

/// Whether a line of `found` cells is too long for a row or a title's number.
pub fn is_meant_as_line(found: usize) -> bool {
    found > SIDE + 2
}

fn of_symbols(symbols: &[char]) -> Option<Grid> {
    let size = SIZES.into_iter().find(|&size| size * size == symbols.len() && fit(symbols, size))?;
    Some(grid(size, symbols.iter().copied().map(Digit::from_char)))
}

fn fit(symbols: &[char], size: usize) -> bool {
    symbols
        .iter()
        .all(|&symbol| Digit::from_char(symbol).map_or(is_cell(symbol), |digit| digit.index() < size))
}

fn grid(size: usize, digits: impl Iterator<Item = Option<Digit>>) -> Grid {
    let mut grid = Grid::empty(size);
    digits.enumerate().for_each(|(index, digit)| grid[Cell::from_index(index)] = digit);
    grid
}
