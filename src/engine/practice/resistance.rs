//! A quick measure by which the `hunt` command steers towards the deepest nets.

use super::candidates;
use crate::logic::singles;
use crate::{Candidate, CellSet, Grid, Layout, Level, Position};

const ROUNDS: usize = 8;

/// Each round removes all the candidates that singles refute. This sums the candidates that each round starts with.
pub fn resistance(layout: &Layout, givens: &Grid) -> usize {
    let (mut position, mut sum) = (Position::new(layout, givens), 0);
    for _ in 0..ROUNDS {
        singles::fill(&mut position, Level::Easy, layout.cells());
        sum += candidates(&position).count();
        let refuted: Vec<_> = candidates(&position).filter(|&each| is_refuted(&position, each)).collect();
        refuted.into_iter().for_each(|each| position.remove(each));
    }
    sum
}

fn is_refuted(position: &Position, candidate: Candidate) -> bool {
    let (layout, mut supposed) = (position.layout(), position.clone());
    supposed.place(candidate);
    singles::fill(&mut supposed, Level::Easy, layout.cells());
    let open: CellSet = layout.digits().iter().map(|digit| supposed.places(digit)).collect();
    open != supposed.empty_cells()
        || layout.digits().iter().any(|digit| {
            let homes = supposed.places(digit) | supposed.grid().cells_with(digit);
            layout.houses().iter().any(|house| !homes.intersects(layout.cells_of(house)))
        })
}
