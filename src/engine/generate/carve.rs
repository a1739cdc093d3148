//! Makes the variants that have no cages. Their exact solver is too slow to dig many drafts and grade each once,
//! so the grader watches the digging: a pair of givens stays if the level could not do without it.

use super::dig;
use super::style::{Style, cells_by_digit, symmetric_pairs};
use crate::logic::{Grader, singles};
use crate::{CellSet, Grid, Layout, Level, Position, Puzzle, Rng, exact};

/// The orders of digging to try on one full grid.
const ORDERS: usize = 8;

/// A puzzle of exactly `level` with this solution, if a few tries find one. It is not for the highest level, whose
/// case analysis would pass any puzzle.
pub fn carve(layout: &Layout, level: Level, solution: &Grid, rng: &mut Rng) -> Option<Puzzle> {
    let mut holes = symmetric_pairs(layout);
    let attempt = if level > Level::Easy { graded_attempt } else { dig::attempt };
    let givens = (0..ORDERS).find_map(|_| {
        rng.shuffle(&mut holes);
        attempt(layout, level, solution, &holes)
    })?;
    Some(Puzzle::proven(givens, *solution))
}

fn graded_attempt(layout: &Layout, level: Level, solution: &Grid, holes: &[CellSet]) -> Option<Grid> {
    let (style, digits, grader) =
        (Style::new(layout, level), cells_by_digit(layout, solution), Grader::new());
    let (mut givens, mut needed) = (*solution, Level::Easy);
    for &hole in holes {
        let mut fewer = givens;
        hole.iter().for_each(|cell| fewer[cell] = None);
        if style.is_bare(layout, &digits, fewer.filled()) {
            continue;
        }
        // A hole that singles fill again makes the puzzle no harder, so only one that may be the last is graded.
        let mut position = Position::new(layout, &fewer);
        if !singles::fill(&mut position, Level::Easy, hole) || needed == level {
            // Some techniques assume one solution, and counting is quicker than seeing them all fail.
            if exact::count(layout, position.grid(), 2) > 1 {
                continue;
            }
            let Some(harder) = grader.lowest_level(&mut position, level) else { continue };
            needed = harder;
        }
        givens = fewer;
        if needed == level && !style.is_crowded(layout, &digits, givens.filled()) {
            return Some(givens);
        }
    }
    None
}
