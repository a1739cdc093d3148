//! Sets of cells as shapes on the nine by nine grid.

use crate::{Cell, CellSet};

pub const SIDE: usize = 9;

/// The cells that share an edge with each cell.
static NEIGHBOURS: [CellSet; Cell::COUNT] = {
    let mut table = [CellSet::EMPTY; Cell::COUNT];
    let mut index = 0;
    while index < 2 * Cell::COUNT {
        let (cell, is_across) = (index / 2, index % 2 == 0);
        let next = cell + if is_across { 1 } else { SIDE };
        if next < Cell::COUNT && !(is_across && next % SIDE == 0) {
            table[cell] = table[cell].with(Cell::from_index(next));
            table[next] = table[next].with(Cell::from_index(cell));
        }
        index += 1;
    }
    table
};

/// The cells outside a shape that share an edge with it.
pub fn border(shape: CellSet) -> CellSet {
    shape.iter().map(|cell| NEIGHBOURS[cell.index()]).collect::<CellSet>() - shape
}

pub fn is_connected(shape: CellSet) -> bool {
    let mut reached: CellSet = shape.first().into_iter().collect();
    while let further = border(reached) & shape
        && !further.is_empty()
    {
        reached |= further;
    }
    reached == shape
}

/// The length of a shape's outline.
pub fn perimeter(shape: CellSet) -> usize {
    shape.iter().map(|cell| 4 - (NEIGHBOURS[cell.index()] & shape).len()).sum()
}

/// The greater of a shape's width and height.
pub fn span(shape: CellSet) -> usize {
    let lines = |line_of: fn(usize) -> usize| {
        shape.iter().fold(0u16, |lines, cell| lines | 1 << line_of(cell.index())).count_ones() as usize
    };
    lines(|index| index / SIDE).max(lines(|index| index % SIDE))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(indexes: &[usize]) -> CellSet {
        indexes.iter().copied().map(Cell::from_index).collect()
    }

    #[test]
    fn shapes_meet_only_along_edges() {
        assert_eq!(border(cells(&[8, 80])), cells(&[7, 17, 71, 79]));
        assert!(is_connected(cells(&[0, 1, 10, 19])));
        assert!(!is_connected(cells(&[0, 10])) && !is_connected(cells(&[8, 9])));
        assert_eq!((perimeter(cells(&[0, 1, 9, 10, 19])), span(cells(&[0, 1, 9, 10, 19]))), (10, 3));
    }
}
