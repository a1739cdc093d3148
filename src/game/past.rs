//! Earlier boards to go back to. Going back is a move like any other, so Undo returns from it.

use crate::{Board, Entry, Event, Game, Move, MoveKind, Stamp};

impl Game {
    /// The bookmarks that stand, oldest first.
    pub fn bookmarks(&self) -> Vec<&Entry> {
        let mut bookmarks: Vec<&Entry> = Vec::new();
        for entry in self.log() {
            match entry.event {
                Event::Bookmark => bookmarks.push(entry),
                Event::Unmark(stamp) => bookmarks.retain(|bookmark| bookmark.stamp != stamp),
                _ => {}
            }
        }
        bookmarks
    }

    /// The board as it was when this entry was made.
    pub fn board_at(&self, stamp: Stamp) -> Board {
        self.until(stamp).board().clone()
    }

    pub(crate) fn returning_move(&self, bookmark: Stamp) -> Option<Move> {
        self.resolve(MoveKind::Return, &|board| *board = self.board_at(bookmark))
    }

    /// To the last board with no wrong digit and no answer struck out, so mistakes that were mended do not count.
    pub(crate) fn rewinding_move(&self) -> Option<Move> {
        let is_sound = |board: &Board| {
            self.layout().cells().iter().all(|cell| match board[cell].digit {
                Some(digit) => digit == self.answer(cell),
                None => !board[cell].struck.contains(self.answer(cell)),
            })
        };
        let mut board = Board::new(self.givens());
        let mut sound = board.clone();
        for (_, made) in self.standing_moves() {
            board.play(made);
            if is_sound(&board) {
                sound.clone_from(&board);
            }
        }
        self.resolve(MoveKind::Rewind, &|board| board.clone_from(&sound))
    }
}
