//! Patterns made of almost locked sets.

mod aligned;
mod blossom;
mod chain;
mod index;
mod pair;
mod sue_de_coq;
mod web;

use std::array;
use std::ops::ControlFlow::Continue;

pub use self::index::{AlmostLockedSet, AlmostLockedSets};
use self::web::Web;
use super::{Flow, Sink};
use crate::logic::proof::Sets;
use crate::logic::{Proof, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet, Effects, Position};

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    match sink.technique() {
        Technique::WxyzWing => pair::wings(position, sink, 3),
        Technique::VwxyzWing => pair::wings(position, sink, 4),
        Technique::UvwxyzWing => pair::wings(position, sink, 5),
        Technique::AlsXz => pair::find(&Web::new(position), sink),
        Technique::AlsXyWing => chain::find(&Web::new(position), sink, 3..=3),
        Technique::AlsChain => chain::find(&Web::new(position), sink, 4..=chain::LONGEST),
        Technique::DeathBlossom => blossom::find(&Web::new(position), sink),
        Technique::SueDeCoq => sue_de_coq::find(position, sink),
        Technique::AlignedPairExclusion => aligned::find(position, sink),
        other => unreachable!("{other:?} is not made of sets"),
    }
}

/// Candidates, as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Targets([CellSet; Digit::COUNT]);

impl Targets {
    #[inline]
    fn by_digit(digits: DigitSet, cells: impl Fn(Digit) -> CellSet) -> Self {
        let mut targets = Self::default();
        digits.iter().for_each(|digit| targets.0[digit.index()] = cells(digit));
        targets
    }

    /// The candidates that see every place that `cells` have for their digit, which is one of `digits`.
    fn seeing(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        Self::by_digit(digits, |digit| {
            position.layout().shared_peers(cells & position.places(digit)) & position.places(digit)
        })
    }

    #[inline]
    fn of(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    #[inline]
    fn both(&self, other: &Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }

    #[inline]
    fn either(&self, other: &Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    /// Offers their removal, unless there are none.
    fn offer(&self, sink: &mut Sink, proof: impl FnOnce() -> Sets) -> Flow {
        if self.is_empty() {
            return Continue(());
        }
        let of_digit = |digit| self.of(digit).iter().map(move |cell| Candidate::new(cell, digit));
        let mut remove: Vec<_> = DigitSet::lowest(Digit::COUNT).iter().flat_map(of_digit).collect();
        remove.sort_unstable();
        sink.offer(Proof::Sets(proof()), Effects { place: Vec::new(), remove })
    }
}
