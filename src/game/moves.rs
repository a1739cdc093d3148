//! Resolves what the player means into the edits that a move records.

use nonet_engine::{Candidate, Cell, CellSet, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use crate::board::{Edit, Layer};
use crate::{Board, Game, Key, Pen, Remedy, Square};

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
    Corner,
    Colour,
    FillNotes,
    Rewind,
    /// To a bookmark.
    Return,
    /// The play that came with a puzzle from a link or file.
    Import,
}

impl Move {
    /// The digits that the move writes.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> {
        self.edits.iter().filter_map(|&edit| match edit {
            Edit::Digit(cell, Some(digit)) => Some(Candidate::new(cell, digit)),
            _ => None,
        })
    }

    /// The cells that the move is about: those whose digit it changes, or else all that it changes.
    pub(crate) fn subjects(&self) -> CellSet {
        let digits = self.edits.iter().filter(|edit| matches!(edit, Edit::Digit(..)));
        let digits: CellSet = digits.map(|edit| edit.cell()).collect();
        if digits.is_empty() { self.edits.iter().map(|edit| edit.cell()).collect() } else { digits }
    }

    /// Whether every proof that held before the move still holds.
    pub(crate) fn only_adds_knowledge(&self) -> bool {
        !self.edits.iter().any(|edit| matches!(edit, Edit::Digit(..) | Edit::Remove(_, Layer::Struck, _)))
    }
}

/// Each of these gives no move if it would change nothing, or would change a given.
impl Game {
    /// A mark goes into all of `cells`, or out of them if all have it. With `automatic` notes, a cell's notes
    /// are its candidates.
    pub(crate) fn writing_move(&self, cells: CellSet, pen: Pen, key: Key, automatic: bool) -> Option<Move> {
        let (layout, empty) = (self.layout(), cells - self.grid().filled());
        let Key::Digit(digit) = key else { return self.erasing_move(cells, pen, automatic) };
        let (kind, layer, cells) = match pen {
            Pen::Digit => return self.digit_move(cells.single()?, Some(digit)),
            Pen::Note => (MoveKind::Note, Layer::Notes, empty),
            Pen::Corner => (MoveKind::Corner, Layer::Corners, empty),
            Pen::Colour => (MoveKind::Colour, Layer::Colour, cells),
        };
        self.resolve(kind, &|board| {
            let mut cells = cells;
            if automatic && pen == Pen::Note {
                for cell in cells {
                    if (board.candidates(layout, cell) | board[cell].struck).contains(digit) {
                        board.fill_notes(layout, cell);
                    } else {
                        cells.remove(cell);
                    }
                }
            }
            let lacking: CellSet =
                cells.iter().filter(|&cell| !board[cell].layer(layer).contains(digit)).collect();
            for cell in if lacking.is_empty() { cells } else { lacking } {
                match pen {
                    Pen::Note => board.toggle_note(layout, Candidate::new(cell, digit)),
                    Pen::Corner => board[cell].covered_corners.remove(digit),
                    _ => board[cell].colour &= DigitSet::only(digit),
                }
                if pen != Pen::Note {
                    *board[cell].layer(layer) ^= DigitSet::only(digit);
                }
            }
        })
    }

    /// Erases the top layer that any of the cells has: digits, then notes and corner marks, then colours. The
    /// corner and colour pens erase their own marks first.
    fn erasing_move(&self, cells: CellSet, pen: Pen, automatic: bool) -> Option<Move> {
        let open = cells - self.givens().filled();
        let erase = |cells: CellSet, change: &dyn Fn(&mut Board, Cell)| {
            self.resolve(MoveKind::Erase, &|board| cells.iter().for_each(|cell| change(board, cell)))
        };
        let corners = |board: &mut Board, cell| {
            let square: &mut Square = &mut board[cell];
            if square.digit.is_none() && !square.corners.is_empty() {
                (square.corners, square.covered_corners) = (DigitSet::EMPTY, DigitSet::EMPTY);
            }
        };
        let notes = |board: &mut Board, cell| {
            corners(board, cell);
            let square = &mut board[cell];
            if automatic && !square.struck.is_empty() {
                square.struck = DigitSet::EMPTY;
                board.fill_notes(self.layout(), cell);
            } else if !automatic && !square.notes.is_empty() {
                // Every elimination goes: keeping only the sound ones would give the answer away.
                *square = Square { colour: square.colour, ..Square::default() };
            }
        };
        let colours = || erase(cells, &|board, cell| board[cell].colour = DigitSet::EMPTY);
        let own = match pen {
            Pen::Colour => return colours(),
            Pen::Corner => erase(open, &corners),
            Pen::Digit | Pen::Note => None,
        };
        own.or_else(|| erase(open, &|board, cell| board.set_digit(self.layout(), cell, None)))
            .or_else(|| erase(open, &notes))
            .or_else(colours)
    }

    pub(crate) fn digit_move(&self, cell: Cell, digit: Option<Digit>) -> Option<Move> {
        let kind = if digit.is_some() { MoveKind::Digit } else { MoveKind::Erase };
        self.resolve(kind, &|board| board.set_digit(self.layout(), cell, digit))
    }

    pub(crate) fn filling_move(&self) -> Option<Move> {
        let open = self.layout().cells() - self.givens().filled();
        self.resolve(MoveKind::FillNotes, &|board| {
            open.iter().for_each(|cell| board.fill_notes(self.layout(), cell))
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

    pub(crate) fn resolve(&self, kind: MoveKind, change: &dyn Fn(&mut Board)) -> Option<Move> {
        let mut board = self.board().clone();
        change(&mut board);
        let edits = self.board().edits_to(&board);
        let resolved = Move { kind, edits };
        (!resolved.edits.is_empty() && self.allows(&resolved)).then_some(resolved)
    }

    /// Whether the move stays inside the grid, and does nothing to a given but colour it.
    pub(crate) fn allows(&self, proposed: &Move) -> bool {
        proposed.edits.iter().all(|&edit| {
            let colours = matches!(edit, Edit::Add(_, Layer::Colour, _) | Edit::Remove(_, Layer::Colour, _));
            self.layout().cells().contains(edit.cell()) && (colours || self.givens()[edit.cell()].is_none())
        })
    }
}
