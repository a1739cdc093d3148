use std::ops::{Index, IndexMut};

use nonet_engine::{Candidate, Cell, Digit, DigitSet, Grid, Layout};
use serde::{Deserialize, Serialize};

use crate::Move;

/// What one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub digit: Option<Digit>,
    /// Kept under a digit, so that erasing it shows them again.
    pub notes: DigitSet,
    /// Notes that a peer's digit cleared, and that return when it goes.
    pub covered: DigitSet,
    /// Candidates known to be eliminated. A note that is merely missing means nothing.
    pub struck: DigitSet,
    pub corners: DigitSet,
    pub covered_corners: DigitSet,
    /// A colour is numbered as its key is. There are several only if two tabs coloured the cell at once.
    pub colour: DigitSet,
}

/// Saves store a layer by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layer {
    Notes,
    Covered,
    Struck,
    Corners,
    CoveredCorners,
    Colour,
}

/// One change to one cell. Sets change by difference, so that two tabs' notes in one cell both survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Digit(Cell, Option<Digit>),
    Add(Cell, Layer, DigitSet),
    Remove(Cell, Layer, DigitSet),
}

/// The givens, and all that the player has written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    squares: Vec<Square>,
}

impl Layer {
    const ALL: [Self; 6] =
        [Self::Notes, Self::Covered, Self::Struck, Self::Corners, Self::CoveredCorners, Self::Colour];
}

impl Square {
    pub(crate) fn layer(&mut self, layer: Layer) -> &mut DigitSet {
        match layer {
            Layer::Notes => &mut self.notes,
            Layer::Covered => &mut self.covered,
            Layer::Struck => &mut self.struck,
            Layer::Corners => &mut self.corners,
            Layer::CoveredCorners => &mut self.covered_corners,
            Layer::Colour => &mut self.colour,
        }
    }
}

impl Edit {
    pub fn cell(self) -> Cell {
        let (Self::Digit(cell, _) | Self::Add(cell, ..) | Self::Remove(cell, ..)) = self;
        cell
    }
}

impl Board {
    pub fn new(givens: &Grid) -> Self {
        Self { squares: givens.digits().iter().map(|&digit| Square { digit, ..Square::default() }).collect() }
    }

    pub fn grid(&self, layout: &Layout) -> Grid {
        let mut grid = Grid::empty(layout.size());
        for cell in layout.cells() {
            grid[cell] = self[cell].digit;
        }
        grid
    }

    pub(crate) fn play(&mut self, made: &Move) {
        for &edit in &made.edits {
            match edit {
                Edit::Digit(cell, digit) => self[cell].digit = digit,
                Edit::Add(cell, layer, digits) => *self[cell].layer(layer) |= digits,
                Edit::Remove(cell, layer, digits) => *self[cell].layer(layer) -= digits,
            }
        }
    }

    /// The edits that turn this board into `other`.
    pub(crate) fn edits_to(&self, other: &Self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for cell in (0..self.squares.len()).map(Cell::from_index) {
            let (mut before, mut after) = (self[cell], other[cell]);
            if before.digit != after.digit {
                edits.push(Edit::Digit(cell, after.digit));
            }
            for layer in Layer::ALL {
                let (before, after) = (*before.layer(layer), *after.layer(layer));
                if !after.is_subset(before) {
                    edits.push(Edit::Add(cell, layer, after - before));
                }
                if !before.is_subset(after) {
                    edits.push(Edit::Remove(cell, layer, before - after));
                }
            }
        }
        edits
    }

    /// The digits that neither a peer nor an elimination rules out.
    pub fn candidates(&self, layout: &Layout, cell: Cell) -> DigitSet {
        layout.digits() - self.seen_from(layout, cell) - self[cell].struck
    }

    fn seen_from(&self, layout: &Layout, cell: Cell) -> DigitSet {
        layout.peers(cell).iter().filter_map(|peer| self[peer].digit).collect()
    }

    /// Writes or erases a digit. Notes and corner marks that the old digit cleared return, and those that
    /// the new one rules out go.
    pub(crate) fn set_digit(&mut self, layout: &Layout, cell: Cell, digit: Option<Digit>) {
        if self[cell].digit == digit {
            return;
        }
        self[cell].digit = digit;
        for peer in layout.peers(cell) {
            let seen = self.seen_from(layout, peer);
            let square = &mut self[peer];
            let pairs = [
                (&mut square.notes, &mut square.covered),
                (&mut square.corners, &mut square.covered_corners),
            ];
            for (shown, covered) in pairs {
                let returning = *covered - seen;
                let going = *shown & digit.map_or(DigitSet::EMPTY, DigitSet::only);
                *shown = (*shown | returning) - going;
                *covered = (*covered | going) - returning;
            }
        }
    }

    /// Taking a note from a cell whose notes were complete is an elimination; writing it takes that back.
    pub(crate) fn toggle_note(&mut self, layout: &Layout, Candidate { cell, digit }: Candidate) {
        let candidates = self.candidates(layout, cell);
        let square = &mut self[cell];
        if !square.notes.contains(digit) {
            square.struck.remove(digit);
        } else if candidates.is_subset(square.notes) && candidates.contains(digit) {
            square.struck.insert(digit);
        }
        square.notes ^= DigitSet::only(digit);
        square.covered.remove(digit);
    }

    /// Eliminates a candidate, and writes the cell's others so that the player can see what is left.
    pub(crate) fn strike(&mut self, layout: &Layout, Candidate { cell, digit }: Candidate) {
        self[cell].struck.insert(digit);
        self[cell].corners.remove(digit);
        self.fill_notes(layout, cell);
    }

    /// Writes the cell's candidates. Those that only a peer's digit rules out come when that digit goes.
    pub(crate) fn fill_notes(&mut self, layout: &Layout, cell: Cell) {
        let notes = self.candidates(layout, cell);
        (self[cell].notes, self[cell].covered) = (notes, layout.digits() - notes - self[cell].struck);
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }
}
