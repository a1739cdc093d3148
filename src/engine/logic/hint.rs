//! Which step to teach next.

use std::collections::VecDeque;

use super::proof::Truth;
use super::witness::Witnesses;
use super::{Ladder, Proof, Step, Technique, Want, check, singles};
use crate::{DigitSet, Grid, Level, Position};

/// How much looking ahead one hint may do, in the units of [`work`].
const LOOK_AHEAD: usize = 100;

/// Chooses hints. It looks ahead to the next placement, and teaches only the eliminations that this needs.
///
/// It remembers what it saw, so the hints that lead up to one placement cost one search and keep to one plan.
pub struct Tutor {
    ladder: Ladder,
    /// The steps ahead, and the position that they start from.
    path: VecDeque<Step>,
    start: Option<(Grid, Vec<DigitSet>)>,
}

impl Default for Tutor {
    fn default() -> Self {
        Self { ladder: Ladder::teaching(), path: VecDeque::new(), start: None }
    }
}

impl Tutor {
    /// `None` if the position is solved, or has not exactly one solution. `trying` hears of each slow search.
    pub fn next_step(&mut self, position: &Position, trying: &mut dyn FnMut(Technique)) -> Option<Step> {
        if self.start != Some(contents(position)) {
            self.path.clear();
        }
        if !self.path.back().is_some_and(is_placement) {
            self.look_ahead(position, trying);
        }
        let step = self.path.pop_front()?;
        self.start = Some(contents(&after(position, [&step])));
        Some(in_full(position, step))
    }

    /// The hints that finish a puzzle, each applied to `position` before the next is sought.
    pub fn path(mut self, position: &mut Position) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || {
            self.next_step(position, &mut |_| {}).inspect(|step| position.apply(&step.effects))
        })
    }

    /// If the budget ends first, the path keeps all its steps, and the next hint looks further.
    fn look_ahead(&mut self, position: &Position, trying: &mut dyn FnMut(Technique)) {
        let (mut ahead, mut spent) = (after(position, &self.path), 0);
        while spent < LOOK_AHEAD
            && !ahead.empty_cells().is_empty()
            && let Some(step) = self.ladder.simplest_step(&ahead, trying)
        {
            ahead.apply(&step.effects);
            spent += work(step.technique);
            self.path.push_back(step);
            if self.path.back().is_some_and(is_placement) {
                return drop_needless(position, &mut self.path);
            }
        }
    }
}

/// Roughly what it costs to climb to a technique. A unit is a few milliseconds.
fn work(technique: Technique) -> usize {
    match technique {
        Technique::CaseAnalysis => LOOK_AHEAD,
        Technique::NestedNet => 5,
        _ if technique.level() == Some(Level::Extreme) => 2,
        _ => 1,
    }
}

/// A step is needless if the checker accepts all that follow without it.
fn drop_needless(position: &Position, path: &mut VecDeque<Step>) {
    for index in (0..path.len() - 1).rev() {
        let mut without = after(position, path.range(..index));
        let holds =
            |step: &Step| check(&without, step).is_ok().then(|| without.apply(&step.effects)).is_some();
        if path.range(index + 1..).all(holds) {
            path.remove(index);
        }
    }
}

/// A pattern that was found further on may remove more here, and its explanation speaks of all that it removes.
fn in_full(position: &Position, step: Step) -> Step {
    if is_placement(&step) || step.technique.level() == Some(Level::Extreme) {
        return step;
    }
    let here = step.technique.steps(position, Want::Simplest);
    here.into_iter().find(|other| other.proof == step.proof).unwrap_or(step)
}

fn is_placement(step: &Step) -> bool {
    !step.effects.place.is_empty()
}

fn after<'a, 's>(position: &Position<'a>, steps: impl IntoIterator<Item = &'s Step>) -> Position<'a> {
    let mut after = position.clone();
    steps.into_iter().for_each(|step| after.apply(&step.effects));
    after
}

fn contents(position: &Position) -> (Grid, Vec<DigitSet>) {
    (*position.grid(), position.layout().cells().iter().map(|cell| position.candidates(cell)).collect())
}

impl Ladder {
    /// From the lowest rung that has steps: one that leads to a placement, and then one with few causes.
    pub fn simplest_step(&self, position: &Position, trying: &mut dyn FnMut(Technique)) -> Option<Step> {
        let burden = |step: &Step| (!leads_to_placement(position, step), causes(position, step));
        self.rungs().iter().find_map(|&rung| {
            if work(rung) > 1 {
                trying(rung);
            }
            rung.steps(position, Want::Simplest).into_iter().min_by_key(burden)
        })
    }
}

fn leads_to_placement(position: &Position, step: &Step) -> bool {
    if is_placement(step) {
        return true;
    }
    let after = after(position, [step]);
    !singles::cells_with_one_candidate(&after).is_empty()
        || step.effects.remove.iter().any(|removed| {
            let houses = after.layout().houses_of(removed.cell);
            houses.iter().any(|house| after.places_in(house, removed.digit).len() == 1)
        })
}

/// How many things a person must notice to see the step.
fn causes(position: &Position, step: &Step) -> usize {
    /// An earlier elimination is not on the board to be seen, so it counts for more than a placed digit.
    const REMEMBERED: usize = 4;
    let witnesses = match step.proof {
        Proof::Single(Truth::Cell(cell)) => Witnesses::against_digits(position, cell),
        Proof::Single(Truth::House(house, digit)) => Witnesses::against_cells(position, house, digit),
        _ => return step.proof.family().size(position),
    };
    witnesses.cells.len() + REMEMBERED * witnesses.unexplained
}
