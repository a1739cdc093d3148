//! Levels, from the techniques that a puzzle needs.

use super::{Ladder, Technique, singles};
use crate::{CellSet, Layout, Level, Position, Puzzle, exact};

/// The lowest level whose techniques solve the puzzle. The highest level's finish any, so they need not be tried.
pub fn level_of(layout: &Layout, puzzle: &Puzzle) -> Level {
    let (mut position, grader) = (Position::new(layout, puzzle.givens()), Grader::new());
    let [lower @ .., highest] = Level::ALL;
    lower.into_iter().find(|&level| grader.fill(&mut position, level, layout.cells())).unwrap_or(highest)
}

/// Climbs the teaching ladder with the singles taken in bulk.
pub struct Grader {
    above_singles: Ladder,
}

impl Grader {
    pub fn new() -> Self {
        // A case analysis is the guessing that a level promises to do without.
        let is_logic = |rung: Technique| rung.level() > Some(Level::Easy) && rung != Technique::CaseAnalysis;
        Self { above_singles: Ladder::teaching().only(is_logic) }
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
