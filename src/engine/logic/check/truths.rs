//! The logic common to all patterns: an effect holds if no choice from the truths survives its being wrong.

use super::{CheckError, Checked, require};
use crate::logic::proof::Truth;
use crate::{Candidate, CellSet, Digit, Effects, Position};

/// Each truth is still to be met, and has a candidate to meet it. One with none would prove anything.
pub fn confirm(position: &Position, truths: &[Truth]) -> Checked {
    let layout = position.layout();
    let is_open = |truth: Truth| match truth {
        Truth::Cell(cell) => position.empty_cells().contains(cell),
        Truth::House(house, digit) => {
            layout.cells_of(house).iter().all(|cell| position.grid()[cell] != Some(digit))
        }
    };
    let holds = |&truth: &Truth| is_open(truth) && truth.candidates(position).next().is_some();
    require(truths.iter().all(holds), CheckError::FalseTruth)
}

/// The truths force every one of the effects.
pub fn force(position: &Position, truths: &[Truth], effects: &Effects) -> Checked {
    let open = Excluded::default();
    let not_placed = effects.place.iter().map(|&candidate| open.denying(candidate));
    let not_removed = effects.remove.iter().map(|&candidate| open.choosing(position, candidate));
    let escapes = not_placed.chain(not_removed).any(|excluded| choice_survives(position, truths, excluded));
    require(!escapes, CheckError::DoesNotFollow)
}

/// Whether a candidate can be taken from each truth, with none excluded and no two in conflict.
fn choice_survives(position: &Position, truths: &[Truth], excluded: Excluded) -> bool {
    let Some((truth, rest)) = truths.split_first() else { return true };
    let mut options = truth.candidates(position).filter(|&candidate| !excluded.contains(candidate));
    options.any(|candidate| choice_survives(position, rest, excluded.choosing(position, candidate)))
}

/// For each digit, the cells that the choices so far keep it out of.
#[derive(Clone, Copy, Default)]
struct Excluded([CellSet; Digit::COUNT]);

impl Excluded {
    fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    fn denying(mut self, candidate: Candidate) -> Self {
        self.0[candidate.digit.index()].insert(candidate.cell);
        self
    }

    /// The candidate itself stays open, since it can meet several truths.
    fn choosing(mut self, position: &Position, Candidate { cell, digit }: Candidate) -> Self {
        self.0[digit.index()] |= position.layout().peers(cell);
        for other in position.candidates(cell).without(digit) {
            self.0[other.index()].insert(cell);
        }
        self
    }
}
