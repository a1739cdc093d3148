//! Makes the levels that need only singles, by taking givens out for as long as singles can put them back.
//! The first download links this, so it must not mention a technique.

use super::ATTEMPTS;
use super::style::{Style, cells_by_digit, suits_effort, symmetric_pairs};
use crate::effort::Trail;
use crate::logic::singles;
use crate::{CellSet, Grid, Layout, Level, Position, Puzzle, Rng, exact};

pub fn dig(layout: &Layout, level: Level, seed: u64) -> Option<Puzzle> {
    let mut rng = Rng::new(seed);
    let mut holes = symmetric_pairs(layout);
    for _ in 0..ATTEMPTS {
        let solution = exact::random_uncaged_solution(layout, &mut rng)?;
        rng.shuffle(&mut holes);
        if let Some(givens) = attempt(layout, level, &solution, &holes)
            && suits_effort(layout, level, |orders| Trail::of_singles(layout, &givens, orders))
        {
            return Some(Puzzle::proven(givens, solution));
        }
    }
    None
}

pub fn attempt(layout: &Layout, level: Level, solution: &Grid, holes: &[CellSet]) -> Option<Grid> {
    let style = Style::new(layout, level);
    let digits = cells_by_digit(layout, solution);
    // Singles never guess, so filling the whole grid proves that there is one solution.
    let solves =
        |givens: &Grid, level, wanted| singles::fill(&mut Position::new(layout, givens), level, wanted);
    let (mut givens, mut filled) = (*solution, layout.cells());
    for &hole in holes {
        if style.is_bare(layout, &digits, filled - hole) {
            continue;
        }
        let mut fewer = givens;
        hole.iter().for_each(|cell| fewer[cell] = None);
        // Once the hole is filled again, the rest is a puzzle that is known to be solvable.
        if !solves(&fewer, level, hole) {
            continue;
        }
        (givens, filled) = (fewer, filled - hole);
        if !style.is_crowded(layout, &digits, filled)
            && (level == Level::Beginner || !solves(&givens, Level::Beginner, layout.cells()))
        {
            return Some(givens);
        }
    }
    None
}
