//! What the player wants. Touch, mouse and keyboard all become these.

use nonet_engine::{Cell, Digit, HouseKind};

use crate::{Motion, Stamp};

/// Selecting and writing: enough to finish a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// A finger or the keyboard's focus lands on a cell.
    Select(Cell),
    /// A cell is clicked, tapped or activated.
    Tap(Cell),
    /// Adds a cell to the selection, as a drag does.
    Extend(Cell),
    /// Adds a cell to the selection or takes it out.
    Toggle(Cell),
    Go(Motion),
    /// Moves the cursor and adds its cell to the selection.
    Reach(Motion),
    SelectAll,
    /// Turns on or off the mode in which each tap toggles a cell.
    TogglePicking,
    /// A key of the keypad: it writes, or in digit-first style is held for the cells tapped next.
    Press(Key),
    /// Writes in the selected cells with the pen in use.
    Write(Key),
    /// Writes a note, whatever the pen.
    Note(Digit),
    /// Takes up a pen, or puts it down to write digits again.
    TogglePen(Pen),
    Undo,
    Redo,
    /// Closes a hint or remark, or else lets go of the held key and of all but one cell.
    Dismiss,
    TogglePause,
    /// The page went out of sight, or came back.
    Hidden(bool),
}

/// The help on top of that. Commands are apart from intents so that the page can load their code late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Steps the selected cell's digit.
    Step {
        up: bool,
    },
    /// Asks for a hint, shows its next stage, or applies it.
    Hint,
    /// Steps through a hint's reasoning.
    Inference {
        forward: bool,
    },
    FillNotes,
    /// Compares the board with the solution.
    Check,
    /// Goes back to the last board that had no mistake.
    Rewind,
    Bookmark,
    /// Goes back to a bookmark, by default the latest.
    Return(Option<Stamp>),
    Unmark(Stamp),
    RevealCell,
    ShowSolution,
    Restart,
    /// Says what the cursor's row, column or box holds.
    Read(HouseKind),
    ReadCage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(Digit),
    Erase,
}

/// What a digit's key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Digit,
    Note,
    Corner,
    Colour,
}

impl Pen {
    pub const fn id(self) -> &'static str {
        ["digit", "note", "corner", "colour"][self as usize]
    }
}
