use std::ops::ControlFlow::Continue;

use super::{Flow, Sink, cells_with_candidates};
use crate::logic::proof::{Proof, Wing};
use crate::{CellSet, Position};

/// Pincers `xz` and `yz` that see a pivot of two candidates, `xy`, or of three, `xyz`.
pub fn with_pivot_of(position: &Position, sink: &mut Sink, candidates: usize) -> Flow {
    let layout = position.layout();
    let pairs = cells_with_candidates(position, 2);
    for pivot in cells_with_candidates(position, candidates) {
        let mut later = pairs & layout.peers(pivot);
        for first in later {
            later.remove(first);
            for second in later {
                let (xz, yz) = (position.candidates(first), position.candidates(second));
                let Some(digit) = (xz & yz).single() else { continue };
                if position.candidates(pivot).without(digit) == xz ^ yz {
                    let pincers = CellSet::only(first).with(second);
                    let targets = layout.shared_peers(pincers.with(pivot) & position.places(digit));
                    sink.remove(position, Proof::Wing(Wing { digit, pivot, pincers }), targets, xz & yz)?;
                }
            }
        }
    }
    Continue(())
}
