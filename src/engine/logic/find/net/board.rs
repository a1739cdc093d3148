//! Singles and cage sums taken in bulk with no reasons kept, to learn quickly where a supposition leads.

use super::{Places, places};
use crate::logic::find::cage;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, HouseSet, Layout, Position};

/// A position with no single left to take, and no cage to narrow. A change that would empty a truth gives `None`.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub layout: &'a Layout,
    pub places: Places,
    pub empty: CellSet,
    grid: Grid,
    /// For each digit, the houses that do not have it yet.
    lacking: [HouseSet; Digit::COUNT],
}

impl<'a> Board<'a> {
    pub fn new(position: &Position<'a>) -> Option<Self> {
        let layout = position.layout();
        let mut lacking = [layout.houses(); Digit::COUNT];
        for entry in position.grid().entries() {
            lacking[entry.digit.index()] -= layout.houses_of(entry.cell);
        }
        let board = Self {
            layout,
            places: places(position),
            empty: position.empty_cells(),
            grid: *position.grid(),
            lacking,
        };
        board.settled([CellSet::EMPTY; Digit::COUNT], layout.digits())
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.places[digit.index()].contains(cell)
    }

    pub fn count(&self) -> usize {
        self.places.iter().map(|cells| cells.len()).sum()
    }

    pub fn placing(&self, candidate: Candidate) -> Option<Self> {
        let mut board = *self;
        board.place(candidate);
        board.settled(self.places, DigitSet::EMPTY)
    }

    pub fn removing(&self, Candidate { cell, digit }: Candidate) -> Option<Self> {
        let mut board = *self;
        board.places[digit.index()].remove(cell);
        board.settled(self.places, DigitSet::EMPTY)
    }

    /// The fewest candidates of any truth that `candidate` belongs to.
    pub fn fewest_rivals(&self, Candidate { cell, digit }: Candidate) -> usize {
        let in_cell = self.places.iter().filter(|cells| cells.contains(cell)).count();
        let in_house = |house| (self.places[digit.index()] & self.layout.cells_of(house)).len();
        self.layout.houses_of(cell).iter().map(in_house).fold(in_cell, usize::min)
    }

    #[inline]
    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.places.iter_mut().for_each(|cells| cells.remove(cell));
        self.empty.remove(cell);
        self.grid[cell] = Some(digit);
        self.places[digit.index()] -= self.layout.peers(cell);
        self.lacking[digit.index()] -= self.layout.houses_of(cell);
    }

    /// Takes every single. A digit whose places are as in `scanned` has no hidden one, unless it is `unscanned`.
    fn settled(mut self, mut scanned: Places, mut unscanned: DigitSet) -> Option<Self> {
        let mut fitted = scanned;
        loop {
            while self.take_naked_singles()? {}
            let before = self.empty;
            for digit in self.layout.digits() {
                if self.places[digit.index()] != scanned[digit.index()] || unscanned.contains(digit) {
                    scanned[digit.index()] = self.places[digit.index()];
                    self.take_hidden_singles(digit)?;
                }
            }
            unscanned = DigitSet::EMPTY;
            if self.empty == before && !self.fit_cages(&mut fitted)? {
                return Some(self);
            }
        }
    }

    /// Narrows each cage that has changed since `fitted`, and says whether that removed anything.
    fn fit_cages(&mut self, fitted: &mut Places) -> Option<bool> {
        if self.layout.cages().is_empty() {
            return Some(false);
        }
        let changed: CellSet = self.places.iter().zip(&*fitted).map(|(&now, &then)| now ^ then).collect();
        let before = *self;
        for &cage in self.layout.cages().iter().filter(|cage| cage.cells.intersects(changed)) {
            for (cell, usable) in cage::usable(cage, |cell| before.digits(cell)) {
                usable.first()?;
                (self.layout.digits() - usable)
                    .iter()
                    .for_each(|digit| self.places[digit.index()].remove(cell));
            }
        }
        *fitted = self.places;
        Some(self.places != before.places)
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        let open =
            || self.layout.digits().iter().filter(|&digit| self.has(Candidate::new(cell, digit))).collect();
        self.grid[cell].map_or_else(open, DigitSet::only)
    }

    /// Says whether there were any.
    #[inline]
    fn take_naked_singles(&mut self) -> Option<bool> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for cells in self.places {
            twice |= once & cells;
            once |= cells;
        }
        let singles = once - twice;
        if !singles.is_empty() {
            for digit in self.layout.digits() {
                while let Some(cell) = (self.places[digit.index()] & singles).first() {
                    self.place(Candidate::new(cell, digit));
                }
            }
        }
        self.empty.is_subset(once).then_some(!singles.is_empty())
    }

    #[inline]
    fn take_hidden_singles(&mut self, digit: Digit) -> Option<()> {
        for house in self.lacking[digit.index()] {
            let cells = self.places[digit.index()] & self.layout.cells_of(house);
            if let Some(cell) = cells.single() {
                self.place(Candidate::new(cell, digit));
            } else if cells.is_empty() && self.lacking[digit.index()].contains(house) {
                return None;
            }
        }
        Some(())
    }
}
