use std::ops::ControlFlow::Continue;

use super::groups::tight_groups;
use super::{Flow, Sink};
use crate::HouseKind::{Column, Row};
use crate::logic::proof::{Fish, Proof};
use crate::{CellSet, DigitSet, HouseSet, Position};

/// Rows covered by as many columns, or columns by rows.
pub fn basic(position: &Position, sink: &mut Sink, size: usize) -> Flow {
    let layout = position.layout();
    let cells_of = |houses: HouseSet| houses.iter().map(|house| layout.cells_of(house)).collect::<CellSet>();
    for digit in layout.digits() {
        // Two places in each line of the base, and one to remove.
        if position.places(digit).len() <= 2 * size {
            continue;
        }
        for (along, across) in [(Row, Column), (Column, Row)] {
            let crossing = layout.houses_of_kind(across);
            let lines = layout.houses_of_kind(along).iter().map(|line| {
                let houses: HouseSet =
                    position.places_in(line, digit).iter().map(|cell| layout.houses_of(cell)).collect();
                (HouseSet::only(line), houses & crossing)
            });
            tight_groups(lines, size, HouseSet::len, |base, cover| {
                let proof = Proof::Fish(Fish { digit, base, cover });
                sink.remove(position, proof, cells_of(cover) - cells_of(base), DigitSet::only(digit))
            })?;
        }
    }
    Continue(())
}

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    match sink.technique() {
        crate::Technique::XWing => basic(position, sink, 2),
        crate::Technique::Swordfish => basic(position, sink, 3),
        crate::Technique::Jellyfish => basic(position, sink, 4),
        _ => Flow::Continue(()),
    }
}
