//! What a puzzle of each level should look like, beyond the techniques that it needs.

use std::ops::Range;

use crate::effort::{Trail, Visibility};
use crate::{Cell, CellSet, Grid, Layout, Level};

/// Bounds on the givens.
pub struct Style {
    fewest: usize,
    most: usize,
    /// In each house, and of each digit.
    fewest_each: usize,
    most_each: usize,
}

impl Style {
    pub fn new(layout: &Layout, level: Level) -> Self {
        // For nine by nine. Other sizes keep the proportions.
        let (fewest, most, fewest_each, most_each) = match level {
            Level::Beginner => (38, 41, 3, 6),
            Level::Easy => (30, 34, 2, 6),
            Level::Medium => (0, 33, 1, 6),
            Level::Hard | Level::Expert | Level::Master | Level::Extreme => (0, 30, 1, 6),
        };
        let size = layout.size();
        Self {
            fewest: fewest * size * size / 81,
            most: (most * size * size).div_ceil(81),
            fewest_each: fewest_each * size / 9,
            most_each: (most_each * size).div_ceil(9),
        }
    }

    /// Whether too many givens are gone, overall or from some house or digit.
    pub fn is_bare(&self, layout: &Layout, digits: &[CellSet], givens: CellSet) -> bool {
        givens.len() < self.fewest || shares(layout, digits, givens).any(|count| count < self.fewest_each)
    }

    /// Whether too many remain.
    pub fn is_crowded(&self, layout: &Layout, digits: &[CellSet], givens: CellSet) -> bool {
        givens.len() > self.most || shares(layout, digits, givens).any(|count| count > self.most_each)
    }
}

/// Whether the trail that `follow` gives, in some number of orders, is about as long as the level's should be.
pub fn suits_effort(layout: &Layout, level: Level, follow: impl FnOnce(u64) -> Trail) -> bool {
    /// Enough orders of play to tell.
    const ORDERS: u64 = 6;
    search_band(layout, level).is_none_or(|band| band.contains(&follow(ORDERS).search(Visibility::FITTED)))
}

/// The effort that suits a level of the classic grid, as the cells that a person searches. The bounds make each
/// level take about half as long again as the one below. None means that the techniques alone see to that.
fn search_band(layout: &Layout, level: Level) -> Option<Range<f32>> {
    // The same in seconds stands beside each.
    layout.is_classic().then_some(match level {
        Level::Beginner => 75.0..200.0,  // 145 to 250
        Level::Easy => 130.0..330.0,     // 200 to 335
        Level::Medium => 370.0..860.0,   // 355 to 570
        Level::Hard => 780.0..1800.0,    // 540 to 865
        Level::Expert => 1500.0..4000.0, // 780 to 1,350
        Level::Master => 2900.0..8000.0, // 1,130 to 1,990
        Level::Extreme => return None,
    })
}

/// The cells of each digit in a solution.
pub fn cells_by_digit(layout: &Layout, solution: &Grid) -> Vec<CellSet> {
    layout.digits().iter().map(|digit| solution.cells_with(digit)).collect()
}

/// How many givens each house and each digit has.
fn shares(layout: &Layout, digits: &[CellSet], givens: CellSet) -> impl Iterator<Item = usize> {
    let houses = layout.houses().iter().map(|house| layout.cells_of(house));
    houses.chain(digits.iter().copied()).map(move |cells| (cells & givens).len())
}

/// Each cell with the one that a half turn takes it to.
pub fn symmetric_pairs(layout: &Layout) -> Vec<CellSet> {
    let last = layout.size() - 1;
    let pair = |cell: Cell| {
        let (row, column) = layout.coordinates(cell);
        let opposite = layout.cell_at(last - row, last - column);
        (cell <= opposite).then(|| CellSet::only(cell).with(opposite))
    };
    layout.cells().iter().filter_map(pair).collect()
}
