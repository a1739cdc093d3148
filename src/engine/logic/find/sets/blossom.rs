//! Death Blossom: a set for each candidate of one cell.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use super::web::Web;
use super::{Flow, Sink, Targets};
use crate::logic::proof::{Blossom, Sets};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet};

/// How many partial blossoms to try on one stem.
const BUDGET: usize = 2000;

pub fn find(web: &Web, sink: &mut Sink) -> Flow {
    let position = web.position;
    for stem in position.empty_cells() {
        let digits = position.candidates(stem);
        let mut reachable =
            Targets::by_digit(position.layout().digits() - digits, |digit| position.places(digit));
        // A target must be reached from every candidate of the stem. Most stems have none.
        let has_target = digits.iter().all(|digit| {
            let petals = web.losing_to(Candidate::new(stem, digit));
            let reached =
                petals.fold(Targets::default(), |all, petal| all.either(&web.members[petal].targets));
            reachable = reachable.both(&reached);
            !reachable.is_empty()
        });
        if has_target && digits.len() >= 2 {
            Search { web, stem, petals: Vec::new(), tried: HashSet::new() }.grow(sink, digits, reachable)?;
        }
    }
    Continue(())
}

struct Search<'a> {
    web: &'a Web<'a>,
    stem: Cell,
    petals: Vec<(Digit, CellSet)>,
    /// Petals come smallest first, so later ways to the same digits left and targets are no simpler.
    tried: HashSet<(DigitSet, Targets)>,
}

impl Search<'_> {
    fn grow(&mut self, sink: &mut Sink, left: DigitSet, targets: Targets) -> Flow {
        let Some(digit) = left.first() else {
            return targets
                .offer(sink, || Sets::Blossom(Blossom { stem: self.stem, petals: self.petals.clone() }));
        };
        let (web, left) = (self.web, left.without(digit));
        for petal in web.losing_to(Candidate::new(self.stem, digit)).map(|index| &web.members[index]) {
            let targets = targets.both(&petal.targets);
            let is_only_petal = left.is_empty() && self.petals.iter().all(|other| other.1 == petal.cells);
            if targets.is_empty() || is_only_petal || self.tried.len() >= BUDGET {
                continue;
            }
            if self.tried.insert((left, targets)) {
                self.petals.push((digit, petal.cells));
                self.grow(sink, left, targets)?;
                self.petals.pop();
            }
        }
        Continue(())
    }
}
