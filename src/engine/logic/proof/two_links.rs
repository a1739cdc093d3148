use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::{CellSet, Digit, House};

/// Two strong links whose near ends see each other, so that one of the far ends holds `digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TwoLinks {
    pub digit: Digit,
    pub links: [StrongLink; 2],
}

/// A digit's places in a house, split in two: if it is not at one end, it is at the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StrongLink {
    pub house: House,
    pub near: CellSet,
    pub far: CellSet,
}

impl Family for TwoLinks {
    fn truths(&self) -> Vec<Truth> {
        self.links.map(|link| Truth::House(link.house, self.digit)).into()
    }
}
