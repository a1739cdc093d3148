//! The almost locked sets of a position.

use std::ops::Deref;

use crate::{CellSet, DigitSet, House, Position};

/// Cells of one house with one digit more than there are cells. If any digit is absent, all the rest are present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlmostLockedSet {
    /// The first house that holds all the cells.
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Every almost locked set, once each and smallest first. A cell with two candidates is one.
pub struct AlmostLockedSets(Vec<AlmostLockedSet>);

impl AlmostLockedSets {
    #[allow(dead_code)]
    pub fn new(position: &Position) -> Self {
        let layout = position.layout();
        let mut sets = Vec::with_capacity(256);
        for house in layout.houses() {
            let open = layout.cells_of(house) & position.empty_cells();
            grow(position, open, CellSet::EMPTY, DigitSet::EMPTY, &mut |cells, digits| {
                if layout.shared_houses(cells).first() == Some(house) {
                    sets.push(AlmostLockedSet { house, cells, digits });
                }
            });
        }
        sets.sort_by_key(|set| set.digits.len());
        Self(sets)
    }
}

fn grow(
    position: &Position,
    mut rest: CellSet,
    cells: CellSet,
    digits: DigitSet,
    visit: &mut impl FnMut(CellSet, DigitSet),
) {
    for cell in rest {
        rest.remove(cell);
        let (cells, digits) = (cells.with(cell), digits | position.candidates(cell));
        if digits.len() == cells.len() + 1 {
            visit(cells, digits);
        }
        if digits.len() <= cells.len() + rest.len() + 1 {
            grow(position, rest, cells, digits, visit);
        }
    }
}

impl Deref for AlmostLockedSets {
    type Target = [AlmostLockedSet];

    fn deref(&self) -> &[AlmostLockedSet] {
        &self.0
    }
}
