//! Why a step holds: one type for each family of techniques.

use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// A truth with one candidate left.
    Single(Truth),
    Confined(Confined),
    Subset(Subset),
    Fish(Fish),
    TwoLinks(TwoLinks),
    Wing(Wing),
}

/// Candidates of which one must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// Every place for `digit` in the `base` houses is in as many `cover` houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
}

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

/// Each of the pivot's candidates is `digit`, or leaves a pincer with nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wing {
    pub digit: Digit,
    pub pivot: Cell,
    pub pincers: CellSet,
}

impl Proof {
    /// The truths that the proof rests on.
    pub fn truths(&self) -> Vec<Truth> {
        match *self {
            Self::Single(truth) => vec![truth],
            Self::Confined(Confined { digit, base, .. }) => vec![Truth::House(base, digit)],
            Self::Subset(Subset { house, digits, hidden: true, .. }) => {
                digits.iter().map(|digit| Truth::House(house, digit)).collect()
            }
            Self::Subset(Subset { cells, .. }) => cells.iter().map(Truth::Cell).collect(),
            Self::Fish(Fish { digit, base, .. }) => {
                base.iter().map(|house| Truth::House(house, digit)).collect()
            }
            Self::TwoLinks(TwoLinks { digit, links }) => {
                links.map(|link| Truth::House(link.house, digit)).into()
            }
            Self::Wing(Wing { pivot, pincers, .. }) => pincers.with(pivot).iter().map(Truth::Cell).collect(),
        }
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
