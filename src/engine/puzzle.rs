use serde::{Deserialize, Serialize};

use crate::exact::{self, Solutions};
use crate::{CellSet, Grid, Layout};

/// Givens that have exactly one solution, with that solution.
///
/// ```
/// use nonet_engine::{Grid, Layout, Puzzle, Rules};
///
/// let layout = Layout::new(Rules::boxed(2, 2))?;
/// let puzzle = Puzzle::new(&layout, Grid::from_line("1.....2..3.....4", 4)?)?;
/// assert_eq!(puzzle.solution().to_string(), "1243342143122134");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

/// Why givens are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PuzzleError {
    /// These givens break a rule as they stand.
    #[error("some givens clash with each other")]
    Clash(CellSet),
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
}

impl Puzzle {
    pub fn new(layout: &Layout, givens: Grid) -> Result<Self, PuzzleError> {
        let clashing = layout.conflicts(&givens);
        if !clashing.is_empty() {
            return Err(PuzzleError::Clash(clashing));
        }
        match exact::solutions(layout, &givens) {
            Solutions::None => Err(PuzzleError::NoSolution),
            Solutions::One(solution) => Ok(Self::proven(givens, solution)),
            Solutions::Several => Err(PuzzleError::SeveralSolutions),
        }
    }

    /// For a caller that has shown `solution` to be the only one.
    pub(crate) fn proven(givens: Grid, solution: Grid) -> Self {
        Self { givens, solution }
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Whether a puzzle that was read from storage can be played on `layout`. Uniqueness is not proved again.
    pub fn fits(&self, layout: &Layout) -> bool {
        self.givens.size() == layout.size()
            && self.solution.size() == layout.size()
            && layout.conflicts(&self.solution).is_empty()
            && self.solution.is_full()
            && self.givens.entries().all(|given| self.solution[given.cell] == Some(given.digit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Rules};

    fn small() -> Layout {
        Layout::new(Rules::boxed(2, 2)).unwrap()
    }

    fn grid(line: &str) -> Grid {
        Grid::from_line(line, 4).unwrap()
    }

    #[test]
    fn improper_givens_name_their_fault() {
        let fault = |line| Puzzle::new(&small(), grid(line)).unwrap_err();
        let ends = [0, 3].map(Cell::from_index).into_iter().collect();
        assert_eq!(fault("1..1............"), PuzzleError::Clash(ends));
        assert_eq!(fault("12....3........."), PuzzleError::NoSolution);
        assert_eq!(fault("12.............."), PuzzleError::SeveralSolutions);
    }

    #[test]
    fn a_damaged_puzzle_does_not_fit() {
        let stored = |givens, solution| Puzzle::proven(grid(givens), grid(solution));
        let sound = stored("1.....2..3.....4", "1243342143122134");
        assert!(sound.fits(&small()));
        assert!(!sound.fits(&Layout::classic()));
        assert!(!stored("2.....2..3.....4", "1243342143122134").fits(&small()));
        assert!(!stored("1.....2..3.....4", "1.43342143122134").fits(&small()));
        assert!(!stored("1.....2..3.....4", "1143342143122134").fits(&small()));
    }
}
