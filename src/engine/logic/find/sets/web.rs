//! How the almost locked sets of a position bear on its candidates, and so on each other.

use std::iter::successors;

use super::{AlmostLockedSet, AlmostLockedSets, Targets};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Position};

/// Bounds the work on contrived positions. Those of real puzzles have a few hundred sets.
const MOST_SETS: usize = 1024;
const WORD: usize = u64::BITS as usize;

/// A set with the candidates that would take a digit from it, which are also those that it can rule out.
pub struct Member {
    pub cells: CellSet,
    /// The digits that have any such candidate.
    pub exposed: DigitSet,
    pub targets: Targets,
}

impl Member {
    pub fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let targets = Targets::seeing(position, cells, digits);
        let exposed = digits.iter().filter(|&digit| !targets.of(digit).is_empty()).collect();
        Self { cells, exposed, targets }
    }
}

pub struct Web<'a> {
    pub position: &'a Position<'a>,
    /// Smallest first.
    pub members: Vec<Member>,
    /// For each candidate, a row with a bit for each member that would lose the digit to it.
    rows: Vec<u64>,
    words: usize,
}

impl<'a> Web<'a> {
    pub fn new(position: &'a Position<'a>) -> Self {
        let members: Vec<_> = AlmostLockedSets::new(position)
            .iter()
            .map(|&AlmostLockedSet { cells, digits, .. }| Member::new(position, cells, digits))
            // In any pattern a set loses one digit and acts with another.
            .filter(|member| member.exposed.len() >= 2)
            .take(MOST_SETS)
            .collect();
        let words = members.len().div_ceil(WORD);
        let mut rows = vec![0; Cell::COUNT * Digit::COUNT * words];
        for (index, member) in members.iter().enumerate() {
            for digit in member.exposed {
                for cell in member.targets.of(digit) {
                    rows[row(cell, digit) * words + index / WORD] |= 1 << (index % WORD);
                }
            }
        }
        Self { position, members, rows, words }
    }

    /// The members that lose the candidate's digit if it is true.
    pub fn losing_to(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = usize> {
        (0..self.words).flat_map(move |word| indexes(word, self.rows[row(cell, digit) * self.words + word]))
    }

    /// Offers `take` each member outside `known` that cannot hold `digit` along with `member`, which must have
    /// that candidate. Those that it takes become known.
    #[inline]
    pub fn linked(
        &self,
        member: usize,
        digit: Digit,
        known: &mut Known,
        mut take: impl FnMut(usize) -> bool,
    ) {
        let places = self.members[member].cells & self.position.places(digit);
        let mut fresh = known.0.map(|word| !word);
        for cell in places {
            let row = &self.rows[row(cell, digit) * self.words..][..self.words];
            fresh.iter_mut().zip(row).for_each(|(word, row)| *word &= row);
        }
        for (word, &bits) in fresh[..self.words].iter().enumerate() {
            for index in indexes(word, bits) {
                known.0[word] |= u64::from(take(index)) << (index % WORD);
            }
        }
    }
}

/// A bit for each member that a search has met.
#[derive(Clone, Copy, Default)]
pub struct Known([u64; MOST_SETS / WORD]);

fn row(cell: Cell, digit: Digit) -> usize {
    cell.index() * Digit::COUNT + digit.index()
}

#[inline]
fn indexes(word: usize, bits: u64) -> impl Iterator<Item = usize> {
    let rests = successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(move |rest| word * WORD + rest.trailing_zeros() as usize)
}
