use std::ops::ControlFlow::Continue;

use super::{Flow, Sink};
use crate::logic::proof::{Proof, Truth};
use crate::logic::singles::cells_with_one_candidate;
use crate::{Candidate, HouseKind, HouseSet, Position};

pub fn last_cell(position: &Position, sink: &mut Sink) -> Flow {
    let layout = position.layout();
    for house in layout.houses() {
        if let Some(cell) = (layout.cells_of(house) & position.empty_cells()).single()
            && let Some(digit) = position.candidates(cell).single()
        {
            sink.place(Proof::Single(Truth::House(house, digit)), Candidate::new(cell, digit))?;
        }
    }
    Continue(())
}

pub fn hidden_in_box(position: &Position, sink: &mut Sink) -> Flow {
    hidden(position, sink, position.layout().houses_of_kind(HouseKind::Region))
}

/// Diagonals and other extra houses count as lines.
pub fn hidden_in_line(position: &Position, sink: &mut Sink) -> Flow {
    let layout = position.layout();
    hidden(position, sink, layout.houses() - layout.houses_of_kind(HouseKind::Region))
}

fn hidden(position: &Position, sink: &mut Sink, houses: HouseSet) -> Flow {
    for house in houses {
        for digit in position.layout().digits() {
            if let Some(cell) = position.places_in(house, digit).single() {
                sink.place(Proof::Single(Truth::House(house, digit)), Candidate::new(cell, digit))?;
            }
        }
    }
    Continue(())
}

pub fn naked(position: &Position, sink: &mut Sink) -> Flow {
    for cell in cells_with_one_candidate(position) {
        for digit in position.candidates(cell) {
            sink.place(Proof::Single(Truth::Cell(cell)), Candidate::new(cell, digit))?;
        }
    }
    Continue(())
}
