use serde::{Deserialize, Serialize};

use crate::{Move, Stage};

/// Names an entry and orders it among all others, whichever tab wrote them (a Lamport timestamp).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp {
    /// One more than the last turn that the author had seen.
    pub turn: u32,
    /// Drawn at random each time a game is opened.
    pub author: u32,
}

/// One line of a game's append-only log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub stamp: Stamp,
    /// Milliseconds of play so far.
    pub millis: u32,
    pub event: Event,
}

/// Saves store an event by its place in this list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Move(Move),
    /// Names its move, so that it means the same after a merge.
    Undo(Stamp),
    Redo(Stamp),
    /// The player saw this stage of a hint. `topic` is the message id of the hint's name.
    HintSeen {
        stage: Stage,
        topic: String,
    },
    Pause,
    /// Records the time, and ends a pause.
    Tick,
    /// Takes back a step that the player only passed through. It was no mistake, and cannot be redone.
    Withdraw(Stamp),
    /// The player had the board compared with the solution.
    Check,
    Bookmark,
    /// Removes a bookmark.
    Unmark(Stamp),
}

impl Entry {
    pub fn made(&self) -> Option<&Move> {
        if let Event::Move(made) = &self.event { Some(made) } else { None }
    }
}
