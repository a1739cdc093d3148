//! Worked examples, practice positions and puzzles to order. Only the worker links this.
//!
//! A technique is the *easiest way forward* where it has a step and no earlier rung of the teaching ladder has.

mod judge;
mod order;
mod resistance;
pub mod shelf;
#[cfg(test)]
mod tests;
mod walk;

use serde::{Deserialize, Serialize};

pub use self::judge::{Judgement, judge};
pub use self::order::{Order, to_order};
pub use self::resistance::resistance;
pub use self::walk::{Stop, Walk, easiest, up_to};
use crate::generate::drafts;
use crate::symmetry::Disguise;
use crate::{
    Candidate, Explanation, Ladder, Layout, Level, Position, Proof, Puzzle, Rng, Snapshot, Step, Technique,
    check, explain, generate_variant, generate_with_singles,
};

/// Disguises to try on a shipped position or puzzle. A search with a budget may see one differently.
const DISGUISES: usize = 4;

/// A position, with the simplest instance of a technique in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// It has every candidate as a note, unless the step can be seen from the digits alone.
    pub snapshot: Snapshot,
    pub explanation: Explanation,
    /// Whether the player is to place a digit, rather than remove a candidate.
    pub places: bool,
    /// Whether it is a [`stand_in`], where an easier technique has a step too.
    pub is_stand_in: bool,
}

/// The clearest shipped position of a technique on the teaching ladder.
pub fn example(technique: Technique) -> Option<Exercise> {
    Exercise::shipped(&shelf::shipped(technique).next()?, technique)
}

/// A position where `technique` is the easiest way forward. `None` if no such position is known.
pub fn exercise(technique: Technique, seed: u64) -> Option<Exercise> {
    let (layout, mut rng) = (Layout::classic(), Rng::new(seed));
    if technique.variant().is_some() {
        return in_variant(technique, &mut rng);
    }
    fresh(&layout, technique, rng.seed()).or_else(|| disguised(&layout, technique, &mut rng))
}

/// The example in disguise, to practise a technique that has no [`exercise`].
pub fn stand_in(technique: Technique, seed: u64) -> Option<Exercise> {
    let (shipped, mut rng) = (shelf::shipped(technique).next()?, Rng::new(seed));
    let disguises = (0..DISGUISES).map(|_| Disguise::random(&mut rng).snapshot(&shipped));
    let found =
        disguises.chain([shipped.clone()]).find_map(|snapshot| Exercise::shipped(&snapshot, technique))?;
    Some(Exercise { is_stand_in: true, ..found })
}

/// The step of `technique` that a hint would choose.
pub fn simplest_step(position: &Position, technique: Technique) -> Option<Step> {
    let step = Ladder::from_iter([technique]).simplest_step(position, &mut |_| {});
    step.filter(|step| check(position, step).is_ok())
}

fn fresh(layout: &Layout, technique: Technique, seed: u64) -> Option<Exercise> {
    let level = technique.level()?;
    // Each is some five milliseconds of work.
    let attempts = match level {
        Level::Beginner | Level::Easy => 8,
        Level::Medium | Level::Hard => 100,
        Level::Expert => 60,
        Level::Master => 25,
        Level::Extreme => 0,
    };
    puzzles(layout, level, seed, attempts).find_map(|puzzle| Exercise::first_in(layout, &puzzle, technique))
}

/// Cages and regions have no disguises, so a shipped position comes as it is.
fn in_variant(technique: Technique, rng: &mut Rng) -> Option<Exercise> {
    const ATTEMPTS: usize = 4;
    let mut puzzles = variant_puzzles(technique, rng.seed()).take(ATTEMPTS);
    let fresh = puzzles.find_map(|(layout, puzzle)| Exercise::first_in(&layout, &puzzle, technique));
    fresh.or_else(|| Exercise::shipped(&rng.pick(Vec::from_iter(shelf::shipped(technique)))?, technique))
}

/// Puzzles of the technique's variant and level, without end. A classic technique has none.
pub fn variant_puzzles(technique: Technique, seed: u64) -> impl Iterator<Item = (Layout, Puzzle)> {
    let mut rng = Rng::new(seed);
    std::iter::from_fn(move || {
        let (rules, puzzle) = generate_variant(technique.variant()?, technique.level()?, rng.seed())?;
        Some((Layout::new(rules).ok()?, puzzle))
    })
}

fn disguised(layout: &Layout, technique: Technique, rng: &mut Rng) -> Option<Exercise> {
    let mut shipped: Vec<_> = shelf::shipped(technique).collect();
    rng.shuffle(&mut shipped);
    let disguises = shipped.iter().cycle().take(DISGUISES).map(|each| Disguise::random(rng).snapshot(each));
    let mut positions = disguises.chain(shipped.iter().cloned()).map(|snapshot| snapshot.position(layout));
    Exercise::new(&positions.find(|position| easiest(position, technique) == Some(technique))?, technique)
}

/// The least of the ladder that can lead to `technique`. A puzzle has no last cell until others are filled.
fn ladder_for(technique: Technique) -> Ladder {
    up_to(technique.max(Technique::HiddenSingleBox))
}

/// Puzzles in the style of `level`. Above the singles they are not graded, and many attempts give none.
fn puzzles(
    layout: &Layout,
    level: Level,
    seed: u64,
    attempts: usize,
) -> Box<dyn Iterator<Item = Puzzle> + '_> {
    if level > Level::Easy {
        return Box::new(drafts(layout, level, seed, attempts));
    }
    let mut rng = Rng::new(seed);
    Box::new((0..attempts).map_while(move |_| generate_with_singles(layout, level, rng.seed())))
}

impl Exercise {
    fn shipped(snapshot: &Snapshot, technique: Technique) -> Option<Self> {
        Self::new(&snapshot.position(&snapshot.layout().ok()?), technique)
    }

    fn first_in(layout: &Layout, puzzle: &Puzzle, technique: Technique) -> Option<Self> {
        let walk = Walk::new(layout, puzzle.givens(), &ladder_for(technique));
        Self::new(&walk.first(technique)?.position, technique)
    }

    fn new(position: &Position, technique: Technique) -> Option<Self> {
        let step = simplest_step(position, technique)?;
        let mut snapshot = shelf::snapshot(position);
        let places = !step.effects.place.is_empty();
        let is_plain =
            matches!(step.proof, Proof::Single(_) | Proof::Direct(_) | Proof::Caged(_) | Proof::Overhang(_));
        if !(places && is_plain && snapshot.progress.remove.is_empty()) {
            snapshot.notes = candidates(position).collect();
        }
        Some(Self { snapshot, explanation: explain(position, &step), places, is_stand_in: false })
    }
}

fn candidates(position: &Position) -> impl Iterator<Item = Candidate> {
    let in_cell = |cell| position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit));
    position.empty_cells().iter().flat_map(in_cell)
}
