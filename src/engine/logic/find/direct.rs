use std::ops::ControlFlow::Continue;

use super::{Flow, Sink, confined, subset};
use crate::logic::proof::{Direct, Opening, Proof};
use crate::{Candidate, CellSet, Digit, House, Position};

pub fn pointing(position: &Position, sink: &mut Sink) -> Flow {
    after_confined(position, sink, true)
}

pub fn claiming(position: &Position, sink: &mut Sink) -> Flow {
    after_confined(position, sink, false)
}

fn after_confined(position: &Position, sink: &mut Sink, from_boxes: bool) -> Flow {
    let layout = position.layout();
    confined::each(position, from_boxes, |pattern, closed| {
        for house in layout.houses_of_kind(layout.kind(pattern.base)).without(pattern.base) {
            offer(position, sink, Opening::Confined(pattern), closed, house, pattern.digit)?;
        }
        Continue(())
    })
}

pub fn hidden(position: &Position, sink: &mut Sink, size: usize) -> Flow {
    subset::each_hidden(position, size, |pattern| {
        for digit in position.layout().digits() - pattern.digits {
            offer(position, sink, Opening::Subset(pattern), pattern.cells, pattern.house, digit)?;
        }
        Continue(())
    })
}

/// Offers the single that appears once `digit` is kept out of `closed`, if one does.
fn offer(
    position: &Position,
    sink: &mut Sink,
    opening: Opening,
    closed: CellSet,
    house: House,
    digit: Digit,
) -> Flow {
    let places = position.places_in(house, digit);
    match (places - closed).single() {
        Some(cell) if places.intersects(closed) => {
            sink.place(Proof::Direct(Direct { opening, house, digit }), Candidate::new(cell, digit))
        }
        _ => Continue(()),
    }
}
