use std::ops::ControlFlow::Continue;

use super::groups::tight_groups;
use super::{Flow, Sink, places_of_any};
use crate::logic::proof::{Proof, Subset};
use crate::{CellSet, DigitSet, House, Position};

/// Only irregular houses can share four cells, and a locked quad has no name of its own.
const LARGEST_LOCKED: usize = 3;

/// A naked subset whose removals are all in one house.
pub fn naked(position: &Position, sink: &mut Sink, size: usize) -> Flow {
    naked_or_locked(position, sink, size, false)
}

/// A naked subset that lies in two houses and removes candidates from both.
pub fn locked(position: &Position, sink: &mut Sink, size: usize) -> Flow {
    naked_or_locked(position, sink, size, true)
}

fn naked_or_locked(position: &Position, sink: &mut Sink, size: usize, locked: bool) -> Flow {
    let layout = position.layout();
    for (house, empty) in houses_with_room(position, size) {
        let cells = empty.iter().map(|cell| (CellSet::only(cell), position.candidates(cell)));
        tight_groups(cells, size, DigitSet::len, |cells, digits| {
            let holders = places_of_any(position, digits) - cells;
            let houses = layout.shared_houses(cells);
            let targets = holders & houses.iter().map(|house| layout.cells_of(house)).collect();
            let mut reached = houses.iter().filter(|&house| targets.intersects(layout.cells_of(house)));
            let holding_all = (houses & layout.shared_houses(targets)).first();
            let is_locked = holding_all.is_none() && size <= LARGEST_LOCKED;
            // The search meets the subset in each of its houses, and reports it from one.
            if is_locked != locked || holding_all.or_else(|| reached.next()) != Some(house) {
                return Continue(());
            }
            sink.remove(
                position,
                Proof::Subset(Subset { house, cells, digits, hidden: false }),
                targets,
                digits,
            )
        })?;
    }
    Continue(())
}

pub fn hidden(position: &Position, sink: &mut Sink, size: usize) -> Flow {
    each_hidden(position, size, |subset| {
        sink.remove(position, Proof::Subset(subset), subset.cells, position.layout().digits() - subset.digits)
    })
}

pub fn each_hidden(position: &Position, size: usize, mut visit: impl FnMut(Subset) -> Flow) -> Flow {
    let all_digits = position.layout().digits();
    for (house, empty) in houses_with_room(position, size) {
        let digits = all_digits.iter().map(|digit| (DigitSet::only(digit), position.places(digit) & empty));
        tight_groups(digits, size, CellSet::len, |digits, cells| {
            visit(Subset { house, cells, digits, hidden: true })
        })?;
    }
    Continue(())
}

/// The houses with more than `size` empty cells, and those cells.
fn houses_with_room(position: &Position, size: usize) -> impl Iterator<Item = (House, CellSet)> {
    let layout = position.layout();
    let houses = layout.houses().iter().map(|house| (house, layout.cells_of(house) & position.empty_cells()));
    houses.filter(move |(_, empty)| empty.len() > size)
}
