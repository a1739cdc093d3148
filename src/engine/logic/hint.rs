//! Which of the open steps to teach.

use super::proof::Truth;
use super::witness::Witnesses;
use super::{Ladder, Proof, Step, Want, singles};
use crate::Position;

/// The simplest step on the lowest rung of the teaching ladder that has one.
pub fn next_hint(position: &Position) -> Option<Step> {
    Ladder::teaching().simplest_step(position)
}

impl Ladder {
    /// From the lowest rung that has steps: one that leads to a placement, and then one with few causes.
    pub fn simplest_step(&self, position: &Position) -> Option<Step> {
        let burden = |step: &Step| (!leads_to_placement(position, step), causes(position, step));
        self.rungs()
            .iter()
            .find_map(|rung| rung.steps(position, Want::Simplest).into_iter().min_by_key(burden))
    }
}

fn leads_to_placement(position: &Position, step: &Step) -> bool {
    if !step.effects.place.is_empty() {
        return true;
    }
    let mut after = position.clone();
    after.apply(&step.effects);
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
