//! Collects chains, so that each outcome is offered once and by its simplest proof.

use std::collections::BTreeMap;

use super::effects::Removals;
use crate::logic::find::{Flow, Sink, Want};
use crate::logic::proof::{Chain, Family};
use crate::{Candidate, Effects, Proof, Technique};

const MOST_STEPS: usize = 4000;

/// What a step does: a placement, or removals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Place(Candidate),
    Remove(Removals),
}

/// The simplest chain so far for each outcome.
pub struct Found {
    technique: Technique,
    pub want: Want,
    chains: BTreeMap<Outcome, Chain>,
}

impl Found {
    pub fn new(sink: &Sink) -> Self {
        Self { technique: sink.technique(), want: sink.want(), chains: BTreeMap::new() }
    }

    /// An empty collection for the same purpose.
    pub fn fresh(&self) -> Self {
        Self { chains: BTreeMap::new(), ..*self }
    }

    pub fn merge(&mut self, other: Self) {
        other.chains.into_iter().for_each(|(outcome, chain)| self.keep(outcome, chain));
    }

    pub fn is_empty(&self) -> bool {
        self.chains.is_empty()
    }

    pub fn offer(self, sink: &mut Sink) -> Flow {
        let mut chains: Vec<_> = self.chains.into_iter().collect();
        chains.sort_by_cached_key(|(_, chain)| burden(chain, self.technique));
        chains.into_iter().try_for_each(|(outcome, chain)| match outcome {
            Outcome::Place(candidate) => sink.place(Proof::Chain(chain), candidate),
            Outcome::Remove(removals) => sink.offer(Proof::Chain(chain), Effects::from(removals)),
        })
    }

    pub fn is_full(&self) -> bool {
        self.chains.len() >= if self.want == Want::Any { 1 } else { MOST_STEPS }
    }

    /// Whether a chain of fewer than `length` links is known for the outcome.
    pub fn beats(&self, outcome: &Outcome, length: usize) -> bool {
        self.chains.get(outcome).is_some_and(|known| known.links.len() < length)
    }

    pub fn keep(&mut self, outcome: Outcome, chain: Chain) {
        let burden = |chain| burden(chain, self.technique);
        if self.chains.get(&outcome).is_none_or(|known| burden(&chain) < burden(known)) {
            self.chains.insert(outcome, chain);
        }
    }
}

fn burden(chain: &Chain, technique: Technique) -> (u8, usize, usize) {
    (chain.rating(technique), chain.links.len(), chain.nodes().map(|node| node.cells.len()).sum())
}
