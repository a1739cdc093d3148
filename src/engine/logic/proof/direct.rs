use serde::{Deserialize, Serialize};

use super::{Confined, Family, Subset, Truth};
use crate::{Digit, House};

/// A pattern that leaves `digit` one place in `house` at once, so that no candidate need be written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Direct {
    pub opening: Opening,
    pub house: House,
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    /// The single is in a house of the same kind as the base.
    Confined(Confined),
    /// The subset is hidden, and the single is in its house.
    Subset(Subset),
}

impl Family for Direct {
    fn truths(&self) -> Vec<Truth> {
        let mut truths = match self.opening {
            Opening::Confined(confined) => confined.truths(),
            Opening::Subset(subset) => subset.truths(),
        };
        truths.push(Truth::House(self.house, self.digit));
        truths
    }
}
