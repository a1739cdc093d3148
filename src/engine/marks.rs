//! The vocabulary of a hint's picture: shapes with roles, and no colours or sizes.

use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, CellSet, Digit, DigitSet};

/// What a mark means. The page gives each role a colour, and a sentence wraps words in the role's tag to
/// show them in that colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Where the reasoning happens.
    Area,
    /// What the reasoning rests on.
    Cause,
    /// A second party to it: the crossing lines of a fish, a wing's pincers, the other set or colour.
    Partner,
    /// What keeps a pattern from being pure: a fin, an extra candidate, a third set.
    Extra,
    /// A digit that the step places.
    Place,
    /// A candidate that the step removes.
    Remove,
}

impl Role {
    pub const ALL: [Self; 6] =
        [Self::Area, Self::Cause, Self::Partner, Self::Extra, Self::Place, Self::Remove];

    pub const fn tag(self) -> &'static str {
        match self {
            Self::Area => "area",
            Self::Cause => "cause",
            Self::Partner => "partner",
            Self::Extra => "extra",
            Self::Place => "place",
            Self::Remove => "remove",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// A tint behind cells.
    Tint { cells: CellSet, role: Role },
    /// A line around cells, which can cross a tint.
    Outline { cells: CellSet, role: Role },
    /// A ring around the digit in a filled cell.
    Ring { cell: Cell, role: Role },
    /// A full-size digit in an empty cell.
    Answer(Candidate),
    /// A cross in an empty cell that cannot take the digit in question.
    Cross(Cell),
    /// A dashed line from a placed digit to a cell that it rules out.
    Ray { from: Cell, to: Cell },
    /// A disc on one candidate, in its place among the notes. [`Role::Remove`] strikes it through.
    Candidate { candidate: Candidate, role: Role },
    /// Candidates that the reader must see, drawn in place of the player's own notes in this cell.
    Notes { cell: Cell, digits: DigitSet },
    /// A link between candidates: solid if at least one end is true, dashed if at most one is.
    Link { from: Node, to: Node, strong: bool, arrow: bool },
}

/// One end of a link: a digit in one cell, or in one of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}
