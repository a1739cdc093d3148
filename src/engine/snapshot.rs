use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::{Candidate, Digit, Effects, Grid, Layout, Position, Rules, RulesError};

static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| Rules::classic().into());

/// Rules and givens with the play so far, as a file or link carries them. No digit has been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Shared, so that a long list of classic puzzles allocates none.
    #[serde(with = "shared")]
    pub rules: Arc<Rules>,
    pub givens: Grid,
    /// The digits placed, and the candidates known to be eliminated.
    pub progress: Effects,
    /// Pencil marks. One that is missing means nothing.
    pub notes: Vec<Candidate>,
}

impl Snapshot {
    pub fn new(rules: impl Into<Arc<Rules>>, givens: Grid) -> Self {
        Self { rules: rules.into(), givens, progress: Effects::default(), notes: Vec::new() }
    }

    /// The same rules, with these givens and no play.
    pub fn with_givens(&self, givens: Grid) -> Self {
        Self::new(self.rules.clone(), givens)
    }

    pub fn is_classic(&self) -> bool {
        self.rules == *CLASSIC
    }

    /// Builds the layout of its rules. Those that were read from a link or a text always have one.
    pub fn layout(&self) -> Result<Layout, RulesError> {
        Layout::new(Rules::clone(&self.rules))
    }

    pub fn is_untouched(&self) -> bool {
        self.progress == Effects::default() && self.notes.is_empty()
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

/// With the usual boxes for the grid's size.
impl From<Grid> for Snapshot {
    fn from(givens: Grid) -> Self {
        match givens.size() {
            Digit::COUNT => Self::new(CLASSIC.clone(), givens),
            size => Self::new(Rules::usual(size), givens),
        }
    }
}

mod shared {
    use super::{Arc, Deserialize, Rules, Serialize};

    pub fn serialize<S: serde::Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        rules.serialize(serializer)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Arc<Rules>, D::Error> {
        Rules::deserialize(deserializer).map(Arc::new)
    }
}
