use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::{HouseSet, Position};

/// Parallel lines hold the same digits as an equal number of regions. So the cells that only the lines have hold
/// the same digits as those that only the regions have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leftovers {
    pub lines: HouseSet,
    pub regions: HouseSet,
    /// Whether it is the lines' leftovers that lose candidates, rather than the regions'.
    pub narrows_lines: bool,
}

impl Family for Leftovers {
    /// It counts digits, and chooses among no candidates.
    fn truths(&self) -> Vec<Truth> {
        Vec::new()
    }

    fn size(&self, position: &Position) -> usize {
        let layout = position.layout();
        self.lines.len() + (layout.cells_in(self.lines) ^ layout.cells_in(self.regions)).len()
    }
}
