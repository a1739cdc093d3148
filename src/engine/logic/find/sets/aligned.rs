//! Aligned pair exclusion: a candidate of one cell that goes with no candidate of another.

use std::ops::ControlFlow::Continue;

use super::{Flow, Sink, Targets};
use crate::logic::find::cells_with_candidates;
use crate::logic::proof::{AlignedPair, Sets};
use crate::{Cell, CellSet, Digit, Position};

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    let layout = position.layout();
    let twos = cells_with_candidates(position, 2);
    let mut later = position.empty_cells() - cells_with_candidates(position, 1);
    for first in later {
        later.remove(first);
        let near = twos & layout.peers(first);
        if near.len() < 2 {
            continue;
        }
        for second in later {
            let shared = near & layout.peers(second);
            if shared.len() < 2 {
                continue;
            }
            let (mut targets, mut excluders) = (Targets::default(), CellSet::EMPTY);
            for (cell, other) in [(first, second), (second, first)] {
                for digit in position.candidates(cell) {
                    if let Some(needed) = excluders_of(position, shared, digit, cell, other) {
                        targets.0[digit.index()].insert(cell);
                        excluders |= needed;
                    }
                }
            }
            // With one excluder it is a naked pair.
            if excluders.len() >= 2 {
                targets
                    .offer(sink, || Sets::AlignedPair(AlignedPair { pair: [first, second], excluders }))?;
            }
        }
    }
    Continue(())
}

/// The cells of `shared` that leave `other` nothing if `cell` is `digit`.
fn excluders_of(
    position: &Position,
    shared: CellSet,
    digit: Digit,
    cell: Cell,
    other: Cell,
) -> Option<CellSet> {
    let options = position.candidates(other);
    if options.contains(digit) && !position.layout().peers(cell).contains(other) {
        return None;
    }
    let forced = shared & position.places(digit);
    options.without(digit).iter().map(|option| (forced & position.places(option)).first()).collect()
}
