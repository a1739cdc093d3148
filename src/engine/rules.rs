use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet};

/// A kind of Sudoku, as unchecked data. [`Layout::new`](crate::Layout::new) checks it.
///
/// Rows and columns are implied.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The number of digits, and of cells along a side.
    pub size: u8,
    /// The boxes, or a jigsaw's pieces. Every cell is in exactly one.
    pub regions: Vec<CellSet>,
    /// Further sets that hold every digit once, such as diagonals.
    pub extra_houses: Vec<CellSet>,
    pub cages: Vec<Cage>,
}

/// Cells whose digits differ and add up to `sum`. It is not a house, since it need not hold every digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    pub sum: u8,
    pub cells: CellSet,
}

/// Why [`Rules`] describe no Sudoku. Regions, houses and cages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("the size is {0}, and must be from 2 to 9")]
    Size(u8),
    #[error("the regions do not divide the grid into equal parts")]
    Regions,
    #[error("there are more extra houses than a layout can hold")]
    TooManyHouses,
    #[error("extra house {0} does not have one cell of the grid for each digit")]
    ExtraHouse(usize),
    #[error("cage {0} is empty, leaves the grid or overlaps another")]
    CageCells(usize),
    #[error("no digits add up to the sum of cage {0}")]
    CageSum(usize),
}

impl Rules {
    /// Nine by nine, in boxes of three by three.
    pub fn classic() -> Self {
        Self::boxed(3, 3)
    }

    /// The classic grid, whose two long diagonals also hold every digit once.
    pub fn diagonal() -> Self {
        Self { extra_houses: Self::diagonals(9).into(), ..Self::classic() }
    }

    /// Boxes as near to square as the size allows, and wider than they are high.
    pub fn usual(size: usize) -> Self {
        let height =
            (2..=3).rfind(|height| size.is_multiple_of(*height) && height * height <= size).unwrap_or(1);
        Self::boxed(size / height, height)
    }

    /// The diagonal that falls from the top left, and the one that rises to the top right.
    pub fn diagonals(size: usize) -> [CellSet; 2] {
        let line = |first, step| (0..size).map(|row| Cell::from_index(first + row * step)).collect();
        [line(0, size + 1), line(size - 1, size - 1)]
    }

    /// A grid of rectangular boxes, each `width` cells across and `height` down.
    ///
    /// # Panics
    /// If a box has more than nine cells.
    pub fn boxed(width: usize, height: usize) -> Self {
        let size = width * height;
        assert!(size * size <= Cell::COUNT);
        let mut regions = vec![CellSet::EMPTY; size];
        for cell in CellSet::lowest(size * size) {
            let (row, column) = (cell.index() / size, cell.index() % size);
            regions[row / height * height + column / width].insert(cell);
        }
        Self { size: size as u8, regions, extra_houses: Vec::new(), cages: Vec::new() }
    }
}
