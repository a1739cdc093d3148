use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::{CellSet, Digit, HouseSet, Layout, Position};

/// The places for `digit` in the `base` houses lie in as many `cover` houses, apart from any fins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
    /// The other cover of a Siamese pair: two finned fish on one base, which differ in one house.
    pub twin: Option<HouseSet>,
}

/// The parts that the places for a fish's digit play.
#[derive(Clone, Copy, Debug)]
pub struct Anatomy {
    /// In one house of the base, and in the cover.
    pub body: CellSet,
    /// In the base but not the cover, or among the `endo_fins`.
    pub fins: CellSet,
    /// In two houses of the base.
    pub endo_fins: CellSet,
    /// Ruled out whether or not a fin holds the digit. One that is in the body lies in two houses of the cover.
    pub targets: CellSet,
}

impl Fish {
    /// The fish itself, or each of a Siamese pair.
    pub fn halves(self) -> impl Iterator<Item = Self> {
        [Some(self.cover), self.twin].into_iter().flatten().map(move |cover| Self {
            cover,
            twin: None,
            ..self
        })
    }

    /// Takes no notice of a twin.
    pub fn anatomy(self, position: &Position) -> Anatomy {
        let (layout, places) = (position.layout(), position.places(self.digit));
        let in_at_least = |count, houses| lying_in(layout, places, houses, count);
        let (in_base, endo_fins) = (in_at_least(1, self.base), in_at_least(2, self.base));
        let covered = in_at_least(1, self.cover);
        let body = (in_base & covered) - endo_fins;
        let fins = in_base - body;
        let targets = ((covered - in_base) | in_at_least(2, self.cover)) & layout.shared_peers(fins);
        Anatomy { body, fins, endo_fins, targets }
    }
}

/// Those of `cells` that lie in at least `count` of `houses`.
fn lying_in(layout: &Layout, cells: CellSet, houses: HouseSet, count: usize) -> CellSet {
    cells.iter().filter(|&cell| (layout.houses_of(cell) & houses).len() >= count).collect()
}

impl Family for Fish {
    fn truths(&self) -> Vec<Truth> {
        self.base.iter().map(|house| Truth::House(house, self.digit)).collect()
    }

    /// A fin counts double.
    fn size(&self, position: &Position) -> usize {
        let parts = self.halves().map(|half| half.anatomy(position));
        parts.map(|parts| parts.body.len() + 2 * parts.fins.len()).sum()
    }
}
