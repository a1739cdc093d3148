use nonet_engine::{Cell, CellSet, Layout};

/// The cells that a key acts on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub cells: CellSet,
    /// The cell that was touched last, where the keyboard is. It may have been taken out of `cells`.
    pub cursor: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    First,
    Last,
}

impl Selection {
    pub fn only(cell: Cell) -> Self {
        Self { cells: CellSet::only(cell), cursor: Some(cell) }
    }

    pub fn with(self, cell: Cell) -> Self {
        Self { cells: self.cells.with(cell), cursor: Some(cell) }
    }

    pub fn toggled(self, cell: Cell) -> Self {
        Self { cells: self.cells ^ CellSet::only(cell), cursor: Some(cell) }
    }

    pub fn is_several(self) -> bool {
        self.cells.len() > 1
    }

    /// Where `motion` takes the cursor. With nothing selected, any arrow leads to the first cell.
    pub fn after(self, motion: Motion, layout: &Layout) -> Cell {
        let last = layout.size() - 1;
        let (row, column) = match (motion, self.cursor.map(|cell| layout.coordinates(cell))) {
            (Motion::Last, _) => (last, last),
            (Motion::First, _) | (_, None) => (0, 0),
            (Motion::Up, Some((row, column))) => (row.saturating_sub(1), column),
            (Motion::Down, Some((row, column))) => (last.min(row + 1), column),
            (Motion::Left, Some((row, column))) => (row, column.saturating_sub(1)),
            (Motion::Right, Some((row, column))) => (row, last.min(column + 1)),
            (Motion::RowStart, Some((row, _))) => (row, 0),
            (Motion::RowEnd, Some((row, _))) => (row, last),
        };
        layout.cell_at(row, column)
    }
}
