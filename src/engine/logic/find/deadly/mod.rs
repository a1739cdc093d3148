//! Uniqueness: `loops` and `grave` find the deadly patterns, and `ways_out` what follows from each.

mod grave;
mod loops;
mod ways_out;

use super::{Flow, Sink};
use crate::logic::Technique;
use crate::{CellSet, Position};

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    match sink.technique() {
        Technique::BugPlusOne | Technique::Bug => match grave::find(position) {
            Some(pattern) => ways_out::offer(position, &pattern, sink),
            None => Flow::Continue(()),
        },
        technique => {
            loops::each(position, technique, &mut |pattern| ways_out::offer(position, pattern, sink))
        }
    }
}

/// The cells with more than two candidates.
fn crowded_cells(position: &Position) -> CellSet {
    let [mut once, mut twice, mut more] = [CellSet::EMPTY; 3];
    for places in position.layout().digits().iter().map(|digit| position.places(digit)) {
        more |= twice & places;
        twice |= once & places;
        once |= places;
    }
    more
}
