//! Writing a snapshot for people and other programs. Nothing here reaches the reader.

use serde::{Deserialize, Serialize};

use super::CLASSIC;
use crate::{CellSet, Digit, Layout, Rules, Snapshot, Variant, link};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Line,
    Grid,
    Candidates,
    Sdk,
    Hodoku,
    /// The fragment of a Nonet link.
    Link,
}

impl Format {
    pub const ALL: [Self; 6] =
        [Self::Line, Self::Grid, Self::Candidates, Self::Sdk, Self::Hodoku, Self::Link];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Candidates => "candidates",
            Self::Sdk => "sdk",
            Self::Hodoku => "hodoku",
            Self::Link => "link",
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
        matches!(self, Self::Candidates | Self::Hodoku | Self::Link)
    }

    pub const fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Hodoku | Self::Link)
    }

    /// Whether the text tells a reader these rules. Plain cells tell only the usual boxes for their size.
    pub fn carries(self, rules: &Rules) -> bool {
        // The usual case is settled without building any rules to compare with.
        if self == Self::Link || rules == CLASSIC.rules() {
            return true;
        }
        match Variant::of(rules) {
            Variant::Classic => true,
            Variant::Four | Variant::Six => self != Self::Hodoku,
            Variant::Diagonal | Variant::Jigsaw | Variant::Killer => false,
        }
    }
}

/// A snapshot as text, which ends with a line feed. It is a link if `format` would drop its rules.
pub fn write(format: Format, snapshot: &Snapshot) -> String {
    let (size, symbols) =
        (snapshot.givens.size(), || Vec::from_iter(snapshot.givens.symbols().map(String::from)));
    match if format.carries(&snapshot.rules) { format } else { Format::Link } {
        Format::Line => snapshot.givens.symbols().chain(['\n']).collect(),
        Format::Grid => boxed(&symbols(), &snapshot.rules),
        Format::Candidates => boxed(&candidates(snapshot), &snapshot.rules),
        Format::Sdk => symbols().chunks(size).map(|row| row.concat() + "\n").collect(),
        Format::Hodoku => library_line(snapshot),
        Format::Link => link::write(snapshot) + "\n",
    }
}

/// Each cell's digit, or its candidates, or a dot if it has none left.
fn candidates(snapshot: &Snapshot) -> Vec<String> {
    let own: Option<Layout> = if snapshot.is_classic() { None } else { snapshot.layout().ok() };
    let position = snapshot.position(own.as_ref().unwrap_or(&CLASSIC));
    let text = |cell| match position.grid()[cell] {
        Some(digit) => digit.to_char().into(),
        None if position.candidates(cell).is_empty() => ".".into(),
        None => position.candidates(cell).iter().map(Digit::to_char).collect(),
    };
    position.layout().cells().iter().map(text).collect()
}

/// Rows in a frame, with each column as wide as its widest cell.
fn boxed(cells: &[String], rules: &Rules) -> String {
    let size = usize::from(rules.size);
    let in_top_row = rules.regions.iter().map(|&region| (region & CellSet::lowest(size)).len());
    let across = in_top_row.max().unwrap_or(size);
    let width = |column| cells.iter().skip(column).step_by(size).map(String::len).max().unwrap_or_default();
    let widths: Vec<usize> = (0..size).map(width).collect();
    let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + across + 1) + "+";
    let border = format!("+{}\n", widths.chunks(across).map(dashes).collect::<String>());
    let mut text = border.clone();
    for band in cells.chunks(size / across * size) {
        for row in band.chunks(size) {
            for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
                text.extend([if column % across == 0 { "| " } else { "" }, cell]);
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
