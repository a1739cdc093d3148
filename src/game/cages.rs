//! The killer's helper.

use nonet_engine::{Cage, DigitSet};

use crate::Play;

impl Play {
    /// The cursor's cage, and each set of digits that makes its sum and holds those already in it.
    pub fn cage_combinations(&self) -> Option<(Cage, Vec<DigitSet>)> {
        let (layout, board) = (self.game.layout(), self.game.board());
        let cursor = self.selection.cursor.filter(|_| self.is_open())?;
        let cage = *layout.cages().iter().find(|cage| cage.cells.contains(cursor))?;
        let placed: DigitSet = cage.cells.iter().filter_map(|cell| board[cell].digit).collect();
        let mut ways: Vec<_> =
            cage.combinations(layout.digits()).filter(|&way| placed.is_subset(way)).collect();
        ways.sort_by(|one, other| one.iter().cmp(other.iter()));
        Some((cage, ways))
    }
}
