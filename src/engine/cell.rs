use serde::{Deserialize, Deserializer, Serialize};

use crate::Digit;
use crate::set::{bit_set, in_range};

/// A cell, numbered from 0 in reading order. Its row and column are the [`Layout`](crate::Layout)'s to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell(u8);

impl Cell {
    /// The most cells that a layout has.
    pub const COUNT: usize = 81;

    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// For an index that is known to be below [`Cell::COUNT`].
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        in_range(Self::new(u8::deserialize(deserializer)?.into()))
    }
}

bit_set! {
    /// A set of cells.
    CellSet(u128) of Cell, Cells
}

/// A digit in a cell, as a possibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}
