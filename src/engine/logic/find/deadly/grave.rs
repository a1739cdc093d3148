//! The bivalue universal grave that a position is a few candidates away from.

use super::crowded_cells;
use crate::logic::proof::DeadlyPattern;
use crate::{Candidate, Position};

pub fn find(position: &Position) -> Option<DeadlyPattern> {
    let layout = position.layout();
    let roof = crowded_cells(position);
    // Every way out needs a cell that sees the whole roof, or a house that holds it.
    if roof.is_empty() || (layout.shared_peers(roof).is_empty() && layout.shared_houses(roof).is_empty()) {
        return None;
    }
    let house_digits =
        || layout.houses().iter().flat_map(|house| layout.digits().iter().map(move |digit| (house, digit)));
    let mut grave = position.clone();
    let mut extras = Vec::new();
    for (house, digit) in house_digits() {
        let places = position.places_in(house, digit);
        if matches!(places.len(), 0 | 2) {
            continue;
        }
        let suspects = places & roof;
        if suspects.is_empty() {
            return None;
        }
        // Where there are several suspects, another of their houses tells them apart.
        if let Some(extra) = suspects.single().map(|cell| Candidate::new(cell, digit))
            && grave.has(extra)
        {
            grave.remove(extra);
            extras.push(extra);
        }
    }
    let is_grave = grave.empty_cells().iter().all(|cell| grave.candidates(cell).len() == 2)
        && house_digits().all(|(house, digit)| matches!(grave.places_in(house, digit).len(), 0 | 2));
    is_grave.then_some(DeadlyPattern::Grave { extras })
}
