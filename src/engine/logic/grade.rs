//! Levels, from the techniques that a puzzle needs.

use super::Technique::{self, *};
use super::{Ladder, singles};
use crate::{Layout, Level, Position, Puzzle};

/// A few quick techniques that between them finish most puzzles below the highest level.
const SHORTCUT: &[Technique] = &[Pointing, Claiming, Aic, GroupedAic];

/// These do all that the simpler forcing chains can. A case analysis is the guessing that a level promises to
/// do without.
const NETS: &[Technique] = &[Pointing, Claiming, DynamicNet, DynamicNetPlus, NestedNet];

/// The lowest level whose techniques solve the puzzle. The highest level's finish any, so they need not be tried.
pub fn level_of(layout: &Layout, puzzle: &Puzzle) -> Level {
    let [.., next_highest, highest] = Level::ALL;
    Grader::new().lowest_level(&mut Position::new(layout, puzzle.givens()), next_highest).unwrap_or(highest)
}

/// Climbs the teaching ladder with the singles taken in bulk. Some techniques assume that there is one solution.
pub struct Grader {
    above_singles: Ladder,
}

impl Grader {
    pub fn new() -> Self {
        Self { above_singles: Ladder::teaching().only(|rung| !rung.is_single()) }
    }

    /// Whether `level`'s techniques finish a puzzle and those of the level below do not.
    pub fn needs_exactly(&self, start: &Position, level: Level) -> bool {
        let mut position = start.clone();
        let below = Level::ALL.into_iter().rfind(|&other| other < level);
        let mut is_easier = || below.is_some_and(|below| self.solves(&mut position, below));
        match level {
            Level::Extreme => {
                !finishes(&mut start.clone(), SHORTCUT) && !is_easier() && finishes(&mut position, NETS)
            }
            _ => !is_easier() && self.solves(&mut position, level),
        }
    }

    /// The lowest level up to `highest` that finishes `position`. If none does, it is left where they stick.
    pub fn lowest_level(&self, position: &mut Position, highest: Level) -> Option<Level> {
        Level::ALL
            .into_iter()
            .take_while(|&level| level <= highest)
            .find(|&level| self.solves(position, level))
    }

    /// Takes `position` as far as `level`'s techniques go, and says whether that fills the grid.
    pub fn solves(&self, position: &mut Position, level: Level) -> bool {
        if level == Level::Beginner {
            return singles::fill(position, level, position.layout().cells());
        }
        let rungs = self.above_singles.rungs();
        finishes(position, &rungs[..rungs.partition_point(|rung| rung.level() <= Some(level))])
    }
}

/// Applies singles and the first of `rungs` that helps, for as long as one does. Says whether that fills the grid.
fn finishes(position: &mut Position, rungs: &[Technique]) -> bool {
    while !singles::fill(position, Level::Easy, position.layout().cells()) {
        let Some(step) = rungs.iter().find_map(|rung| rung.first_step(position)) else { return false };
        position.apply(&step.effects);
    }
    true
}
