use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::{Candidate, CellSet, Digit, House, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TwoLinks {
    pub pair: LinkPair,
    /// A second pattern of the same kind, which turns on the same cells of a box.
    pub dual: Option<LinkPair>,
}

/// Two strong links whose near ends see each other, so that one of the far ends holds `digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkPair {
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

impl TwoLinks {
    pub fn pairs(self) -> impl Iterator<Item = LinkPair> {
        std::iter::once(self.pair).chain(self.dual)
    }
}

impl LinkPair {
    pub fn near(self) -> CellSet {
        self.links[0].near | self.links[1].near
    }

    pub fn far(self) -> CellSet {
        self.links[0].far | self.links[1].far
    }

    pub fn rules_out(self, layout: &Layout, Candidate { cell, digit }: Candidate) -> bool {
        digit == self.digit && (layout.shared_peers(self.far()) - self.near()).contains(cell)
    }
}

impl Family for TwoLinks {
    fn truths(&self) -> Vec<Truth> {
        self.pairs().flat_map(|pair| pair.links.map(|link| Truth::House(link.house, pair.digit))).collect()
    }
}
