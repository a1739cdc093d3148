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

    pub fn apply(&mut self, effects: &Effects) {
        self.progress.place.extend(&effects.place);
        self.progress.remove.extend(&effects.remove);
    }

    /// With every candidate as a note.
    pub fn with_all_notes(self, layout: &Layout) -> Self {
        let position = self.position(layout);
        let notes = |cell| position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit));
        Self { notes: position.empty_cells().iter().flat_map(notes).collect(), ..self }
    }

    /// Whether the play so far has no wrong digit, and has eliminated no right one.
    pub fn agrees_with(&self, solution: &Grid) -> bool {
        let is_right = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
        self.progress.place.iter().all(is_right) && !self.progress.remove.iter().any(is_right)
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
