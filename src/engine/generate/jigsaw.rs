//! Draws a jigsaw's regions, by letting the usual boxes trade cells with their neighbours.

use super::shape::{border, is_connected, perimeter, span};
use crate::{Cell, CellSet, Rng, Rules};

/// The trades to try before looking at the result. They leave little trace of the boxes.
const TRADES: usize = 400;

/// A box has an outline of 12, and a snake of nine cells one of 20.
const LONGEST_OUTLINE: usize = 16;
const WIDEST_SPAN: usize = 5;

/// Compact regions, none of them square, that look the same after a half turn. They may admit no full grid.
pub fn rules(rng: &mut Rng) -> Rules {
    let mut rules = Rules::classic();
    while rules.regions.iter().any(|&region| span(region) == 3) {
        for _ in 0..TRADES {
            if let Some(traded) = trade(&rules.regions, rng) {
                rules.regions = traded;
            }
        }
    }
    rules.regions.sort_unstable_by_key(|region| region.first());
    rules
}

/// Two regions exchange a cell each, and so do their images under a half turn, if all stay in good shape.
fn trade(regions: &[CellSet], rng: &mut Rng) -> Option<Vec<CellSet>> {
    let one = regions[rng.below(regions.len())];
    let taken = rng.pick(border(one))?;
    let other = *regions.iter().find(|region| region.contains(taken))?;
    let given = rng.pick(border(other) & one)?;

    let turned = |cell: Cell| Cell::from_index(Cell::COUNT - 1 - cell.index());
    let pairs = [[taken, given], [taken, given].map(turned)].map(CellSet::from_iter);
    if pairs[0].intersects(pairs[1]) {
        return None;
    }
    let after_trade = |&region: &CellSet| {
        let moved: CellSet = pairs.into_iter().filter(|pair| pair.intersects(region)).collect();
        (moved.is_empty() || is_shapely(region ^ moved)).then_some(region ^ moved)
    };
    regions.iter().map(after_trade).collect()
}

fn is_shapely(region: CellSet) -> bool {
    perimeter(region) <= LONGEST_OUTLINE && span(region) <= WIDEST_SPAN && is_connected(region)
}
