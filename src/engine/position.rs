use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Layout};

/// What a step of logic changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effects {
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
}

/// A solve in progress: the digits so far, and the candidates left in the empty cells.
///
/// Candidates are kept both by cell and by digit, since techniques ask both ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position<'a> {
    layout: &'a Layout,
    grid: Grid,
    givens: CellSet,
    empty: CellSet,
    candidates: [DigitSet; Cell::COUNT],
    places: [CellSet; Digit::COUNT],
}

impl<'a> Position<'a> {
    /// The start of a puzzle, with every candidate that the givens allow.
    pub fn new(layout: &'a Layout, givens: &Grid) -> Self {
        let filled = givens.filled();
        let empty = layout.cells() - filled;
        let mut places = [CellSet::EMPTY; Digit::COUNT];
        places[..layout.size()].fill(empty);
        for given in givens.entries() {
            places[given.digit.index()] -= layout.peers(given.cell);
        }
        let mut candidates = [DigitSet::EMPTY; Cell::COUNT];
        for digit in layout.digits() {
            for cell in places[digit.index()] {
                candidates[cell.index()].insert(digit);
            }
        }
        Self { layout, grid: *givens, givens: filled, empty, candidates, places }
    }

    #[inline]
    pub fn layout(&self) -> &'a Layout {
        self.layout
    }

    /// The givens and the digits placed since.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// The digits that `cell` can still take. A filled cell has none.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The empty cells that can still take `digit`.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & self.layout.cells_of(house)
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Fills an empty cell, and removes the candidates that the digit rules out.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.empty.remove(cell);
        for other in std::mem::take(&mut self.candidates[cell.index()]) {
            self.places[other.index()].remove(cell);
        }
        for peer in self.places(digit) & self.layout.peers(cell) {
            self.candidates[peer.index()].remove(digit);
        }
        self.places[digit.index()] -= self.layout.peers(cell);
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    pub fn apply(&mut self, effects: &Effects) {
        effects.remove.iter().for_each(|&candidate| self.remove(candidate));
        effects.place.iter().for_each(|&candidate| self.place(candidate));
    }
}
