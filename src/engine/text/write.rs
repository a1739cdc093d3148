//! Writing a snapshot for people and other programs. Nothing here reaches the reader.

use serde::{Deserialize, Serialize};

use super::{BAND, CLASSIC, SIDE};
use crate::{Digit, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Line,
    Grid,
    Candidates,
    Sdk,
    Hodoku,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Line, Self::Grid, Self::Candidates, Self::Sdk, Self::Hodoku];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Candidates => "candidates",
            Self::Sdk => "sdk",
            Self::Hodoku => "hodoku",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.id() == id)
    }

    /// Without its dot.
    pub const fn extension(self) -> &'static str {
        if matches!(self, Self::Sdk) { "sdk" } else { "txt" }
    }

    /// Whether it holds more than the givens.
    pub const fn has_progress(self) -> bool {
        matches!(self, Self::Candidates | Self::Hodoku)
    }

    pub const fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Hodoku)
    }
}

/// A classic snapshot as text, which ends with a line feed.
pub fn write(format: Format, snapshot: &Snapshot) -> String {
    let symbols = || snapshot.givens.symbols().map(String::from).collect::<Vec<_>>();
    match format {
        Format::Line => snapshot.givens.symbols().chain(['\n']).collect(),
        Format::Grid => boxed(&symbols()),
        Format::Candidates => boxed(&candidates(snapshot)),
        Format::Sdk => symbols().chunks(SIDE).map(|row| row.concat() + "\n").collect(),
        Format::Hodoku => library_line(snapshot),
    }
}

/// Each cell's digit, or its candidates, or a dot if it has none left.
fn candidates(snapshot: &Snapshot) -> Vec<String> {
    let position = snapshot.position(&CLASSIC);
    let text = |cell| match position.grid()[cell] {
        Some(digit) => digit.to_char().into(),
        None if position.candidates(cell).is_empty() => ".".into(),
        None => position.candidates(cell).iter().map(Digit::to_char).collect(),
    };
    position.layout().cells().iter().map(text).collect()
}

/// Nine rows in a frame, with each column as wide as its widest cell.
fn boxed(cells: &[String]) -> String {
    let width = |column| cells.iter().skip(column).step_by(SIDE).map(String::len).max().unwrap_or_default();
    let widths: Vec<usize> = (0..SIDE).map(width).collect();
    let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + BAND + 1) + "+";
    let border = format!("+{}\n", widths.chunks(BAND).map(dashes).collect::<String>());
    let mut text = border.clone();
    for band in cells.chunks(BAND * SIDE) {
        for row in band.chunks(SIDE) {
            for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
                text.extend([if column % BAND == 0 { "| " } else { "" }, cell]);
                text.extend(std::iter::repeat_n(' ', width + 1 - cell.len()));
            }
            text += "|\n";
        }
        text += &border;
    }
    text
}

fn library_line(snapshot: &Snapshot) -> String {
    let (layout, grid) = (&*CLASSIC, snapshot.grid());
    let mut cells = String::new();
    for (cell, symbol) in layout.cells().iter().zip(grid.symbols()) {
        cells.extend((grid[cell] != snapshot.givens[cell]).then_some('+').into_iter().chain([symbol]));
    }
    let deleted = snapshot.progress.remove.iter().filter(|removed| grid[removed.cell].is_none());
    let triples = deleted.map(|removed| {
        let (row, column) = layout.coordinates(removed.cell);
        format!("{}{}{}", removed.digit.get(), row + 1, column + 1)
    });
    format!(":0000:x:{cells}:{}::\n", triples.collect::<Vec<_>>().join(" "))
}
