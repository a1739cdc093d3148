//! What every format with progress says of a cell, and the snapshot that a square of such cells makes.

use super::{CELLS, CLASSIC, SIDE};
use crate::{Candidate, Cell, Digit, DigitSet, Grid, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    Given(Digit),
    Placed(Digit),
    /// Empty, with these notes.
    Open(DigitSet),
}

pub type Squares = [Square; CELLS];

impl Square {
    pub const BLANK: Self = Self::Open(DigitSet::EMPTY);

    pub fn new(digit: Option<Digit>, is_given: bool, notes: DigitSet) -> Self {
        digit.map_or(Self::Open(notes), if is_given { Self::Given } else { Self::Placed })
    }

    /// A candidate grid cannot tell a given from a placed digit or a last candidate.
    pub fn of_candidates(digits: DigitSet) -> Self {
        Self::new(digits.single(), true, digits)
    }

    pub fn has_notes(self) -> bool {
        matches!(self, Self::Open(notes) if !notes.is_empty())
    }
}

/// None unless there are 81, and all are sound.
pub fn collect(squares: impl Iterator<Item = Option<Square>>) -> Option<Squares> {
    squares.take(CELLS + 1).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The digits of a mask whose lowest bit is 1.
pub fn digits_of(bits: u32) -> Option<DigitSet> {
    let digits = DigitSet::lowest(SIDE).iter().filter(|digit| bits >> digit.index() & 1 == 1);
    (bits >> SIDE == 0).then(|| digits.collect())
}

/// For a player's pencil marks, where a missing one means nothing.
pub fn with_marks(squares: &[Square]) -> Snapshot {
    let mut snapshot = Snapshot::from(Grid::empty(squares.len().isqrt()));
    for (cell, &square) in (0..CELLS).map(Cell::from_index).zip(squares) {
        match square {
            Square::Given(digit) => snapshot.givens[cell] = Some(digit),
            Square::Placed(digit) => snapshot.progress.place.push(Candidate::new(cell, digit)),
            Square::Open(notes) => {
                snapshot.notes.extend(notes.iter().map(|digit| Candidate::new(cell, digit)))
            }
        }
    }
    snapshot
}

/// For a candidate grid. If every empty cell has candidates, those that are missing have been eliminated.
pub fn with_candidates(squares: &Squares) -> Snapshot {
    let mut snapshot = with_marks(squares);
    if !squares.contains(&Square::BLANK) {
        let position = snapshot.position(&CLASSIC);
        for cell in position.empty_cells() {
            if let Square::Open(notes) = squares[cell.index()] {
                let missing = position.candidates(cell) - notes;
                snapshot.progress.remove.extend(missing.iter().map(|digit| Candidate::new(cell, digit)));
            }
        }
    }
    snapshot
}
