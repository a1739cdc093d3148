//! Whole games that need a technique, or keep to some.

use serde::{Deserialize, Serialize};

use super::{DISGUISES, Walk, ladder_for, puzzles, shelf, variant_puzzles};
use crate::exact::Digger;
use crate::generate::symmetric_pairs;
use crate::{Ladder, Layout, Level, Position, Puzzle, Rng, Rules, Technique, Tutor, level_of, shuffled};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// The hints use it where nothing easier works. If possible, the puzzle needs nothing harder.
    /// It is of the technique's variant.
    Needing(Technique),
    /// These alone solve a classic puzzle, which needs as hard a one of them as could be found.
    Only(Vec<Technique>),
}

/// `None` if a budget of work finds no puzzle that meets the order.
pub fn to_order(order: &Order, seed: u64) -> Option<(Rules, Puzzle, Level)> {
    let (classic, rng) = (Layout::classic(), &mut Rng::new(seed));
    let (puzzle, layout) = match *order {
        Order::Needing(technique) if technique.variant().is_some() => needing_in_variant(technique, rng)?,
        Order::Needing(technique) => (needing(&classic, technique, rng)?, classic),
        Order::Only(ref ticked) => {
            let ladder = Ladder::teaching().suiting(&classic).only(|rung| ticked.contains(&rung));
            (only(&classic, &ladder, rng)?, classic)
        }
    };
    let level = level_of(&layout, &puzzle);
    Some((layout.rules().clone(), puzzle, level))
}

/// It needs nothing above the technique's level.
fn needing_in_variant(technique: Technique, rng: &mut Rng) -> Option<(Puzzle, Layout)> {
    const ATTEMPTS: usize = 12;
    let shipped = shelf::shipped(technique).filter_map(|snapshot| {
        let layout = snapshot.layout().ok()?;
        Puzzle::new(&layout, snapshot.givens).ok().map(|puzzle| (layout, puzzle))
    });
    let mut supply = variant_puzzles(technique, rng.seed()).take(ATTEMPTS).chain(shipped);
    let (layout, puzzle) = supply.find(|(layout, puzzle)| hints_need(layout, puzzle, technique))?;
    Some((puzzle, layout))
}

fn needing(layout: &Layout, technique: Technique, rng: &mut Rng) -> Option<Puzzle> {
    let (ladder, mut needing_more) = (ladder_for(technique), None);
    for puzzle in supply(layout, technique, rng)? {
        let walk = Walk::new(layout, puzzle.givens(), &ladder);
        if walk.first(technique).is_some()
            && (walk.is_solved || needing_more.is_none())
            && hints_need(layout, &puzzle, technique)
        {
            if walk.is_solved {
                return Some(puzzle);
            }
            needing_more = Some(puzzle);
        }
    }
    // A shipped puzzle may come to the technique only after a harder one.
    needing_more
        .or_else(|| shipped(layout, technique, rng).find(|puzzle| hints_need(layout, puzzle, technique)))
}

/// A hint takes up a technique only once the easier ones have run dry, though it skips those of their steps that
/// lead nowhere.
fn hints_need(layout: &Layout, puzzle: &Puzzle, technique: Technique) -> bool {
    Tutor::default().path(&mut Position::new(layout, puzzle.givens())).any(|step| step.technique == technique)
}

fn only(layout: &Layout, ladder: &Ladder, rng: &mut Rng) -> Option<Puzzle> {
    let hardest = *ladder.rungs().last()?;
    let mut best = None;
    for puzzle in supply(layout, hardest, rng)? {
        let walk = Walk::new(layout, puzzle.givens(), ladder);
        if walk.is_solved && walk.hardest() == Some(hardest) {
            return Some(puzzle);
        }
        if walk.is_solved && best.as_ref().is_none_or(|&(used, _)| walk.hardest() > used) {
            best = Some((walk.hardest(), puzzle));
        }
    }
    best.map(|(_, puzzle)| puzzle).or_else(|| dug(layout, ladder, rng))
}

/// For a ladder too weak for any usual puzzle: takes out givens for as long as it can put them back.
fn dug(layout: &Layout, ladder: &Ladder, rng: &mut Rng) -> Option<Puzzle> {
    let (mut digger, mut pairs) = (Digger::new(layout, rng)?, symmetric_pairs(layout));
    rng.shuffle(&mut pairs);
    for pair in pairs {
        if digger.try_remove(pair) && !Walk::new(layout, digger.givens(), ladder).is_solved {
            digger.restore(pair);
        }
    }
    (!digger.givens().is_full()).then(|| Puzzle::proven(*digger.givens(), *digger.solution()))
}

/// A budget's worth of new puzzles that may need `technique`, and then the shipped ones.
fn supply<'a>(
    layout: &'a Layout,
    technique: Technique,
    rng: &mut Rng,
) -> Option<impl Iterator<Item = Puzzle> + use<'a>> {
    let level = technique.level()?;
    // Each is about a second of work.
    let attempts = match level {
        Level::Beginner | Level::Easy => 800,
        Level::Medium | Level::Hard => 16_000,
        Level::Expert => 10_000,
        Level::Master => 6000,
        Level::Extreme => 2000,
    };
    Some(puzzles(layout, level, rng.seed(), attempts).chain(shipped(layout, technique, rng)))
}

/// The puzzles of the shipped positions, each in some disguises.
fn shipped<'a>(
    layout: &'a Layout,
    technique: Technique,
    rng: &mut Rng,
) -> impl Iterator<Item = Puzzle> + use<'a> {
    let mut grids: Vec<_> =
        shelf::shipped(technique).flat_map(|snapshot| [snapshot.givens; DISGUISES]).collect();
    grids.iter_mut().for_each(|givens| *givens = shuffled(givens, rng));
    rng.shuffle(&mut grids);
    grids.into_iter().filter_map(|givens| Puzzle::new(layout, givens).ok())
}
