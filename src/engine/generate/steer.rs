//! Makes the levels that need more than singles. Grading costs far more than digging, so a draft is dug by
//! uniqueness alone and graded once.
//!
//! One draft in some hundreds is extreme. For that level, swaps of givens first steer a draft towards difficulty,
//! until about one in eight is.

use super::ATTEMPTS;
use super::style::{Style, cells_by_digit, suits_effort, symmetric_pairs};
use crate::effort::Trail;
use crate::exact::{self, Digger};
use crate::logic::{Grader, singles};
use crate::{CellSet, Layout, Level, Position, Puzzle, Rng, shuffled};

/// The swaps tried on one draft, and the pairs of givens that each puts back.
const SWAPS: usize = 60;
const PAIRS_PER_SWAP: usize = 2;

/// The promise that makes a draft worth steering, and then worth grading. These bear only on speed.
const WORTH_STEERING: usize = 140;
const WORTH_GRADING: usize = 250;

pub fn steer(layout: &Layout, level: Level, seed: u64) -> Option<Puzzle> {
    let grader = Grader::new();
    drafts(layout, level, seed, ATTEMPTS).find(|draft| {
        grader.needs_exactly(&Position::new(layout, draft.givens()), level)
            && suits_effort(layout, level, |orders| Trail::of(layout, draft.givens(), orders))
    })
}

/// Ungraded puzzles that look right for `level` and may well need it, from `attempts` full grids.
pub fn drafts(layout: &Layout, level: Level, seed: u64, attempts: usize) -> impl Iterator<Item = Puzzle> {
    let mut drafter = Drafter::new(layout, level, seed);
    // The measure of promise knows only the classic grid.
    let is_steered = level == Level::Extreme && layout.is_classic();
    let attempt = move |_| {
        let mut draft = drafter.fresh()?;
        let is_hopeful = (!is_steered || drafter.harden(&mut draft) >= WORTH_GRADING)
            && !drafter.is_crowded(&draft)
            && (level <= Level::Medium || draft.needs_more_than_singles());
        Some(is_hopeful.then(|| Puzzle::proven(*draft.givens(), *draft.solution())))
    };
    (0..attempts).map_while(attempt).flatten()
}

/// Makes drafts: symmetric puzzles with one solution, and no pair of givens that the style could spare.
struct Drafter<'a> {
    layout: &'a Layout,
    style: Style,
    pairs: Vec<CellSet>,
    /// The cells of each digit in the latest full grid.
    digits: Vec<CellSet>,
    rng: Rng,
}

impl<'a> Drafter<'a> {
    fn new(layout: &'a Layout, level: Level, seed: u64) -> Self {
        let (style, pairs) = (Style::new(layout, level), symmetric_pairs(layout));
        Self { layout, style, pairs, digits: Vec::new(), rng: Rng::new(seed) }
    }

    /// A draft from a new full grid, if the layout has any.
    fn fresh(&mut self) -> Option<Digger<'a>> {
        let full = Digger::new(self.layout, &mut self.rng)?;
        self.digits = cells_by_digit(self.layout, full.solution());
        Some(self.dig(full, 0))
    }

    /// Puts `back` random pairs of givens back, and then takes out every pair that can go, those last.
    fn dig(&mut self, mut draft: Digger<'a>, back: usize) -> Digger<'a> {
        self.rng.shuffle(&mut self.pairs);
        let mut filled = draft.givens().filled();
        let restored: CellSet =
            self.pairs.iter().rev().filter(|pair| !pair.intersects(filled)).take(back).copied().collect();
        draft.restore(restored);
        filled |= restored;
        for &pair in &self.pairs {
            if pair.intersects(filled)
                && !self.style.is_bare(self.layout, &self.digits, filled - pair)
                && draft.try_remove(pair)
            {
                filled -= pair;
            }
        }
        draft
    }

    /// Keeps each swap of givens that leaves the draft no less promising, and gives its promise in the end.
    fn harden(&mut self, draft: &mut Digger<'a>) -> usize {
        let mut best = self.promise(draft);
        if best < WORTH_STEERING {
            return best;
        }
        for _ in 0..SWAPS {
            let other = self.dig(draft.clone(), PAIRS_PER_SWAP);
            if other.givens() != draft.givens()
                && let promise = self.promise(&other)
                && promise >= best
            {
                (*draft, best) = (other, promise);
            }
        }
        best
    }

    /// A cheap guess at difficulty. Where singles stop, a hard puzzle has many candidates and few cells with
    /// only two for a chain to pass through. It also makes the exact solver guess, in whatever disguise.
    fn promise(&self, draft: &Digger) -> usize {
        if !draft.needs_more_than_singles() || self.is_crowded(draft) {
            return 0;
        }
        let mut position = Position::new(self.layout, draft.givens());
        singles::fill(&mut position, Level::Easy, self.layout.cells());
        let counts = position.empty_cells().iter().map(|cell| position.candidates(cell).len());
        let pairs = counts.clone().filter(|&count| count == 2).count();
        let disguises = (0..3).map(|seed| shuffled(draft.givens(), &mut Rng::new(seed)));
        let guesses: u64 = disguises.map(|givens| exact::work(self.layout, &givens)).sum();
        (counts.sum::<usize>() + 10 * guesses as usize).saturating_sub(4 * pairs)
    }

    fn is_crowded(&self, draft: &Digger) -> bool {
        self.style.is_crowded(self.layout, &self.digits, draft.givens().filled())
    }
}
