//! What may follow a grid and belong to it: its solution, a player's moves, or its later state.

use super::squares::{self, Square};
use super::{Entry, Fault, SIDE};
use crate::{Candidate, Cell, DigitSet, Grid, Snapshot};

/// A move as Simple Sudoku records it.
#[derive(Clone, Copy)]
pub enum Move {
    Place(Candidate),
    Remove(Candidate),
}

/// The last puzzle in rows, while more of it may come.
pub struct Pending {
    pub puzzle: Entry,
    /// A grid that only adds digits. It is progress if candidates come next, and else a puzzle of its own.
    pub fuller: Option<Entry>,
}

impl Pending {
    /// Takes in a grid that belongs to the puzzle, and gives back one that does not.
    pub fn absorb(&mut self, next: Entry) -> Option<Entry> {
        let known = self.fuller.as_ref().unwrap_or(&self.puzzle).snapshot.grid();
        let (grid, is_bare) = (next.snapshot.grid(), self.puzzle.snapshot.is_untouched());
        if !keeps(&grid, &known) {
            return Some(next);
        }
        if next.snapshot.is_untouched() && grid != known {
            if grid.is_full() {
                return None;
            }
            if is_bare && self.fuller.is_none() {
                self.fuller = Some(next);
                return None;
            }
        } else if is_bare && !next.snapshot.notes.is_empty() && next.snapshot.progress.place.is_empty() {
            let filled = self.fuller.take().map_or(grid, |fuller| fuller.snapshot.givens);
            self.puzzle.snapshot = joined(&self.puzzle.snapshot.givens, &filled, &next.snapshot);
            return None;
        }
        Some(next)
    }

    /// Takes in the givens and placed digits that SadMan Sudoku writes under `[State]`.
    pub fn restore(&mut self, state: &Grid) -> Result<(), Fault> {
        let Snapshot { givens, progress, .. } = &mut self.puzzle.snapshot;
        if !keeps(state, givens) {
            return Err(Fault::Progress);
        }
        progress.place = state.entries().filter(|entry| givens[entry.cell].is_none()).collect();
        Ok(())
    }

    pub fn play(&mut self, made: Move) -> Result<(), Fault> {
        let Snapshot { givens, progress, notes, .. } = &mut self.puzzle.snapshot;
        let (Move::Place(candidate) | Move::Remove(candidate)) = made;
        if givens.size() != SIDE || givens[candidate.cell].is_some() {
            return Err(Fault::Progress);
        }
        let (list, replaced): (_, &dyn Fn(&Candidate) -> bool) = match made {
            Move::Place(_) => (&mut progress.place, &|other| other.cell == candidate.cell),
            Move::Remove(_) => (&mut progress.remove, &|other| *other == candidate),
        };
        notes.retain(|other| !replaced(other));
        list.retain(|other| !replaced(other));
        list.insert(list.partition_point(|other| *other < candidate), candidate);
        Ok(())
    }
}

fn keeps(later: &Grid, earlier: &Grid) -> bool {
    later.size() == earlier.size() && earlier.entries().all(|entry| later[entry.cell] == Some(entry.digit))
}

/// One game from three views of it. A lone digit that only the candidate grid has is a last candidate.
fn joined(givens: &Grid, filled: &Grid, candidates: &Snapshot) -> Snapshot {
    squares::with_candidates(&std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let notes = candidates.notes.iter().filter(|note| note.cell == cell).map(|note| note.digit);
        let notes: DigitSet = notes.chain(candidates.givens[cell]).collect();
        Square::new(filled[cell], givens[cell].is_some(), notes)
    }))
}
