//! Makes killers. Cages are cut from a full grid and then cut again, a few at a time: where the level's logic
//! sticks, or anywhere while the level below is enough.
//!
//! No technique assumes one solution where there are cages, so logic that fills the grid proves that it has one.

use super::cages::Cages;
use super::style::symmetric_pairs;
use crate::logic::Grader;
use crate::{Cell, CellSet, Grid, Layout, Level, Position, Puzzle, Rng, Rules, exact};

/// The changes to try on the cages of one full grid.
const RECUTS: usize = 60;

/// The pairs of givens that an easy puzzle has at least.
const EASY_PAIRS: usize = 6;

/// A killer of exactly `level`, if the cages of one full grid lead to one.
pub fn attempt(level: Level, rng: &mut Rng) -> Option<(Rules, Puzzle)> {
    let solution = exact::random_solution(&Layout::classic(), rng)?;
    let cages = Cages::new(&solution, sizes(level), rng)?;
    let (rules, givens) = if level <= Level::Easy {
        (cages.rules(), givens(&Layout::new(cages.rules()).ok()?, level, &solution, rng)?)
    } else {
        (steer(cages, level, rng)?.rules(), Grid::empty(solution.size()))
    };
    Some((rules, Puzzle::proven(givens, solution)))
}

/// Small cages say more, so the lower levels have more of them.
fn sizes(level: Level) -> &'static [usize] {
    match level {
        Level::Beginner | Level::Easy | Level::Medium => &[2, 2, 2, 2, 3, 3, 3, 4],
        _ => &[2, 2, 2, 3, 3, 3, 3, 4, 4, 5],
    }
}

/// Symmetric givens: some to start from, and more wherever the logic sticks.
fn givens(layout: &Layout, level: Level, solution: &Grid, rng: &mut Rng) -> Option<Grid> {
    let (grader, mut pairs, mut givens) =
        (Grader::new(), symmetric_pairs(layout), Grid::empty(layout.size()));
    rng.shuffle(&mut pairs);
    let mut open = layout.cells();
    for (index, pair) in pairs.into_iter().enumerate() {
        if !pair.intersects(open) {
            continue;
        }
        pair.iter().for_each(|cell| givens[cell] = solution[cell]);
        if index + 1 >= EASY_PAIRS {
            let mut position = Position::new(layout, &givens);
            if let Some(needed) = grader.lowest_level(&mut position, level) {
                return (needed == level).then_some(givens);
            }
            open = position.empty_cells();
        }
    }
    None
}

/// How far a level's logic gets with some cages and no givens.
struct Trial {
    /// The lowest level that finishes them, if that is no higher.
    needed: Option<Level>,
    /// The cells and the number of candidates left where it sticks.
    open: CellSet,
    candidates: usize,
}

impl Trial {
    fn of(cages: &Cages, level: Level, grader: &Grader) -> Option<Self> {
        let layout = Layout::new(cages.rules()).ok()?;
        let mut position = Position::new(&layout, &Grid::empty(layout.size()));
        let needed = grader.lowest_level(&mut position, level);
        let open = position.empty_cells();
        Some(Self { needed, open, candidates: open.iter().map(|cell| position.candidates(cell).len()).sum() })
    }
}

/// Keeps each change that lets the logic get at least as far, until the cages need exactly `level`.
fn steer<'a>(mut cages: Cages<'a>, level: Level, rng: &mut Rng) -> Option<Cages<'a>> {
    let grader = Grader::new();
    let mut best = Trial::of(&cages, level, &grader)?;
    for _ in 0..RECUTS {
        if best.needed == Some(level) {
            return Some(cages);
        }
        let area = if best.open.is_empty() { CellSet::lowest(Cell::COUNT) } else { best.open };
        let Some(recut) = cages.recut_near(rng.pick(area)?, rng) else { continue };
        let trial = Trial::of(&recut, level, &grader)?;
        if trial.candidates <= best.candidates {
            (cages, best) = (recut, trial);
        }
    }
    None
}
