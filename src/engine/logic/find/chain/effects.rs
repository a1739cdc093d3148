//! What a chain removes.

use crate::logic::proof::{Bond, ChainLink};
use crate::marks::Node;
use crate::{Candidate, CellSet, Digit, DigitSet, Effects, Position};

/// For each digit, the cells that lose it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Removals([CellSet; Digit::COUNT]);

impl Removals {
    pub fn only(candidate: Candidate) -> Self {
        let mut removals = Self::default();
        removals.0[candidate.digit.index()].insert(candidate.cell);
        removals
    }

    /// The candidates that clash with both nodes.
    pub fn between(position: &Position, one: Node, other: Node) -> Self {
        let mut removals = Self::default();
        removals.add_between(position, one, other);
        removals
    }

    pub fn of_ring(position: &Position, links: &[ChainLink]) -> Self {
        let mut removals = Self::default();
        for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
            removals.add_between(position, link.to, next.from);
            if let Bond::Set(set) = link.bond {
                let digits: DigitSet = set.iter().map(|cell| position.candidates(cell)).collect();
                for digit in digits.without(link.from.digit).without(link.to.digit) {
                    removals.add(
                        position,
                        digit,
                        position.layout().shared_peers(set & position.places(digit)),
                    );
                }
            }
        }
        removals
    }

    /// Cells an odd number of steps apart hold both digits. Neighbours do too, but they are a naked pair.
    pub fn of_remote_pair(position: &Position, links: &[ChainLink]) -> Self {
        let mut removals = Self::default();
        for (index, link) in links.iter().enumerate() {
            for far in links.iter().skip(index + 3).step_by(2) {
                let cells = position.layout().shared_peers(link.from.cells | far.from.cells);
                removals.add(position, link.from.digit, cells);
                removals.add(position, link.to.digit, cells);
            }
        }
        removals
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        DigitSet::lowest(Digit::COUNT)
            .iter()
            .flat_map(move |digit| self.0[digit.index()].iter().map(move |cell| Candidate::new(cell, digit)))
    }

    fn add(&mut self, position: &Position, digit: Digit, cells: CellSet) {
        self.0[digit.index()] |= cells & position.places(digit);
    }

    fn add_between(&mut self, position: &Position, one: Node, other: Node) {
        let layout = position.layout();
        if one.digit == other.digit {
            return self.add(position, one.digit, layout.shared_peers(one.cells | other.cells));
        }
        for (near, far) in [(one, other), (other, one)] {
            let Some(cell) = near.cells.single() else { continue };
            if far.cells == near.cells {
                let rest = position.candidates(cell).without(near.digit).without(far.digit);
                rest.iter().for_each(|digit| self.add(position, digit, near.cells));
            } else if far.cells.is_subset(layout.peers(cell)) {
                self.add(position, far.digit, near.cells);
            }
        }
    }
}

impl From<Removals> for Effects {
    fn from(removals: Removals) -> Self {
        let mut remove: Vec<_> = removals.iter().collect();
        remove.sort_unstable();
        Self { place: Vec::new(), remove }
    }
}
