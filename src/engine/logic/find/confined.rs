use std::ops::ControlFlow::Continue;

use super::{Flow, Sink};
use crate::logic::proof::{Confined, Proof};
use crate::{CellSet, DigitSet, HouseKind, Position};

pub fn pointing(position: &Position, sink: &mut Sink) -> Flow {
    removals(position, sink, true)
}

pub fn claiming(position: &Position, sink: &mut Sink) -> Flow {
    removals(position, sink, false)
}

fn removals(position: &Position, sink: &mut Sink, from_boxes: bool) -> Flow {
    each(position, from_boxes, |pattern, targets| {
        sink.remove(position, Proof::Confined(pattern), targets, DigitSet::only(pattern.digit))
    })
}

/// Visits each pattern that removes something, with the cells that it keeps its digit out of.
pub fn each(position: &Position, from_boxes: bool, mut visit: impl FnMut(Confined, CellSet) -> Flow) -> Flow {
    let layout = position.layout();
    let boxes = layout.houses_of_kind(HouseKind::Region);
    for intersection in layout.intersections() {
        let shared = intersection.cells & position.empty_cells();
        if shared.len() < 2 {
            continue;
        }
        let [first, second] = intersection.houses;
        for (base, cover) in [(first, second), (second, first)] {
            if boxes.contains(base) != from_boxes {
                continue;
            }
            let (rest_of_base, targets) = (layout.cells_of(base) - shared, layout.cells_of(cover) - shared);
            for digit in layout.digits() {
                let places = position.places(digit);
                if !places.intersects(rest_of_base)
                    && places.intersects(targets)
                    && (places & shared).len() > 1
                {
                    visit(Confined { digit, base, cover }, targets)?;
                }
            }
        }
    }
    Continue(())
}
