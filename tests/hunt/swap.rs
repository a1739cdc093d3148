//! Small changes to a puzzle, and a pool of puzzles bred by them for hardness.

use std::collections::BTreeSet;

use nonet_engine::practice::resistance;
use nonet_engine::{Grid, Layout, Position, Rng, exact};

const POOL: usize = 60;
const FEWEST_GUESSES: u64 = 6;

/// A minimal puzzle with one of `givens` moved or changed, or the same puzzle if that one cannot be.
pub fn swapped(layout: &Layout, givens: &Grid, rng: &mut Rng) -> Grid {
    let is_proper = |grid: &Grid| exact::count(layout, grid, 2) == 1;
    let mut filled: Vec<_> = givens.filled().iter().collect();
    rng.shuffle(&mut filled);
    let mut fewer = *givens;
    fewer[filled[0]] = None;

    let position = Position::new(layout, &fewer);
    let in_cell = |cell| position.candidates(cell).iter().map(move |digit| (cell, Some(digit)));
    let mut options: Vec<_> = position.empty_cells().iter().flat_map(in_cell).collect();
    options.retain(|&(cell, digit)| givens[cell] != digit);
    rng.shuffle(&mut options);
    let mut grids = options.into_iter().map(|(cell, digit)| {
        let mut grid = fewer;
        grid[cell] = digit;
        grid
    });
    let Some(mut grid) = grids.find(is_proper) else { return *givens };
    for &cell in &filled[1..] {
        let digit = grid[cell].take();
        if !is_proper(&grid) {
            grid[cell] = digit;
        }
    }
    grid
}

/// The puzzles so far of most resistance. The deepest nets themselves are too slow to steer by.
#[derive(Default)]
pub struct Pool {
    members: Vec<(usize, Grid)>,
    seen: BTreeSet<Grid>,
}

impl Pool {
    /// Says whether the puzzle is new and hard enough to be taken in.
    pub fn offer(&mut self, layout: &Layout, givens: Grid) -> bool {
        // A puzzle that takes the exact solver few guesses is not worth measuring.
        if exact::work(layout, &givens) < FEWEST_GUESSES || !self.seen.insert(givens) {
            return false;
        }
        let resistance = resistance(layout, &givens);
        let place = self.members.partition_point(|member| member.0 > resistance);
        self.members.insert(place, (resistance, givens));
        self.members.truncate(POOL);
        place < POOL
    }

    pub fn any(&self, rng: &mut Rng) -> Option<Grid> {
        (self.members.len() == POOL).then(|| self.members[rng.below(POOL)].1)
    }
}
