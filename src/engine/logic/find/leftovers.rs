use std::ops::ControlFlow::Continue;

use super::{Flow, Sink, bands, digits_in};
use crate::logic::proof::{Leftovers, Proof};
use crate::{HouseKind, HouseSet, Position};

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    /// On each side. More seldom lack a digit, and are hard to see.
    const MOST_CELLS: usize = 4;
    let layout = position.layout();
    for lines in bands(layout, 1..=layout.size() - 1) {
        let band = layout.cells_in(lines);
        let is_mostly_inside = |&region: &_| 2 * (layout.cells_of(region) & band).len() > layout.size();
        let regions: HouseSet =
            layout.houses_of_kind(HouseKind::Region).iter().filter(is_mostly_inside).collect();
        let pieces = layout.cells_in(regions);
        if regions.len() != lines.len() || (band - pieces).len() > MOST_CELLS {
            continue;
        }
        for (narrows_lines, narrowed, other) in [(true, band, pieces), (false, pieces, band)] {
            let source = other - narrowed;
            let possible =
                digits_in(position, source) | source.iter().map(|cell| position.candidates(cell)).collect();
            let proof = Proof::Leftovers(Leftovers { lines, regions, narrows_lines });
            sink.remove(position, proof, narrowed - other, layout.digits() - possible)?;
        }
    }
    Continue(())
}
