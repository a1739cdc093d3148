//! Proofs from almost locked sets: cells of one house with one digit more than cells, which can lack only one.

use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::logic::Technique;
use crate::{Cell, CellSet, Digit, House};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sets {
    Chain(SetChain),
    /// A cell with two candidates and then a set, whose fullest cell has `widest` candidates.
    Wing {
        chain: SetChain,
        widest: u8,
    },
    Blossom(Blossom),
    SueDeCoq(SueDeCoq),
    AlignedPair(AlignedPair),
}

/// Sets in a row. Neighbours cannot both hold their link, so a digit of both ends is in one of the ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetChain {
    pub sets: Vec<CellSet>,
    /// One for each two neighbours, or two for a doubly linked pair of sets.
    pub links: Vec<Digit>,
}

impl SetChain {
    pub fn is_doubly_linked(&self) -> bool {
        self.sets.len() == 2 && self.links.len() == 2
    }
}

/// Each candidate of the stem would take its digit from a set, which then holds all its others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blossom {
    pub stem: Cell,
    pub petals: Vec<(Digit, CellSet)>,
}

/// Cells where two houses cross and an arm of cells in each house, with just enough digits to fill them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SueDeCoq {
    pub houses: [House; 2],
    pub core: CellSet,
    pub arms: [CellSet; 2],
}

/// Two cells that cannot take both digits of an excluder: a cell with two candidates that sees them both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AlignedPair {
    pub pair: [Cell; 2],
    pub excluders: CellSet,
}

impl Family for Sets {
    fn truths(&self) -> Vec<Truth> {
        let parts = match self {
            Self::Chain(chain) | Self::Wing { chain, .. } => chain.sets.clone(),
            Self::Blossom(Blossom { stem, petals }) => {
                petals.iter().map(|petal| petal.1).chain([CellSet::only(*stem)]).collect()
            }
            &Self::SueDeCoq(SueDeCoq { core, arms, .. }) => vec![arms[0], core, arms[1]],
            &Self::AlignedPair(AlignedPair { pair, excluders }) => {
                vec![excluders, pair.into_iter().collect()]
            }
        };
        parts.into_iter().flatten().map(Truth::Cell).collect()
    }

    /// The scale rates a wing highest when its fullest cell has three candidates.
    fn rating(&self, technique: Technique) -> u8 {
        let surcharge = match (self, technique) {
            (Self::Wing { widest, .. }, Technique::WxyzWing) => 1_u8.saturating_sub(widest.abs_diff(3)),
            (Self::Wing { widest, .. }, Technique::VwxyzWing) => 2_u8.saturating_sub(widest.abs_diff(3)),
            _ => 0,
        };
        technique.weight() + surcharge
    }
}
