//! Why givens are no puzzle, and what would make them one.

use serde::{Deserialize, Serialize};

use crate::exact::{self, Solutions};
use crate::{Candidate, Cell, CellSet, Digit, Grid, Layout, Level, Puzzle, Rng, level_of};

/// Solutions are counted exactly up to here.
pub const MOST_COUNTED: u64 = 100_000;
/// How many orders of the open cells are tried in looking for few givens to add.
const ORDERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Diagnosis {
    NoSolution {
        /// Givens that contradict each other, and would not if any one were left out.
        culprits: CellSet,
        /// Every change to one cell that leaves exactly one solution.
        corrections: Vec<(Cell, Option<Digit>)>,
    },
    Proper(Puzzle),
    Several {
        /// None if there are more than [`MOST_COUNTED`].
        count: Option<u64>,
        /// The cells on which the solutions differ.
        open: CellSet,
        /// In reading order.
        first: Grid,
    },
}

pub fn diagnose(layout: &Layout, givens: &Grid) -> Diagnosis {
    match exact::solutions(layout, givens) {
        Solutions::One(solution) => Diagnosis::Proper(Puzzle::proven(*givens, solution)),
        Solutions::None => {
            let culprits = culprits(layout, givens);
            Diagnosis::NoSolution { culprits, corrections: corrections(layout, givens, culprits) }
        }
        Solutions::Several => {
            let first = exact::first_solution(layout, givens).expect("there are several");
            let count =
                Some(exact::count(layout, givens, MOST_COUNTED + 1)).filter(|&count| count <= MOST_COUNTED);
            Diagnosis::Several { count, open: open_cells(layout, givens, &first), first }
        }
    }
}

/// The givens with a few more, so that only their first solution is left. Of the ways tried, this is the one that
/// adds fewest among those that are no harder than medium, or else among the easiest.
pub fn complete(layout: &Layout, givens: &Grid) -> Option<Grid> {
    let solution = exact::first_solution(layout, givens)?;
    let (mut open, mut rng) = (Vec::from_iter(open_cells(layout, givens, &solution)), Rng::new(0));
    let attempt = |_| {
        rng.shuffle(&mut open);
        let mut grid = *givens;
        open.iter().for_each(|&cell| grid[cell] = solution[cell]);
        for &cell in &open {
            if exact::count(layout, &with(&grid, cell, None), 2) == 1 {
                grid[cell] = None;
            }
        }
        grid
    };
    let cost = |grid: &Grid| {
        (level_of(layout, &Puzzle::proven(*grid, solution)).max(Level::Medium), grid.filled().len())
    };
    (0..ORDERS).map(attempt).min_by_key(cost)
}

fn with(grid: &Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    let mut changed = *grid;
    changed[cell] = digit;
    changed
}

fn is_solvable(layout: &Layout, grid: &Grid) -> bool {
    exact::count(layout, grid, 1) > 0
}

/// Drops each given that the contradiction can do without. Those that clash outright are the plainest to see, so
/// the others are dropped first.
fn culprits(layout: &Layout, givens: &Grid) -> CellSet {
    let (mut kept, clashing) = (*givens, layout.conflicts(givens));
    for cell in (givens.filled() - clashing).iter().chain(clashing) {
        if !is_solvable(layout, &with(&kept, cell, None)) {
            kept[cell] = None;
        }
    }
    kept.filled()
}

/// A change anywhere else would leave the culprits to contradict each other.
fn corrections(layout: &Layout, givens: &Grid, culprits: CellSet) -> Vec<(Cell, Option<Digit>)> {
    let changes = culprits
        .iter()
        .flat_map(|cell| layout.digits().iter().map(Some).chain([None]).map(move |digit| (cell, digit)));
    changes.filter(|&(cell, digit)| exact::count(layout, &with(givens, cell, digit), 2) == 1).collect()
}

fn open_cells(layout: &Layout, givens: &Grid, solution: &Grid) -> CellSet {
    let differs = |&Candidate { cell, digit }: &Candidate| {
        givens[cell].is_none()
            && layout
                .digits()
                .without(digit)
                .iter()
                .any(|other| is_solvable(layout, &with(givens, cell, Some(other))))
    };
    solution.entries().filter(differs).map(|entry| entry.cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate;

    fn puzzles(layout: &Layout) -> impl Iterator<Item = (Puzzle, Rng)> {
        (0..30).map(|seed| (generate(layout, Level::Medium, seed).unwrap(), Rng::new(seed)))
    }

    fn any_given(grid: &Grid, rng: &mut Rng) -> Cell {
        grid.filled().iter().nth(rng.below(grid.filled().len())).unwrap()
    }

    #[test]
    fn a_mistyped_given_is_among_minimal_culprits_and_its_correction_is_offered() {
        let (layout, mut unsolvable) = (Layout::classic(), 0);
        for (puzzle, mut rng) in puzzles(&layout) {
            let cell = any_given(puzzle.givens(), &mut rng);
            let mistyped = with(puzzle.givens(), cell, Some(Digit::from_index(rng.below(9))));
            let Diagnosis::NoSolution { culprits, corrections } = diagnose(&layout, &mistyped) else {
                continue;
            };
            unsolvable += 1;
            let alone =
                (mistyped.filled() - culprits).iter().fold(mistyped, |grid, cell| with(&grid, cell, None));
            assert!(!is_solvable(&layout, &alone));
            assert!(culprits.iter().all(|cell| is_solvable(&layout, &with(&alone, cell, None))));
            assert!(layout.conflicts(&mistyped).is_empty() || culprits.len() == 2);
            assert!(corrections.contains(&(cell, puzzle.givens()[cell])));
            assert!(
                corrections
                    .iter()
                    .all(|&(cell, digit)| Puzzle::new(&layout, with(&mistyped, cell, digit)).is_ok())
            );
        }
        assert!(unsolvable > 15);
    }

    #[test]
    fn completing_keeps_the_givens_and_adds_only_what_is_needed() {
        let layout = Layout::classic();
        for (puzzle, mut rng) in puzzles(&layout).take(8) {
            let sparse =
                (0..5).fold(*puzzle.givens(), |grid, _| with(&grid, any_given(&grid, &mut rng), None));
            let Diagnosis::Several { open, first, .. } = diagnose(&layout, &sparse) else {
                panic!("{sparse}")
            };
            let completed = complete(&layout, &sparse).unwrap();
            let added = completed.filled() - sparse.filled();
            assert_eq!(Puzzle::new(&layout, completed).unwrap().solution(), &first);
            assert!(sparse.filled().is_subset(completed.filled()) && added.is_subset(open));
            assert!(added.iter().all(|cell| exact::count(&layout, &with(&completed, cell, None), 2) == 2));
        }
    }

    #[test]
    fn the_open_cells_are_those_of_a_rectangle_that_can_be_swapped() {
        let layout = Layout::new(crate::Rules::boxed(2, 2)).unwrap();
        let Diagnosis::Several { count, open, .. } =
            diagnose(&layout, &Grid::from_line("..343412..434321", 4).unwrap())
        else {
            panic!()
        };
        assert_eq!((count, Vec::from_iter(open.iter().map(Cell::index))), (Some(2), vec![0, 1, 8, 9]));
        let classic = Layout::classic();
        assert!(
            matches!(diagnose(&classic, &Grid::empty(9)), Diagnosis::Several { count: None, open, .. } if open == classic.cells())
        );
    }
}
