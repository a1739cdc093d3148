//! The finders. Each reads a position and offers patterns to a [`Sink`].

pub mod cage;
pub mod chain;
pub mod colouring;
pub mod confined;
pub mod deadly;
pub mod direct;
pub mod fish;
mod groups;
pub mod leftovers;
pub mod net;
pub mod overhang;
pub mod sets;
pub mod single;
pub mod subset;
pub mod template;
pub mod two_links;
pub mod wing;

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use super::{Proof, Step, Technique};
use crate::{Candidate, CellSet, DigitSet, Effects, HouseKind, HouseSet, Layout, Position};

/// Breaks once the caller has enough steps. Finders pass that on with `?`.
pub type Flow = ControlFlow<()>;

/// How many steps a search is for. Small families ignore it, and large searches do no more than it asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// One, if there is any.
    Any,
    /// The shortest, with any that are about as short.
    Simplest,
    /// Every one, though a search may give only the shortest proof of each set of effects.
    All,
}

/// Turns the patterns of one technique into steps.
pub struct Sink<'a> {
    technique: Technique,
    want: Want,
    take: &'a mut dyn FnMut(Step) -> Flow,
}

impl<'a> Sink<'a> {
    pub fn new(technique: Technique, want: Want, take: &'a mut dyn FnMut(Step) -> Flow) -> Self {
        Self { technique, want, take }
    }

    /// The name that is sought, for a search that finds shapes of several names.
    fn technique(&self) -> Technique {
        self.technique
    }

    fn want(&self) -> Want {
        self.want
    }

    fn offer(&mut self, proof: Proof, effects: Effects) -> Flow {
        (self.take)(Step { technique: self.technique, proof, effects })
    }

    fn place(&mut self, proof: Proof, candidate: Candidate) -> Flow {
        self.offer(proof, Effects { place: vec![candidate], remove: Vec::new() })
    }

    /// Offers the removal of `digits` from `cells`, unless none of them is there.
    #[inline]
    fn remove(&mut self, position: &Position, proof: Proof, cells: CellSet, digits: DigitSet) -> Flow {
        let cells = cells & places_of_any(position, digits);
        if cells.is_empty() {
            return Continue(());
        }
        let in_cell =
            |cell| (position.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit));
        self.offer(proof, Effects { place: Vec::new(), remove: cells.iter().flat_map(in_cell).collect() })
    }

    /// Offers the removal from each of `cells` of all but its own part of `kept`.
    fn keep_only(&mut self, position: &Position, proof: Proof, cells: CellSet, kept: &[DigitSet]) -> Flow {
        let remove = cells.iter().zip(kept).flat_map(|(cell, &kept)| {
            (position.candidates(cell) - kept).iter().map(move |digit| Candidate::new(cell, digit))
        });
        self.offer(proof, Effects { place: Vec::new(), remove: remove.collect() })
    }
}

/// The digits placed in `cells`.
fn digits_in(position: &Position, cells: CellSet) -> DigitSet {
    (cells - position.empty_cells()).iter().filter_map(|cell| position.grid()[cell]).collect()
}

/// What the digits placed in `cells` add up to.
fn sum_in(position: &Position, cells: CellSet) -> i32 {
    let digits = (cells - position.empty_cells()).iter().filter_map(|cell| position.grid()[cell]);
    digits.map(|digit| i32::from(digit.get())).sum()
}

/// Every run of neighbouring rows or columns that has one of `widths`, narrowest first.
fn bands(layout: &Layout, widths: RangeInclusive<usize>) -> impl Iterator<Item = HouseSet> {
    widths.flat_map(move |width| {
        let runs = (0..2 * layout.size())
            .map(move |first| HouseSet::lowest(first + width) - HouseSet::lowest(first));
        runs.filter(|run| {
            [HouseKind::Row, HouseKind::Column].iter().any(|&kind| run.is_subset(layout.houses_of_kind(kind)))
        })
    })
}

#[inline]
fn places_of_any(position: &Position, digits: DigitSet) -> CellSet {
    digits.iter().map(|digit| position.places(digit)).collect()
}

/// The cells with exactly `count` candidates.
fn cells_with_candidates(position: &Position, count: usize) -> CellSet {
    position.empty_cells().iter().filter(|&cell| position.candidates(cell).len() == count).collect()
}
