//! Takes givens out of a full grid for as long as the level's techniques can put them back.

use super::style::{Style, cells_by_digit, search_band};
use crate::effort::{Trail, Visibility};
use crate::{Cell, CellSet, Grid, Layout, Level, Position, Puzzle, Rng, exact};

/// Applies a level's techniques until the given cells are filled, and says whether they were.
///
/// It never guesses, so filling the whole grid proves that there is one solution.
type Fill<'a> = &'a dyn Fn(&mut Position, Level, CellSet) -> bool;

/// Follows a person through a puzzle, in some number of orders.
type Follow = fn(&Layout, &Grid, u64) -> Trail;

/// Enough orders of play to tell whether the effort suits a level.
const ORDERS: u64 = 6;

/// Full grids to try. A classic puzzle takes a few dozen, and a rare kind such as a medium 6×6 some hundreds.
const ATTEMPTS: usize = 10_000;

pub fn dig(layout: &Layout, level: Level, seed: u64, fill: Fill, follow: Follow) -> Option<Puzzle> {
    let mut rng = Rng::new(seed);
    let mut holes = symmetric_pairs(layout);
    for _ in 0..ATTEMPTS {
        let solution = exact::random_solution(layout, &mut rng)?;
        rng.shuffle(&mut holes);
        if let Some(givens) = attempt(layout, level, &solution, &holes, fill)
            && search_band(layout, level)
                .is_none_or(|band| band.contains(&follow(layout, &givens, ORDERS).search(Visibility::FITTED)))
        {
            return Some(Puzzle::proven(givens, solution));
        }
    }
    None
}

fn attempt(layout: &Layout, level: Level, solution: &Grid, holes: &[CellSet], fill: Fill) -> Option<Grid> {
    let style = Style::new(layout, level);
    let digits = cells_by_digit(layout, solution);
    let below = Level::ALL.into_iter().rfind(|&other| other < level);
    let solves = |givens: &Grid, level, wanted| fill(&mut Position::new(layout, givens), level, wanted);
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
            && below.is_none_or(|below| !solves(&givens, below, layout.cells()))
        {
            // A pattern can dissolve as candidates go, so the whole path is walked once to be sure.
            return solves(&givens, level, layout.cells()).then_some(givens);
        }
    }
    None
}

/// Each cell with the one that a half turn takes it to.
fn symmetric_pairs(layout: &Layout) -> Vec<CellSet> {
    let last = layout.size() - 1;
    let pair = |cell: Cell| {
        let (row, column) = layout.coordinates(cell);
        let opposite = layout.cell_at(last - row, last - column);
        (cell <= opposite).then(|| CellSet::only(cell).with(opposite))
    };
    layout.cells().iter().filter_map(pair).collect()
}
