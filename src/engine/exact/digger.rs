use super::classic::{self, Board, Outcome, Place};
use super::{count, random_solution};
use crate::{Cell, CellSet, Grid, Layout, Puzzle, Rng};

/// Takes givens out of a full grid while it keeps one solution.
#[derive(Clone)]
pub struct Digger<'a> {
    layout: &'a Layout,
    givens: Grid,
    solution: Grid,
    /// The same two for the classic solver, if the layout is its own.
    boards: Option<[Board; 2]>,
}

impl<'a> Digger<'a> {
    /// Starts from a random full grid, if the layout has any.
    pub fn new(layout: &'a Layout, rng: &mut Rng) -> Option<Self> {
        let board = layout.is_classic().then(|| classic::random_solution(rng));
        let solution = board.map(|board| board.solution()).or_else(|| random_solution(layout, rng))?;
        Some(Self { layout, givens: solution, solution, boards: board.map(|board| [board; 2]) })
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Takes out all of `cells` if one solution remains, and otherwise none. Says which.
    pub fn try_remove(&mut self, cells: CellSet) -> bool {
        let mut removed = CellSet::EMPTY;
        for cell in cells {
            if self.givens[cell].is_none() {
                continue;
            }
            if self.is_needed(cell) {
                self.restore(removed);
                return false;
            }
            self.toggle(cell);
            removed.insert(cell);
        }
        true
    }

    pub fn restore(&mut self, cells: CellSet) {
        for cell in cells {
            if self.givens[cell].is_none() {
                self.toggle(cell);
            }
        }
    }

    /// False only if singles and locked candidates finish the givens. It is far quicker than grading them.
    pub fn needs_more_than_singles(&self) -> bool {
        self.boards.is_none_or(|[mut givens, _]| givens.settle() != Outcome::Solved)
    }

    fn is_needed(&self, cell: Cell) -> bool {
        let quick = self
            .boards
            .as_ref()
            .map(|[givens, solution]| classic::has_rival(givens, solution, Place::of(cell)));
        quick.and_then(Result::ok).unwrap_or_else(|| {
            let mut fewer = self.givens;
            fewer[cell] = None;
            count(self.layout, &fewer, 2) > 1
        })
    }

    fn toggle(&mut self, cell: Cell) {
        self.givens[cell] = self.givens[cell].xor(self.solution[cell]);
        if let Some([givens, solution]) = &mut self.boards {
            givens.toggle_given(solution, Place::of(cell));
        }
    }
}

/// A random puzzle that needs every one of its givens, if the layout has any full grid.
pub fn minimal_puzzle(layout: &Layout, rng: &mut Rng) -> Option<Puzzle> {
    let mut digger = Digger::new(layout, rng)?;
    let mut cells: Vec<Cell> = layout.cells().iter().collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        digger.try_remove(CellSet::only(cell));
    }
    Some(Puzzle::proven(digger.givens, digger.solution))
}
