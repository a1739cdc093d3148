use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::{Cage, CellSet, Digit, DigitSet, House, HouseSet, Position};

/// The empty cells of a cage make up the rest of its sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caged {
    pub cage: Cage,
    /// The cage's empty cells, and what they add up to.
    pub cells: CellSet,
    pub total: u8,
    pub reasoning: CageReasoning,
    /// Every set of digits that the reasoning leaves those cells, in ascending order.
    pub combinations: Vec<DigitSet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CageReasoning {
    /// Only the sum counts, and that no digit repeats in the cage.
    Plain,
    /// The digits must also fit the cells' candidates.
    Fit,
    /// Every combination that fits has this digit.
    Holds(Digit),
    /// The house's places for the digit all lie in the cage, so one of them has it.
    Claims(House, Digit),
}

/// Houses and cages that nearly coincide. Both totals are known, so the cells in only one of the two make up the
/// difference.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overhang {
    /// They share no cell.
    pub houses: HouseSet,
    /// The cells of some whole cages.
    pub caged: CellSet,
    /// The empty cells that differ, and what they add up to. They are all innies, which only the houses have, or
    /// all outies, which only the cages have.
    pub cells: CellSet,
    pub total: u8,
    /// Every list of digits that fits those cells, in ascending order. Cells that are not peers may repeat one.
    pub combinations: Vec<Vec<Digit>>,
}

impl Family for Caged {
    fn truths(&self) -> Vec<Truth> {
        self.cells.iter().map(Truth::Cell).collect()
    }

    fn size(&self, _: &Position) -> usize {
        self.cells.len() * self.combinations.len()
    }
}

impl Family for Overhang {
    fn truths(&self) -> Vec<Truth> {
        self.cells.iter().map(Truth::Cell).collect()
    }

    /// The numbers to add up, and the digits to try.
    fn size(&self, position: &Position) -> usize {
        let layout = position.layout();
        let cages = layout.cages().iter().filter(|cage| cage.cells.is_subset(self.caged)).count();
        cages + (layout.cells_in(self.houses) ^ self.caged).len() + self.cells.len() * self.combinations.len()
    }
}
