//! Resolves what the player means into the edits that a move records.

use nonet_engine::{Candidate, Cell, CellSet, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use crate::board::Edit;
use crate::{Board, Game, Remedy};

/// One step of undo. It records its edits, so that no later change of settings can alter a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub kind: MoveKind,
    pub(crate) edits: Vec<Edit>,
}

/// Saves store a kind by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveKind {
    Digit,
    Note,
    Erase,
    Hint,
    RevealCell,
    ShowSolution,
    Restart,
}

impl Move {
    /// The digits that the move writes.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> {
        self.edits.iter().filter_map(|&edit| match edit {
            Edit::Digit(cell, Some(digit)) => Some(Candidate::new(cell, digit)),
            _ => None,
        })
    }

    /// The one cell that the move is about, if there is one.
    pub(crate) fn focus(&self) -> Option<Cell> {
        let digits = self.edits.iter().filter(|edit| matches!(edit, Edit::Digit(..)));
        let digits: CellSet = digits.map(|edit| edit.cell()).collect();
        if digits.is_empty() { self.edits.iter().map(|edit| edit.cell()).collect() } else { digits }.single()
    }
}

/// Each of these gives no move if it would change nothing, or would change a given.
impl Game {
    pub(crate) fn digit_move(&self, cell: Cell, digit: Digit) -> Option<Move> {
        self.resolve(MoveKind::Digit, &|board| board.set_digit(self.layout(), cell, Some(digit)))
    }

    pub(crate) fn note_move(&self, cell: Cell, digit: Digit) -> Option<Move> {
        self.resolve(MoveKind::Note, &|board| {
            if board[cell].digit.is_none() {
                board.toggle_note(self.layout(), Candidate::new(cell, digit));
            }
        })
    }

    /// Erases the digit if there is one, and otherwise the notes.
    pub(crate) fn erase_move(&self, cell: Cell) -> Option<Move> {
        self.resolve(MoveKind::Erase, &|board| {
            let square = &mut board[cell];
            if square.digit.is_some() {
                board.set_digit(self.layout(), cell, None);
            } else if !square.notes.is_empty() {
                (square.notes, square.covered) = (DigitSet::EMPTY, DigitSet::EMPTY);
                // Sound eliminations stay known. A wrong one goes with the notes that showed it.
                square.struck.remove(self.answer(cell));
            }
        })
    }

    pub(crate) fn reveal_move(&self, cell: Cell) -> Option<Move> {
        self.resolve(MoveKind::RevealCell, &|board| {
            board.set_digit(self.layout(), cell, Some(self.answer(cell)))
        })
    }

    pub(crate) fn solution_move(&self) -> Option<Move> {
        self.resolve(MoveKind::ShowSolution, &|board| {
            for cell in self.layout().cells() {
                board[cell].digit = Some(self.answer(cell));
            }
        })
    }

    pub(crate) fn restart_move(&self) -> Option<Move> {
        self.resolve(MoveKind::Restart, &|board| *board = Board::new(self.givens()))
    }

    pub(crate) fn hint_move(&self, remedy: &Remedy) -> Option<Move> {
        let layout = self.layout();
        self.resolve(MoveKind::Hint, &|board| match remedy {
            Remedy::Step(effects) => {
                for &candidate in &effects.remove {
                    if !board[candidate.cell].struck.contains(candidate.digit) {
                        board.strike(layout, candidate);
                    }
                }
                for placed in &effects.place {
                    board.set_digit(layout, placed.cell, Some(placed.digit));
                }
            }
            Remedy::Erase(cells) => cells.iter().for_each(|cell| board.set_digit(layout, cell, None)),
            Remedy::Restore(cells) => {
                for cell in *cells {
                    if board[cell].struck.contains(self.answer(cell)) {
                        board[cell].struck.remove(self.answer(cell));
                        board[cell].notes.insert(self.answer(cell));
                    }
                }
            }
        })
    }

    fn resolve(&self, kind: MoveKind, change: &dyn Fn(&mut Board)) -> Option<Move> {
        let mut board = self.board().clone();
        change(&mut board);
        let edits = self.board().edits_to(&board);
        let resolved = Move { kind, edits };
        (!resolved.edits.is_empty() && self.allows(&resolved)).then_some(resolved)
    }

    /// Whether the move stays inside the grid and leaves the givens alone.
    pub(crate) fn allows(&self, proposed: &Move) -> bool {
        let open = self.layout().cells() - self.givens().filled();
        proposed.edits.iter().all(|edit| open.contains(edit.cell()))
    }
}
