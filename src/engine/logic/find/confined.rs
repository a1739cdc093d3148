use std::ops::ControlFlow::Continue;

use super::{Flow, Sink};
use crate::logic::proof::{Confined, Proof};
use crate::{DigitSet, HouseKind, HouseSet, Position};

pub fn pointing(position: &Position, sink: &mut Sink) -> Flow {
    confined(position, sink, position.layout().houses_of_kind(HouseKind::Region))
}

pub fn claiming(position: &Position, sink: &mut Sink) -> Flow {
    let layout = position.layout();
    confined(position, sink, layout.houses() - layout.houses_of_kind(HouseKind::Region))
}

fn confined(position: &Position, sink: &mut Sink, bases: HouseSet) -> Flow {
    let layout = position.layout();
    for intersection in layout.intersections() {
        let shared = intersection.cells & position.empty_cells();
        if shared.len() < 2 {
            continue;
        }
        let [first, second] = intersection.houses;
        for (base, cover) in [(first, second), (second, first)] {
            if !bases.contains(base) {
                continue;
            }
            let (rest_of_base, targets) = (layout.cells_of(base) - shared, layout.cells_of(cover) - shared);
            for digit in layout.digits() {
                let places = position.places(digit);
                if !places.intersects(rest_of_base)
                    && places.intersects(targets)
                    && (places & shared).len() > 1
                {
                    let proof = Proof::Confined(Confined { digit, base, cover });
                    sink.remove(position, proof, targets, DigitSet::only(digit))?;
                }
            }
        }
    }
    Continue(())
}
