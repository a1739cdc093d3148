//! What the player is told about errors. Nothing on screen may depend on the solution except through here.

use nonet_engine::words::Message;
use nonet_engine::{CellSet, Digit};

use crate::{Checking, Play};

/// A line about the board as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Every cell is filled, and the game is not won.
    Full,
    /// Check compared the digits with the solution.
    Checked { wrong: usize },
}

/// The errors on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Faults {
    pub wrong: CellSet,
    pub clashing: CellSet,
}

impl Remark {
    pub fn message(self) -> Message {
        match self {
            Self::Full => "remark-full".into(),
            Self::Checked { wrong } => Message::new("remark-checked").with("count", wrong),
        }
    }
}

impl Play {
    /// How many of `digit` are still to place, as far as the player has been told.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self.game.grid().cells_with(digit) - self.shown_wrong();
        self.game.layout().size().saturating_sub(placed.len())
    }

    pub(crate) fn faults(&self) -> Faults {
        let mut grid = self.game.grid();
        self.passing().iter().for_each(|cell| grid[cell] = None);
        let shows_clashes = self.settings.checking() != Checking::Off;
        let clashing = if shows_clashes { self.game.layout().conflicts(&grid) } else { CellSet::EMPTY };
        Faults { wrong: self.shown_wrong(), clashing }
    }

    fn shown_wrong(&self) -> CellSet {
        let checks_all = self.settings.checking() == Checking::Solution;
        let is_checked = |&cell: &_| checks_all || self.checked[cell] == self.game.board()[cell].digit;
        (self.game.wrong_cells() - self.passing()).iter().filter(is_checked).collect()
    }

    /// Whether a run of steps is at a digit that the player can hardly mean to keep.
    pub(crate) fn is_passing_a_clash(&self) -> bool {
        !(self.game.layout().conflicts(&self.game.grid()) & self.passing()).is_empty()
    }

    /// The cell whose digit is being stepped, and so is not yet the player's answer.
    pub(crate) fn passing(&self) -> CellSet {
        if self.stepped.is_some() { self.selection.cells } else { CellSet::EMPTY }
    }
}
