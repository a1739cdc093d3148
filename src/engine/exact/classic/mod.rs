//! The solver for the classic grid, built for speed. `plane` and `board` explain its bit layout.
//!
//! It guesses only at cells, so a contradiction that hides among a house's digits can stall it. It therefore has a
//! budget, and gives such grids up to the general solver, whose weak spots are different.

mod board;
mod branch;
mod plane;

use std::ops::ControlFlow::{self, Break, Continue};

pub use self::board::{Board, Outcome, Place};
use crate::{Digit, Grid, Rng};

/// The guesses allowed before the first solution. The hardest known puzzles take a few hundred in all.
const BUDGET: u32 = 1200;
/// What each solution adds to it, so that a count can go on for as long as it gets somewhere.
const REWARD: u32 = 64;

/// The budget ran out.
pub struct Stalled;

pub struct Search<Pick, Sink> {
    /// Which of a cell's digits to try first.
    pick: Pick,
    sink: Sink,
    budget: u32,
    pub guesses: u64,
}

pub fn lowest(_: Place, digits: u32) -> u32 {
    digits & digits.wrapping_neg()
}

impl<Pick: FnMut(Place, u32) -> u32, Sink: FnMut(&Board) -> ControlFlow<()>> Search<Pick, Sink> {
    pub fn new(pick: Pick, sink: Sink) -> Self {
        Self { pick, sink, budget: BUDGET, guesses: 0 }
    }

    /// Hands each solution to the sink, until that breaks.
    #[inline(always)]
    pub fn run(&mut self, mut board: Board) -> Result<(), Stalled> {
        board.clear_boxes();
        self.explore(&board).break_value().unwrap_or(Ok(()))
    }

    fn explore(&mut self, start: &Board) -> ControlFlow<Result<(), Stalled>> {
        let mut board = *start;
        loop {
            // A copy that is never indexed at run time can stay in registers.
            let mut settling = board;
            let outcome = settling.settle();
            board = settling;
            match outcome {
                Outcome::Contradiction => return Continue(()),
                Outcome::Solved => {
                    self.budget = self.budget.saturating_add(REWARD);
                    return (self.sink)(&board).map_break(Ok);
                }
                Outcome::Stuck if self.budget == 0 => return Break(Err(Stalled)),
                Outcome::Stuck => (self.budget, self.guesses) = (self.budget - 1, self.guesses + 1),
            }
            let place = branch::best_place(&board);
            let digits = board.digits(place);
            let guess = (self.pick)(place, digits);
            board.toggle(place, digits ^ guess);
            self.explore(&board)?;
            board.toggle(place, digits);
        }
    }
}

/// A full grid.
pub fn random_solution(rng: &mut Rng) -> Board {
    loop {
        // The boxes on a diagonal share no line, so any digits will do there.
        let mut board = Board::new(&Grid::empty(Digit::COUNT));
        for band in 0..3 {
            let mut digits: [u32; 9] = std::array::from_fn(|index| 1 << index);
            rng.shuffle(&mut digits);
            for (index, digit) in digits.into_iter().enumerate() {
                let place = Place { row: index / 3, column: index % 3, band, stack: band };
                board.toggle(place, plane::DIGITS ^ digit);
            }
        }
        let at_random = |place, digits: u32| {
            let skipped = rng.below(digits.count_ones().max(1) as usize);
            lowest(place, (0..skipped).fold(digits, |rest, _| rest & (rest - 1)))
        };
        let mut found = None;
        let keep = |solved: &Board| {
            found = Some(*solved);
            Break(())
        };
        if Search::new(at_random, keep).run(board).is_ok()
            && let Some(solved) = found
        {
            return solved;
        }
    }
}

/// Whether `givens`, with the one at `place` taken out, allow a solution that differs from `solution` there.
pub fn has_rival(givens: &Board, solution: &Board, place: Place) -> Result<bool, Stalled> {
    let mut others = *givens;
    others.toggle(place, plane::DIGITS);
    // A second solution is usually much like the first.
    let as_before = |place, digits| match digits & solution.digits(place) {
        0 => lowest(place, digits),
        same => same,
    };
    let mut found = false;
    let note = |_: &Board| {
        found = true;
        Break(())
    };
    Search::new(as_before, note).run(others)?;
    Ok(found)
}

impl Board {
    /// Turns a given into an empty cell, or back.
    pub fn toggle_given(&mut self, solution: &Self, place: Place) {
        self.toggle(place, plane::DIGITS ^ solution.digits(place));
    }
}
