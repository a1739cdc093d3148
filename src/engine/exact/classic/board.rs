//! The candidates of a classic grid, and what follows from them without guessing.
//!
//! A board is nine [`Plane`]s, one for each place in a box. Here the cells marked `a` are `planes[0][0]`, and
//! those marked `b` are `planes[1][2]`:
//!
//! ```text
//!  a . . │ a . . │ a . .
//!  . . b │ . . b │ . . b     and the same in the other two bands
//!  . . . │ . . . │ . . .
//! ```
//!
//! So whatever concerns one box needs no data moved: an OR of three planes gives the digits of a *triad*, the three
//! cells that a box shares with a line, for every box and digit at once. Reasoning about lines then touches only
//! those six planes of triads. Working on triads is an idea from the band solvers of zhouyundong and others, and
//! from Tom Dillon's tdoku.

use super::plane::{
    ALL, DIGITS, GUARD, NONE, ONE, Plane, STRIDE, across, down, each_place, three, where_any, without_lowest,
};
use crate::{Cell, Digit, Grid};

#[derive(Clone, Copy)]
pub struct Board {
    pub planes: [[Plane; 3]; 3],
}

/// Where a cell's digits are.
#[derive(Clone, Copy)]
pub struct Place {
    pub row: usize,
    pub column: usize,
    pub band: usize,
    pub stack: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Contradiction,
    Solved,
    /// Only a guess will get further. A contradiction may be one pass away.
    Stuck,
}

impl Place {
    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        Self { row: row % 3, column: column % 3, band: row / 3, stack: column / 3 }
    }

    #[inline(always)]
    fn cell(self) -> Cell {
        Cell::from_index((self.band * 3 + self.row) * 9 + self.stack * 3 + self.column)
    }
}

impl Board {
    /// One candidate in each filled cell, and all nine in the others.
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        /// By digit, or 0 for a blank. Sixteen entries spare a bounds check, as a table spares a branch.
        const SETS: [u32; 16] = [DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut planes = [[NONE; 3]; 3];
        each_place!(|row, column| {
            let set = |band, stack| {
                let digit = grid[Place { row, column, band, stack }.cell()].map_or(0, Digit::get);
                SETS[usize::from(digit) % SETS.len()] << (STRIDE * stack as u32)
            };
            let [a, b, c] = three(|band| set(band, 0) | set(band, 1) | set(band, 2));
            planes[row][column] = Plane::from_array([a, b, c, 0]);
        });
        Self { planes }
    }

    /// The grid of a solved board.
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::empty(Digit::COUNT);
        each_place!(|row, column| {
            for (band, stack) in (0..9).map(|index| (index / 3, index % 3)) {
                let place = Place { row, column, band, stack };
                grid[place.cell()] = Digit::new(self.digits(place).trailing_zeros() as u8 + 1);
            }
        });
        grid
    }

    /// Bit 0 is the digit 1.
    #[inline(always)]
    pub fn digits(&self, Place { row, column, band, stack }: Place) -> u32 {
        self.planes[row][column].as_array()[band] >> (STRIDE * stack as u32) & DIGITS
    }

    /// Adds those of `digits` that the cell lacks, and removes those that it has.
    #[inline(always)]
    pub fn toggle(&mut self, Place { row, column, band, stack }: Place, digits: u32) {
        // Writing one lane in memory would stall the next load of the whole plane.
        const BANDS: [Plane; 3] = [
            Plane::from_array([!0, 0, 0, 0]),
            Plane::from_array([0, !0, 0, 0]),
            Plane::from_array([0, 0, !0, 0]),
        ];
        self.planes[row][column] ^= Plane::splat(digits << (STRIDE * stack as u32)) & BANDS[band];
    }

    /// Takes each solved cell's digit from the rest of its box, which saves a new board one pass of `settle`.
    #[inline(always)]
    pub fn clear_boxes(&mut self) {
        let (mut open, mut solved) = ([[NONE; 3]; 3], NONE);
        each_place!(|row, column| {
            open[row][column] = where_any(without_lowest(self.planes[row][column]));
            solved |= self.planes[row][column] & !open[row][column];
        });
        self.clear(solved, &open);
    }

    #[inline(always)]
    fn clear(&mut self, solved: Plane, open: &[[Plane; 3]; 3]) {
        each_place!(|row, column| { self.planes[row][column] &= !(solved & open[row][column]) });
    }

    /// Applies singles and locked candidates in passes, each over the whole grid and with no branch inside, until a
    /// pass solves no cell.
    #[inline(always)]
    pub fn settle(&mut self) -> Outcome {
        let (mut solved_before, mut any_open) = (NONE, ALL);
        loop {
            let cells = &mut self.planes;
            let rows = viable(three(|row| cells[row][0] | cells[row][1] | cells[row][2]), across);
            let columns =
                viable(three(|column| cells[0][column] | cells[1][column] | cells[2][column]), down);
            let (other_rows, other_columns) = (others(rows), others(columns));
            if (rows[0] | other_rows[0]) & (columns[0] | other_columns[0]) != ALL {
                return Outcome::Contradiction;
            }
            if any_open == NONE {
                return Outcome::Solved;
            }

            let (mut open, mut solved, mut borrows) = ([[NONE; 3]; 3], NONE, NONE);
            any_open = NONE;
            each_place!(|row, column| {
                let digits = cells[row][column] & rows[row] & columns[column];
                // With only viable triads left, a line's hidden single is its box's too.
                let hidden = digits & !(other_rows[row] | other_columns[column]);
                let digits = hidden | (digits & !where_any(hidden));
                borrows |= digits - ONE;
                open[row][column] = where_any(without_lowest(digits));
                any_open |= open[row][column];
                solved |= digits & !open[row][column];
                cells[row][column] = digits;
            });
            if borrows & GUARD != NONE {
                return Outcome::Contradiction;
            }
            // The next pass takes a solved digit on from its box to its lines.
            self.clear(solved, &open);
            if solved == solved_before && any_open != NONE {
                return Outcome::Stuck;
            }
            solved_before = solved;
        }
    }
}

/// A digit takes one triad from each line and each box of a band or stack. So it can stay in a triad only if the
/// other two lines can take it in the other two boxes, one way round or the other.
#[inline(always)]
fn viable(triads: [Plane; 3], neighbours: impl Fn(Plane) -> [Plane; 2]) -> [Plane; 3] {
    let beside = three(|line| neighbours(triads[line]));
    three(|line| {
        let (next, last) = (beside[(line + 1) % 3], beside[(line + 2) % 3]);
        triads[line] & ((next[0] & last[1]) | (next[1] & last[0]))
    })
}

/// For each line, the digits of the box's other two.
#[inline(always)]
fn others([a, b, c]: [Plane; 3]) -> [Plane; 3] {
    [b | c, a | c, a | b]
}
