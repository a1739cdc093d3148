use serde::{Deserialize, Serialize};

use crate::{Candidate, Effects, Grid, Layout, Position};

/// Givens with the play so far, as a file or link carries them. Nothing in it has been checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub givens: Grid,
    /// The digits placed, and the candidates known to be eliminated.
    pub progress: Effects,
    /// Pencil marks. One that is missing means nothing.
    pub notes: Vec<Candidate>,
}

impl Snapshot {
    pub fn is_untouched(&self) -> bool {
        *self == Self::from(self.givens)
    }

    /// The givens and the placed digits.
    pub fn grid(&self) -> Grid {
        let mut grid = self.givens;
        self.progress.place.iter().for_each(|placed| grid[placed.cell] = Some(placed.digit));
        grid
    }

    pub fn position<'a>(&self, layout: &'a Layout) -> Position<'a> {
        let mut position = Position::new(layout, &self.givens);
        position.apply(&self.progress);
        position
    }
}

impl From<Grid> for Snapshot {
    fn from(givens: Grid) -> Self {
        Self { givens, progress: Effects::default(), notes: Vec::new() }
    }
}
