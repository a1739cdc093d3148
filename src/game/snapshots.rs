//! Games to and from the snapshots that links and files carry.

use nonet_engine::words::Message;
use nonet_engine::{Candidate, Cell, DigitSet, Layout, Puzzle, PuzzleError, Snapshot, exact};

use crate::{Event, Game, MoveKind, Play};

/// The page checks a link itself, and this holds it up for a second or two at most.
const MOST_GUESSES: u64 = 30_000;

/// The snapshot's puzzle, or why it has none to play.
pub fn playable(snapshot: &Snapshot) -> Result<(Layout, Puzzle), Message> {
    let layout = snapshot.layout().map_err(|_| "link-unsolvable")?;
    if !layout.is_classic() && !exact::settles_within(&layout, &snapshot.givens, MOST_GUESSES) {
        return Err("link-too-hard".into());
    }
    match Puzzle::new(&layout, snapshot.givens) {
        Ok(puzzle) if puzzle.givens().is_full() => Err("link-full"),
        Ok(puzzle) => Ok((layout, puzzle)),
        Err(PuzzleError::Clash(_)) => Err("link-clash"),
        Err(PuzzleError::NoSolution) => Err("link-unsolvable"),
        Err(PuzzleError::SeveralSolutions) => Err("link-ambiguous"),
    }
    .map_err(Message::from)
}

impl Play {
    /// The board as the player sees it.
    pub fn snapshot(&self) -> Snapshot {
        self.game.snapshot(&|cell| self.notes(cell))
    }

    /// Writes a snapshot of this puzzle on the board, as one move.
    pub fn import(&mut self, snapshot: &Snapshot, now: u64) {
        if let Some(import) = self.game.importing_move(snapshot) {
            self.record(Event::Move(import), now);
            self.remark_if_full();
            self.settle_timer(now);
        }
    }
}

impl Game {
    pub(crate) fn snapshot(&self, notes: &dyn Fn(Cell) -> DigitSet) -> Snapshot {
        let mut snapshot = self.setup().snapshot();
        for cell in self.layout().cells() - self.givens().filled() {
            let candidates = |digits: DigitSet| digits.iter().map(move |digit| Candidate::new(cell, digit));
            match self.board()[cell].digit {
                Some(digit) => snapshot.progress.place.push(Candidate::new(cell, digit)),
                None => {
                    snapshot.notes.extend(candidates(notes(cell)));
                    snapshot.progress.remove.extend(candidates(self.board()[cell].struck));
                }
            }
        }
        snapshot
    }

    fn importing_move(&self, Snapshot { progress, notes, .. }: &Snapshot) -> Option<crate::Move> {
        let layout = self.layout();
        let open = layout.cells() - self.givens().filled();
        let is_open = |candidate: &&Candidate| open.contains(candidate.cell);
        self.resolve(MoveKind::Import, &|board| {
            progress
                .place
                .iter()
                .filter(is_open)
                .for_each(|placed| board[placed.cell].digit = Some(placed.digit));
            for removed in progress.remove.iter().filter(is_open) {
                board[removed.cell].struck.insert(removed.digit);
                // With no notes given, those that are left are the only sign of an elimination.
                if notes.is_empty() {
                    board.fill_notes(layout, removed.cell);
                }
            }
            notes.iter().filter(is_open).for_each(|note| board[note.cell].notes.insert(note.digit));
        })
    }
}
