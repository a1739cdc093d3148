use serde::{Deserialize, Serialize};

use crate::{Snapshot, Technique};

/// A puzzle as it was read. It may have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub snapshot: Snapshot,
    /// Whether the text says what its rules are, as a link does. Plain cells are given the usual boxes.
    pub states_rules: bool,
    /// A name, id or comment that the text gives it: one short line, to be shown as plain text.
    pub title: Option<String>,
    /// The techniques that the entry is an example of, where the format says.
    pub techniques: Vec<Technique>,
    /// Where it starts, from 1.
    pub line: usize,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Line,
    Rows,
}

impl Entry {
    pub(super) fn new(snapshot: impl Into<Snapshot>, line: usize, shape: Shape) -> Self {
        Self {
            snapshot: snapshot.into(),
            states_rules: false,
            title: None,
            techniques: Vec::new(),
            line,
            shape,
        }
    }
}
