//! Why a step holds: one type for each family of techniques.

mod chain;
mod colouring;
mod deadly;
mod direct;
mod fish;
mod leftovers;
mod net;
mod sets;
mod sums;
mod template;
mod two_links;

use serde::{Deserialize, Serialize};

pub use self::chain::*;
pub use self::colouring::*;
pub use self::deadly::*;
pub use self::direct::*;
pub use self::fish::*;
pub use self::leftovers::*;
pub use self::net::*;
pub use self::sets::*;
pub use self::sums::*;
pub use self::template::*;
pub use self::two_links::*;
use super::Technique;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// A truth with one candidate left.
    Single(Truth),
    Confined(Confined),
    Subset(Subset),
    Fish(Fish),
    TwoLinks(TwoLinks),
    Wing(Wing),
    Chain(Chain),
    Colouring(Colouring),
    Deadly(Deadly),
    Direct(Direct),
    Net(Net),
    Sets(Sets),
    Template(Template),
    Caged(Caged),
    Overhang(Overhang),
    Leftovers(Leftovers),
}

/// Candidates of which one must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Truth {
    /// An empty cell takes some digit.
    Cell(Cell),
    /// A digit that a house lacks goes somewhere in it.
    House(House, Digit),
}

/// Every place for `digit` in `base` is also in `cover`, so the rest of `cover` cannot have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confined {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
}

/// As many cells of a house as digits, which belong to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
    /// Hidden: the digits fit no other cells of the house. Naked: the cells take no other digits.
    pub hidden: bool,
}

/// Each of the pivot's candidates is `digit`, or leaves a pincer with nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wing {
    pub digit: Digit,
    pub pivot: Cell,
    pub pincers: CellSet,
}

/// What the ladders ask of every proof.
pub trait Family {
    /// The truths that the proof rests on.
    fn truths(&self) -> Vec<Truth>;

    /// How many things a person must keep in mind. Of two steps of one technique, the smaller is the simpler.
    fn size(&self, position: &Position) -> usize {
        self.truths().iter().map(|truth| truth.candidates(position).count()).sum()
    }

    /// The step's rating in tenths, where its length or shape makes that differ from its technique's weight.
    fn rating(&self, technique: Technique) -> u8 {
        technique.weight()
    }
}

/// The tenths that the rating scale adds for a chain or net of `nodes` candidates.
pub fn length_surcharge(nodes: usize) -> u8 {
    let bounds = (1..).flat_map(|doubling| [2 << doubling, 3 << doubling]);
    bounds.take_while(|&bound| nodes.saturating_sub(2) > bound).count() as u8
}

impl Proof {
    pub fn family(&self) -> &dyn Family {
        match self {
            Self::Single(proof) => proof,
            Self::Confined(proof) => proof,
            Self::Subset(proof) => proof,
            Self::Fish(proof) => proof,
            Self::TwoLinks(proof) => proof,
            Self::Wing(proof) => proof,
            Self::Chain(proof) => proof,
            Self::Colouring(proof) => proof,
            Self::Deadly(proof) => proof,
            Self::Direct(proof) => proof,
            Self::Net(proof) => proof,
            Self::Sets(proof) => proof,
            Self::Template(proof) => proof,
            Self::Caged(proof) => proof,
            Self::Overhang(proof) => proof,
            Self::Leftovers(proof) => proof,
        }
    }
}

impl Family for Truth {
    fn truths(&self) -> Vec<Truth> {
        vec![*self]
    }
}

impl Family for Confined {
    fn truths(&self) -> Vec<Truth> {
        vec![Truth::House(self.base, self.digit)]
    }
}

impl Family for Subset {
    fn truths(&self) -> Vec<Truth> {
        if self.hidden {
            self.digits.iter().map(|digit| Truth::House(self.house, digit)).collect()
        } else {
            self.cells.iter().map(Truth::Cell).collect()
        }
    }
}

impl Family for Wing {
    fn truths(&self) -> Vec<Truth> {
        self.pincers.with(self.pivot).iter().map(Truth::Cell).collect()
    }
}

impl Truth {
    /// The candidates that `position` leaves it.
    pub fn candidates(self, position: &Position) -> impl Iterator<Item = Candidate> + use<> {
        let (cells, digits) = match self {
            Self::Cell(cell) => (CellSet::only(cell), position.candidates(cell)),
            Self::House(house, digit) => (position.places_in(house, digit), DigitSet::only(digit)),
        };
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit)))
    }
}
