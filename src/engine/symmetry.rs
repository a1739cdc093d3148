use crate::{Candidate, Cell, Digit, Effects, Grid, Rng, Snapshot};

/// The same classic grid in disguise: digits relabelled, lines and bands reordered, and perhaps transposed. It has
/// as many solutions, and takes the same logic.
///
/// # Panics
/// If the grid is not nine by nine.
pub fn shuffled(grid: &Grid, rng: &mut Rng) -> Grid {
    Disguise::random(rng).grid(grid)
}

/// A symmetry of the classic grid.
pub struct Disguise {
    /// How far each row and each column moves a cell along the reading order.
    rows: Vec<usize>,
    columns: Vec<usize>,
    digits: [Digit; 9],
}

impl Disguise {
    pub fn random(rng: &mut Rng) -> Self {
        let [mut rows, mut columns] = [(); 2].map(|()| {
            let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            rng.shuffle(&mut bands);
            bands.iter_mut().for_each(|band| rng.shuffle(band));
            bands.concat()
        });
        let mut digits: [Digit; 9] = std::array::from_fn(Digit::from_index);
        rng.shuffle(&mut digits);
        let across = if rng.below(2) == 0 { &mut rows } else { &mut columns };
        across.iter_mut().for_each(|line| *line *= 9);
        Self { rows, columns, digits }
    }

    pub fn snapshot(&self, snapshot: &Snapshot) -> Snapshot {
        let all = |candidates: &[Candidate]| candidates.iter().map(|&each| self.candidate(each)).collect();
        Snapshot {
            progress: Effects {
                place: all(&snapshot.progress.place),
                remove: all(&snapshot.progress.remove),
            },
            notes: all(&snapshot.notes),
            ..Snapshot::from(self.grid(&snapshot.givens))
        }
    }

    fn grid(&self, grid: &Grid) -> Grid {
        assert_eq!(grid.size(), 9);
        let mut disguised = Grid::empty(9);
        for given in grid.entries().map(|given| self.candidate(given)) {
            disguised[given.cell] = Some(given.digit);
        }
        disguised
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let cell = Cell::from_index(self.rows[cell.index() / 9] + self.columns[cell.index() % 9]);
        Candidate::new(cell, self.digits[digit.index()])
    }
}
