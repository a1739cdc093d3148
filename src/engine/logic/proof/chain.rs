use serde::{Deserialize, Serialize};

use super::{Family, Truth, length_surcharge};
use crate::marks::Node;
use crate::{Candidate, CellSet, Digit, House, HouseKind, Technique};

/// Strong links in a row, each joined to the next by a weak link: its `to` and the next one's `from` cannot
/// both be true. So if the chain's first node is false, its last is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    pub links: Vec<ChainLink>,
    pub ending: ChainEnding,
}

/// Two nodes of which at least one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChainLink {
    pub from: Node,
    pub to: Node,
    pub bond: Bond,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bond {
    /// The nodes are the two candidates of one cell.
    Cell,
    /// The nodes are all the places for one digit in this house.
    House(House),
    /// These cells have one digit more than they need, so they cannot lose two.
    Set(CellSet),
}

/// What is made of a chain's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChainEnding {
    /// One of them is true, so whatever clashes with both is false.
    Open,
    /// They clash, which closes a loop in which every link has exactly one true node.
    Ring,
    /// They both clash with this candidate, so it would rule itself out.
    Refutes(Candidate),
    /// They are both this candidate, so it would be true even if it were false.
    Proves(Candidate),
}

impl Chain {
    /// False and true in turn, if the first is false.
    pub fn nodes(&self) -> impl Iterator<Item = Node> + Clone {
        self.links.iter().flat_map(|link| [link.from, link.to])
    }

    /// Whether it has a node of several cells, or an almost locked set.
    pub fn is_grouped(&self) -> bool {
        self.nodes().any(|node| node.cells.len() > 1) || self.has_set()
    }

    pub fn has_set(&self) -> bool {
        self.links.iter().any(|link| matches!(link.bond, Bond::Set(_)))
    }

    pub fn is_on_one_digit(&self) -> bool {
        self.nodes().all(|node| node.digit == self.links[0].from.digit)
    }

    /// Whether every strong link is a cell with two candidates.
    pub fn is_through_cells(&self) -> bool {
        self.links.iter().all(|link| link.bond == Bond::Cell)
    }

    /// The tenths that the scale adds to a few strong links on one digit, for how hard they are to see.
    fn shape_surcharge(&self) -> u8 {
        // The scale is for the classic grid, which has nine houses of each kind.
        let is_a = |house: House, kind: HouseKind| house.index() / Digit::COUNT == kind as usize;
        let lie_in =
            |kind| self.links.iter().any(|link| matches!(link.bond, Bond::House(house) if is_a(house, kind)));
        if self.is_grouped() {
            3
        } else if lie_in(HouseKind::Region) {
            2
        } else {
            u8::from(lie_in(HouseKind::Row) && lie_in(HouseKind::Column))
        }
    }
}

impl Family for Chain {
    fn truths(&self) -> Vec<Truth> {
        let mut truths = Vec::new();
        for link in &self.links {
            match link.bond {
                Bond::Cell => truths.extend(link.from.cells.iter().map(Truth::Cell)),
                Bond::House(house) => truths.push(Truth::House(house, link.from.digit)),
                Bond::Set(cells) => truths.extend(cells.iter().map(Truth::Cell)),
            }
        }
        truths
    }

    fn rating(&self, technique: Technique) -> u8 {
        if matches!(technique, Technique::ThreeStrongLinks | Technique::FourStrongLinks) {
            return technique.weight() + self.shape_surcharge();
        }
        let base = match self.ending {
            _ if self.is_grouped() => technique.weight(),
            ChainEnding::Ring if self.is_on_one_digit() || self.is_through_cells() => 65,
            _ if self.is_on_one_digit() => 66,
            _ => 70,
        };
        // The scale follows a removed candidate from true to false, which adds a node at each end.
        let added = if matches!(self.ending, ChainEnding::Open | ChainEnding::Refutes(_)) { 2 } else { 0 };
        base + length_surcharge(2 * self.links.len() + added)
    }
}
