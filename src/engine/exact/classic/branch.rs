//! Where to guess.

use super::board::{Board, Place};
use super::plane::{ALL, DIGITS, NONE, ONE, Plane, STRIDE, across, down, each_place, three, without_lowest};
use crate::{Cell, CellSet};

/// The cell with two candidates that has the most open peers, since a guess there settles most.
#[inline(always)]
pub fn best_place(board: &Board) -> Place {
    let one_where_any = |sets: Plane| ((sets + ALL) >> (STRIDE - 1)) & ONE;
    let (mut weights, mut pairs) = ([[NONE; 3]; 3], [[NONE; 3]; 3]);
    each_place!(|row, column| {
        let beyond_first = without_lowest(board.planes[row][column]);
        let is_open = one_where_any(beyond_first);
        let is_pair = is_open - one_where_any(beyond_first & (beyond_first - is_open));
        // A peer with two candidates counts for half as much again, since it may be solved in its turn.
        weights[row][column] = is_open + is_open + is_pair;
        pairs[row][column] = (is_pair << (STRIDE - 1)) - is_pair;
    });

    // From here on, a set's nine bits hold a sum of weights.
    let sum = |[a, b]: [Plane; 2]| a + b;
    let rows = three(|row| weights[row][0] + weights[row][1] + weights[row][2]);
    let in_box = rows[0] + rows[1] + rows[2];
    let in_box_and_row = three(|row| in_box + (sum(across(rows[row])) & ALL));
    let in_column = three(|column| sum(down(weights[0][column] + weights[1][column] + weights[2][column])));

    // A key is a score above the bits of its place, so the highest key names the best place.
    const TOP: u32 = 2 * STRIDE;
    let mut best = NONE;
    each_place!(|row, column| {
        let scores = (in_box_and_row[row] + in_column[column]) & pairs[row][column];
        let [a, b, c] = three(|stack| {
            let score = (scores << (TOP - STRIDE * stack as u32)) & Plane::splat(DIGITS << TOP);
            score | Plane::splat((row << 6 | column << 4 | stack << 2) as u32)
        });
        best = best.max(a.max(b).max(c));
    });
    let [a, b, c, _] = best.to_array();
    let key = a.max(b | 1).max(c | 2) as usize;
    if key >> TOP == 0 {
        return fewest_digits(board);
    }
    Place { row: key >> 6 & 3, column: key >> 4 & 3, stack: key >> 2 & 3, band: key & 3 }
}

/// The first open cell with fewest candidates, in a board where none has two.
#[cold]
fn fewest_digits(board: &Board) -> Place {
    let mut best = (u32::MAX, Place::of(Cell::from_index(0)));
    for place in CellSet::lowest(Cell::COUNT).iter().map(Place::of) {
        match board.digits(place).count_ones() {
            3 => return place,
            count if count > 1 && count < best.0 => best = (count, place),
            _ => {}
        }
    }
    best.1
}
