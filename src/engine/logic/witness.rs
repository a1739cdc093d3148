//! The placed digits that a person would point at to show a single.

use crate::{Cell, CellSet, Digit, House, Position};

pub struct Witnesses {
    /// As few filled cells as do the ruling out.
    pub cells: CellSet,
    /// How many options no placed digit rules out, because an earlier step removed them.
    pub unexplained: usize,
}

impl Witnesses {
    /// Those that keep `digit` out of the empty cells of `house` that cannot take it.
    pub fn against_cells(position: &Position, house: House, digit: Digit) -> Self {
        let layout = position.layout();
        let closed = (layout.cells_of(house) & position.empty_cells()) - position.places(digit);
        let placed = position.grid().cells_with(digit);
        let seen = closed & placed.iter().map(|cell| layout.peers(cell)).collect();
        Self { cells: fewest_seeing(position, placed, seen), unexplained: (closed - seen).len() }
    }

    /// One for each digit that `cell` cannot take, from the fullest of its houses where there is a choice.
    pub fn against_digits(position: &Position, cell: Cell) -> Self {
        let layout = position.layout();
        let fullness = |&peer: &Cell| {
            let houses = layout.houses_of(cell) & layout.houses_of(peer);
            houses.iter().map(|house| ((layout.cells_of(house) - position.empty_cells()).len(), house)).max()
        };
        let witness =
            |digit| (position.grid().cells_with(digit) & layout.peers(cell)).iter().max_by_key(fullness);
        let closed = layout.digits() - position.candidates(cell);
        let cells: CellSet = closed.iter().filter_map(witness).collect();
        Self { cells, unexplained: closed.len() - cells.len() }
    }
}

/// A smallest part of `placed` that sees all of `targets`, each of which some of `placed` sees.
fn fewest_seeing(position: &Position, placed: CellSet, targets: CellSet) -> CellSet {
    let layout = position.layout();
    let Some(target) = targets.first() else { return CellSet::EMPTY };
    let choices = (placed & layout.peers(target)).iter();
    let covers = choices.map(|cell| fewest_seeing(position, placed, targets - layout.peers(cell)).with(cell));
    covers.min_by_key(|cells| cells.len()).unwrap_or_default()
}
