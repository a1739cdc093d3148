//! What a puzzle of each level should look like, beyond the techniques that it needs.

use crate::{CellSet, Grid, Layout, Level};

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
            Level::Medium => (0, 30, 1, 6),
            Level::Hard => (0, 28, 1, 5),
            Level::Expert | Level::Master | Level::Extreme => (0, 30, 0, 6),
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

/// The cells of each digit in a solution.
pub fn cells_by_digit(layout: &Layout, solution: &Grid) -> Vec<CellSet> {
    layout.digits().iter().map(|digit| solution.cells_with(digit)).collect()
}

/// How many givens each house and each digit has.
fn shares(layout: &Layout, digits: &[CellSet], givens: CellSet) -> impl Iterator<Item = usize> {
    let houses = layout.houses().iter().map(|house| layout.cells_of(house));
    houses.chain(digits.iter().copied()).map(move |cells| (cells & givens).len())
}
