//! Exact solving: how many solutions a grid has, and what they are.
//!
//! A grid has none if its digits clash, or if it is not the size of the layout.

mod general;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use self::general::Search;
use crate::{Grid, Layout, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Several,
}

/// Whether `grid` has no solution, one or several.
pub fn solutions(layout: &Layout, grid: &Grid) -> Solutions {
    let mut found = Solutions::None;
    Search::new(layout).each_solution(grid, &mut |solution| {
        if found == Solutions::None {
            found = Solutions::One(*solution);
            return ControlFlow::Continue(());
        }
        found = Solutions::Several;
        ControlFlow::Break(())
    });
    found
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count(layout: &Layout, grid: &Grid, limit: u64) -> u64 {
    let mut found = 0;
    Search::new(layout).each_solution(grid, &mut |_| {
        found += 1;
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found.min(limit)
}

/// The solution that comes first in reading order.
pub fn first_solution(layout: &Layout, grid: &Grid) -> Option<Grid> {
    // Searching in reading order stalls on sparse grids. So the search keeps its own order, and is asked,
    // cell by cell, whether a digit below that of the best solution so far is possible.
    let mut search = Search::new(layout);
    let mut best = search.any_solution(grid)?;
    let mut settled = *grid;
    for cell in layout.cells() - grid.filled() {
        let mut lower = layout.digits().iter().filter(|&digit| Some(digit) < best[cell]);
        let better = lower.find_map(|digit| {
            settled[cell] = Some(digit);
            search.any_solution(&settled)
        });
        best = better.unwrap_or(best);
        settled[cell] = best[cell];
    }
    Some(best)
}

/// A full grid, if the layout has any.
pub fn random_solution(layout: &Layout, rng: &mut Rng) -> Option<Grid> {
    Search::new(layout).guessing_with(rng).any_solution(&Grid::empty(layout.size()))
}
