//! Forcing chains and nets: what follows from a supposition, as an ordered tree of inferences.

use serde::{Deserialize, Serialize};

use super::{Family, Truth, length_surcharge};
use crate::logic::Technique;
use crate::{Cage, Candidate, Cell, Digit, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Net {
    /// The supposition fails, so its opposite holds.
    Refutation(Refutation),
    /// One of the cases must hold, and the last fact of each gives the effects.
    Cases { split: Split, cases: Vec<Supposition> },
}

/// What a net's cases range over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Split {
    /// The candidate is true, or it is false.
    Candidate(Candidate),
    /// Each of its candidates in turn is true.
    Truth(Truth),
}

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

/// An assumed fact and what follows from it, each inference after its premises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Supposition {
    pub assumed: Fact,
    pub inferences: Vec<Inference>,
}

/// A supposition that leaves a truth with no candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    pub supposition: Supposition,
    pub emptied: Truth,
    /// The falsity of each of its candidates, the last to fall coming last.
    pub premises: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    pub fact: Fact,
    pub rule: NetRule,
    pub premises: Vec<Fact>,
}

/// How a fact follows from its premises. A cover is a cell, or a digit in a house, as room for one candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NetRule {
    /// False, since the premise is true and has the same cell, or the same digit in a peer.
    Clash,
    /// True, as the last candidate of this truth.
    Last(Truth),
    /// False, by pointing or claiming: what is left of the truth lies in the cover.
    Confined { truth: Truth, cover: Truth },
    /// False, by a naked pair, hidden pair or X-Wing: what is left of two truths fills two covers.
    Pair { truths: [Truth; 2], covers: [Truth; 2] },
    /// False, since it is in no way of making the cage's sum from the candidates that the premises leave.
    Sum(Cage),
    /// The opposite, supposed along with the premises, fails.
    Refuted(Box<Refutation>),
}

impl Fact {
    /// The number of different facts.
    pub(crate) const COUNT: usize = 2 * Cell::COUNT * Digit::COUNT;

    pub const fn is(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub const fn is_not(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }

    pub const fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    pub(crate) const fn index(self) -> usize {
        2 * (self.candidate.cell.index() * Digit::COUNT + self.candidate.digit.index()) + self.holds as usize
    }
}

impl Supposition {
    pub fn last_fact(&self) -> Fact {
        self.inferences.last().map_or(self.assumed, |inference| inference.fact)
    }

    /// The facts that it states, nested ones too.
    pub fn size(&self) -> usize {
        1 + self.inferences.iter().map(Inference::size).sum::<usize>()
    }

    /// The number of facts that `roots` rest on, themselves included.
    fn ancestors(&self, roots: &[Fact]) -> usize {
        let mut needed = [false; Fact::COUNT];
        roots.iter().for_each(|root| needed[root.index()] = true);
        let mut count = 0;
        for inference in self.inferences.iter().rev() {
            if needed[inference.fact.index()] {
                inference.premises.iter().for_each(|premise| needed[premise.index()] = true);
                count += inference.size();
            }
        }
        count + usize::from(needed[self.assumed.index()])
    }
}

impl Inference {
    fn size(&self) -> usize {
        match &self.rule {
            NetRule::Refuted(inner) => 1 + inner.supposition.size(),
            _ => 1,
        }
    }
}

impl Net {
    /// The outermost suppositions.
    pub fn suppositions(&self) -> &[Supposition] {
        match self {
            Self::Refutation(refutation) => std::slice::from_ref(&refutation.supposition),
            Self::Cases { cases, .. } => cases,
        }
    }

    /// The length as the rating scale counts it. There, a contradiction is two chains, which show one candidate
    /// to be true and to be false, and each case of a removal runs on to the removed candidate.
    fn nodes(&self) -> usize {
        match self {
            Self::Refutation(Refutation { supposition, premises, .. }) => {
                let (others, last) = premises.split_at(premises.len().saturating_sub(1));
                supposition.ancestors(others) + 1 + supposition.ancestors(last)
            }
            Self::Cases { cases, .. } => {
                let agree = cases.windows(2).all(|pair| pair[0].last_fact() == pair[1].last_fact());
                cases.iter().map(|case| case.size() + usize::from(!agree)).sum()
            }
        }
    }
}

impl Family for Net {
    fn truths(&self) -> Vec<Truth> {
        let mut truths = Vec::new();
        match self {
            Self::Refutation(refutation) => truths.push(refutation.emptied),
            &Self::Cases { split: Split::Truth(truth), .. } => truths.push(truth),
            Self::Cases { .. } => {}
        }
        let mut unread: Vec<_> = self.suppositions().iter().collect();
        while let Some(supposition) = unread.pop() {
            for inference in &supposition.inferences {
                match &inference.rule {
                    NetRule::Clash | NetRule::Sum(_) => {}
                    NetRule::Last(truth) | NetRule::Confined { truth, .. } => truths.push(*truth),
                    NetRule::Pair { truths: pair, .. } => truths.extend(pair),
                    NetRule::Refuted(inner) => {
                        truths.push(inner.emptied);
                        unread.push(&inner.supposition);
                    }
                }
            }
        }
        truths.sort_unstable();
        truths.dedup();
        truths
    }

    fn size(&self, _: &Position) -> usize {
        self.suppositions().iter().map(Supposition::size).sum()
    }

    fn rating(&self, technique: Technique) -> u8 {
        technique.weight() + length_surcharge(self.nodes())
    }
}
