//! Levels, from the techniques that a puzzle needs.

use super::{Ladder, singles};
use crate::{CellSet, Grid, Layout, Level, Position, exact};

/// The lowest level whose techniques solve the puzzle, or `None` if the teaching ladder cannot finish it.
pub fn level_of(layout: &Layout, givens: &Grid) -> Option<Level> {
    let mut position = Position::new(layout, givens);
    let grader = Grader::new();
    let level = Level::ALL.into_iter().find(|&level| grader.fill(&mut position, level, layout.cells()))?;
    layout.conflicts(position.grid()).is_empty().then_some(level)
}

/// Climbs the teaching ladder with the singles taken in bulk.
pub struct Grader {
    above_singles: Ladder,
}

impl Grader {
    pub fn new() -> Self {
        Self { above_singles: Ladder::teaching().only(|rung| rung.level() > Some(Level::Easy)) }
    }

    /// Applies the techniques that `level` knows until `wanted` is filled, and says whether it was.
    /// It goes beyond singles only in a grid with one solution.
    pub fn fill(&self, position: &mut Position, level: Level, wanted: CellSet) -> bool {
        if singles::fill(position, level, wanted) {
            return true;
        }
        // Counting is cheaper than watching every technique fail, and some techniques assume one solution.
        if level <= Level::Easy || exact::count(position.layout(), position.grid(), 2) != 1 {
            return false;
        }
        loop {
            let mut known = self.above_singles.rungs().iter().take_while(|rung| rung.level() <= Some(level));
            let Some(step) = known.find_map(|rung| rung.first_step(position)) else { return false };
            position.apply(&step.effects);
            if singles::fill(position, level, wanted) {
                return true;
            }
        }
    }
}
