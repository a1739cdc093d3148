use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::set::in_range;
use crate::{Candidate, Cell, CellSet, Digit};

/// The digits in a square of cells: givens, a board in play, or a solution. It may break the rules.
///
/// ```
/// use nonet_engine::Grid;
///
/// let grid = Grid::from_line("1030..2.....4...", 4)?;
/// assert_eq!(grid.to_string(), "1.3...2.....4...");
/// assert_eq!(grid.filled().len(), 4);
/// # Ok::<(), nonet_engine::LineError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: u8,
    digits: [Option<Digit>; Cell::COUNT],
}

/// Why a text is not a grid in one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum LineError {
    #[error("the line has {found} characters, not {expected}")]
    Length { found: usize, expected: usize },
    #[error("character {place} is `{symbol}`, which is neither a digit nor a blank")]
    Symbol { place: usize, symbol: char },
}

impl Grid {
    /// # Panics
    /// If `size` is above 9.
    pub const fn empty(size: usize) -> Self {
        assert!(size <= Digit::COUNT);
        Self { size: size as u8, digits: [None; Cell::COUNT] }
    }

    /// Whether people write `symbol` for an empty cell.
    pub fn is_blank(symbol: char) -> bool {
        matches!(symbol, '.' | '0' | '*' | '_' | '-' | 'x' | 'X')
    }

    /// Reads one character for each cell, in reading order.
    pub fn from_line(line: &str, size: usize) -> Result<Self, LineError> {
        let mut grid = Self::empty(size);
        let (found, expected) = (line.chars().count(), size * size);
        if found != expected {
            return Err(LineError::Length { found, expected });
        }
        for (index, symbol) in line.chars().enumerate() {
            grid.digits[index] = Digit::from_char(symbol).filter(|digit| digit.index() < size);
            if grid.digits[index].is_none() && !Self::is_blank(symbol) {
                return Err(LineError::Symbol { place: index + 1, symbol });
            }
        }
        Ok(grid)
    }

    /// The number of cells along a side.
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// Every cell's content, in reading order.
    pub fn digits(&self) -> &[Option<Digit>] {
        &self.digits[..self.size() * self.size()]
    }

    /// The filled cells with their digits, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        let digits = self.digits().iter().enumerate();
        digits.filter_map(|(index, &digit)| Some(Candidate::new(Cell::from_index(index), digit?)))
    }

    pub fn filled(&self) -> CellSet {
        self.entries().map(|entry| entry.cell).collect()
    }

    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.entries().filter(|entry| entry.digit == digit).map(|entry| entry.cell).collect()
    }

    pub fn is_full(&self) -> bool {
        self.digits().iter().all(Option::is_some)
    }

    /// One character for each cell, with `.` for a blank.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.digits().iter().map(|digit| digit.map_or('.', Digit::to_char))
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.digits[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols().try_for_each(|symbol| f.write_char(symbol))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A grid is stored as its line.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.symbols().collect::<String>())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let line = String::deserialize(deserializer)?;
        in_range((1..=Digit::COUNT).find_map(|size| Self::from_line(&line, size).ok()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_names_its_fault() {
        assert_eq!(Grid::from_line("123", 4), Err(LineError::Length { found: 3, expected: 16 }));
        assert_eq!(Grid::from_line("12é.............", 4), Err(LineError::Symbol { place: 3, symbol: 'é' }));
        assert_eq!(Grid::from_line("5...............", 4), Err(LineError::Symbol { place: 1, symbol: '5' }));
    }
}
