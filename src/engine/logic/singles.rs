//! Singles in bulk, for callers that want the outcome and not the steps. The first download links this and
//! no other logic, so it must not mention a technique or a step.

use crate::{Candidate, CellSet, HouseKind, HouseSet, Level, Position};

/// Places the singles that `level` knows until `wanted` is filled, and says whether it was.
pub fn fill(position: &mut Position, level: Level, wanted: CellSet) -> bool {
    let layout = position.layout();
    loop {
        let empty = position.empty_cells();
        if !empty.intersects(wanted) {
            return true;
        }
        if level == Level::Beginner {
            place_forced(position, last_cells(position));
            place_hidden(position, layout.houses_of_kind(HouseKind::Region));
        } else {
            place_forced(position, cells_with_one_candidate(position));
            if position.empty_cells() == empty {
                place_hidden(position, layout.houses());
            }
        }
        if position.empty_cells() == empty {
            return false;
        }
    }
}

/// Places hidden singles until none is left.
pub fn fill_hidden(position: &mut Position) {
    let mut empty = CellSet::EMPTY;
    while position.empty_cells() != empty {
        empty = position.empty_cells();
        place_hidden(position, position.layout().houses());
    }
}

pub fn cells_with_one_candidate(position: &Position) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for digit in position.layout().digits() {
        twice |= once & position.places(digit);
        once |= position.places(digit);
    }
    once - twice
}

fn last_cells(position: &Position) -> CellSet {
    let layout = position.layout();
    layout
        .houses()
        .iter()
        .filter_map(|house| (layout.cells_of(house) & position.empty_cells()).single())
        .collect()
}

fn place_forced(position: &mut Position, cells: CellSet) {
    for cell in cells {
        if let Some(digit) = position.candidates(cell).single() {
            position.place(Candidate::new(cell, digit));
        }
    }
}

fn place_hidden(position: &mut Position, houses: HouseSet) {
    for digit in position.layout().digits() {
        if position.places(digit).is_empty() {
            continue;
        }
        for house in houses {
            if let Some(cell) = position.places_in(house, digit).single() {
                position.place(Candidate::new(cell, digit));
            }
        }
    }
}
