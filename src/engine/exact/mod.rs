//! Exact solving: how many solutions a grid has, and what they are.
//!
//! A grid has none if its digits clash, or if it is not the size of the layout. There are two solvers: `classic`
//! for speed on the usual grid, and `general` for any layout and for the rare grid that stalls the first.

mod classic;
mod digger;
mod general;
pub(crate) mod matching;
mod sums;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow::{Break, Continue};

use self::classic::Board;
pub use self::digger::{Digger, minimal_puzzle};
use crate::{Grid, Layout, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Several,
}

/// Whether `grid` has no solution, one or several.
pub fn solutions(layout: &Layout, grid: &Grid) -> Solutions {
    let mut first = None;
    match (search(layout, grid, 2, Some(&mut first)).found, first) {
        (1, Some(solution)) => Solutions::One(solution),
        (0, _) => Solutions::None,
        _ => Solutions::Several,
    }
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count(layout: &Layout, grid: &Grid, limit: u64) -> u64 {
    search(layout, grid, limit, None).found.min(limit)
}

/// What counting to two costs, in guesses of the classic solver. Tests hold the worst known grids to this.
pub fn work(layout: &Layout, grid: &Grid) -> u64 {
    search(layout, grid, 2, None).work
}

/// Whether counting to two takes fewer than this many guesses. Loose cages can make it take hours.
pub fn settles_within(layout: &Layout, grid: &Grid, most_guesses: u64) -> bool {
    let (mut search, mut found) = (general::Search::new(layout).giving_up_after(most_guesses), 0);
    search.each_solution(grid, &mut |_| {
        found += 1;
        if found < 2 { Continue(()) } else { Break(()) }
    });
    search.guesses < most_guesses
}

/// The solution that comes first in reading order.
pub fn first_solution(layout: &Layout, grid: &Grid) -> Option<Grid> {
    let any_solution = |grid: &Grid| {
        let mut found = None;
        search(layout, grid, 1, Some(&mut found));
        found
    };
    // Searching in reading order stalls on sparse grids. So the search keeps its own order, and is asked,
    // cell by cell, whether a digit below that of the best solution so far is possible.
    let mut best = any_solution(grid)?;
    let mut settled = *grid;
    for cell in layout.cells() - grid.filled() {
        let seen = layout.peers(cell).iter().filter_map(|peer| settled[peer]).collect();
        let mut lower = (layout.digits() - seen).iter().filter(|&digit| Some(digit) < best[cell]);
        let better = lower.find_map(|digit| {
            settled[cell] = Some(digit);
            any_solution(&settled)
        });
        best = better.unwrap_or(best);
        settled[cell] = best[cell];
    }
    Some(best)
}

/// A full grid, if the layout has any.
pub fn random_solution(layout: &Layout, rng: &mut Rng) -> Option<Grid> {
    random_solution_within(layout, rng, u64::MAX)
}

/// A full grid, if so many guesses find one.
pub(crate) fn random_solution_within(layout: &Layout, rng: &mut Rng, guesses: u64) -> Option<Grid> {
    let mut search = general::Search::new(layout).guessing_with(rng).giving_up_after(guesses);
    search.any_solution(&Grid::empty(layout.size()))
}

/// What [`random_solution`] gives, but `None` if there are cages. The first download links this, so it keeps to
/// the general solver and knows no sums.
pub(crate) fn random_uncaged_solution(layout: &Layout, rng: &mut Rng) -> Option<Grid> {
    if !layout.cages().is_empty() {
        return None;
    }
    general::Search::without_sums(layout).guessing_with(rng).any_solution(&Grid::empty(layout.size()))
}

struct Tally {
    found: u64,
    work: u64,
}

/// About how many guesses of the classic solver take as long as one of the general solver's.
const GENERAL_GUESS: u64 = 8;

/// Looks for up to `limit` solutions, and keeps the first if there is somewhere to.
fn search(layout: &Layout, grid: &Grid, limit: u64, mut first: Option<&mut Option<Grid>>) -> Tally {
    let mut take = |found: &mut u64, solution: &dyn Fn() -> Grid| {
        if let Some(first) = first.take() {
            *first = Some(solution());
        }
        *found += 1;
        if *found < limit { Continue(()) } else { Break(()) }
    };
    let (mut found, mut work) = (0, 0);
    if layout.is_classic() && grid.size() == layout.size() {
        let mut quick =
            classic::Search::new(classic::lowest, |board: &Board| take(&mut found, &|| board.solution()));
        let outcome = quick.run(Board::new(grid));
        work = quick.guesses;
        if outcome.is_ok() {
            return Tally { found, work };
        }
        found = 0;
    }
    let mut steady = general::Search::new(layout);
    steady.each_solution(grid, &mut |solution| take(&mut found, &|| *solution));
    Tally { found, work: work + GENERAL_GUESS * steady.guesses }
}
