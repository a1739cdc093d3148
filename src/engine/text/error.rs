use serde::{Deserialize, Serialize};

use super::block::ROW_LIMIT;
use super::file::MOST_MEGABYTES;
use super::{LINE_LIMIT, LibraryError, MOST_PUZZLES, Rule};
use crate::LineError;
use crate::link::LinkError;
use crate::words::Message;

/// Text that cannot be read as a puzzle: where, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    /// Lines count from 1.
    #[error("line {line}: {fault}")]
    At { line: usize, fault: Fault },
    #[error("the input holds no puzzle: expected a line of 81 cells, or 9 rows of 9")]
    NoPuzzle,
    #[error("the file is larger than {MOST_MEGABYTES} MB")]
    TooLarge,
    #[error("the file holds more than {MOST_PUZZLES} puzzles")]
    TooMany,
}

/// What is wrong at a line. Rows and cells count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    #[error("row {row} has {found} {}, not 9", if *found == 1 { "cell" } else { "cells" })]
    RowLength { row: usize, found: usize },
    #[error("row {row} has {symbol:?}, which is neither a digit nor a blank")]
    RowSymbol { row: usize, symbol: char },
    #[error("the grid has {found} {}, not 9", if *found == 1 { "row" } else { "rows" })]
    RowCount { found: usize },
    #[error("the puzzle has {found} cells, not 81")]
    LineLength { found: usize },
    #[error("cell {cell} is {symbol:?}, which is neither a digit nor a blank")]
    LineSymbol { cell: usize, symbol: char },
    #[error("the puzzle has {} cells, not 81, and as a {size}×{size} puzzle it does not have exactly one solution", size * size)]
    Doubtful { size: usize },
    #[error("a {size}×{size} puzzle needs {size} rows of {size} cells or a line of {}, with digits up to {size}", size * size)]
    NotSmall { size: usize },
    #[error("the row has a full grid, but no puzzle beside it")]
    OnlySolution,
    #[error("there are several puzzles on the line; give each its own")]
    SeveralOnLine,
    #[error("this is not a puzzle; start the line with # if it is a comment")]
    NotAPuzzle,
    #[error("{0} are not supported; give the puzzle as a line of 81 cells, or 9 rows of 9")]
    Unsupported(Form),
    #[error("the puzzle has {0}, which Nonet cannot import from this format")]
    Rule(Rule),
    #[error("the saved progress does not fit the puzzle above it")]
    Progress,
    #[error("the puzzle's data is damaged or cut short")]
    Damaged,
    #[error("the link unpacks to more than any puzzle needs")]
    UnpacksTooLarge,
    #[error("{0}")]
    Link(LinkError),
    #[error("{0}")]
    Library(LibraryError),
    #[error("the line is longer than {LINE_LIMIT} bytes")]
    LineTooLong,
    #[error("more than {ROW_LIMIT} rows follow each other; put an empty line between grids")]
    TooManyRows,
}

/// A way to write a puzzle that is recognised only to be refused by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Form {
    #[error("JSON objects other than Nonet's own")]
    Json,
    #[error("short links and links to unknown sites")]
    Link,
    #[error("XML and HTML files other than OpenSudoku's")]
    Xml,
    #[error("games from this version of OpenSudoku")]
    OpenSudoku,
    #[error("games from this version of Sudoku Coach")]
    SudokuCoach,
    #[error("links in SudokuPad's own format")]
    SudokuPad,
}

impl ReadError {
    pub fn message(&self) -> Message {
        match self {
            // These are whole sentences already, and a link is its own place.
            Self::At {
                fault: Fault::Link(error @ (LinkError::Rules | LinkError::Progress | LinkError::Newer)),
                ..
            } => error.message(),
            Self::At { line, fault } => {
                Message::new("read-at").with("line", *line).with("fault", fault.phrase())
            }
            Self::NoPuzzle => "read-no-puzzle".into(),
            Self::TooLarge => Message::new("read-too-large").with("limit", MOST_MEGABYTES),
            Self::TooMany => "read-too-many".into(),
        }
    }
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError::At { line, fault: self }
    }

    fn phrase(&self) -> Message {
        let stray = |id, symbol: char| Message::new(id).with("symbol", symbol.escape_debug().to_string());
        let small = |id, size: usize| Message::new(id).with("size", size).with("cells", size * size);
        match *self {
            Self::RowLength { row, found } => {
                Message::new("read-row-length").with("row", row).with("found", found)
            }
            Self::RowSymbol { row, symbol } => stray("read-row-symbol", symbol).with("row", row),
            Self::RowCount { found } => Message::new("read-row-count").with("found", found),
            Self::LineLength { found } => Message::new("read-line-length").with("found", found),
            Self::LineSymbol { cell, symbol } => stray("read-line-symbol", symbol).with("cell", cell),
            Self::Doubtful { size } => small("read-doubtful", size),
            Self::NotSmall { size } => small("read-not-small", size),
            Self::OnlySolution => "read-only-solution".into(),
            Self::SeveralOnLine => "read-several".into(),
            Self::NotAPuzzle => "read-not-a-puzzle".into(),
            Self::Unsupported(form) => form.phrase(),
            Self::Rule(ref rule) => Message::new("read-rule").with("rule", rule.message()),
            Self::Progress => "read-progress".into(),
            Self::Link(LinkError::Givens(error)) | Self::Library(LibraryError::Grid(error)) => {
                Self::from(error).phrase()
            }
            Self::Damaged | Self::Link(_) | Self::Library(_) => "read-damaged".into(),
            Self::UnpacksTooLarge => "read-unpacks-too-large".into(),
            Self::LineTooLong => "read-line-too-long".into(),
            Self::TooManyRows => "read-too-many-rows".into(),
        }
    }
}

impl From<LineError> for Fault {
    fn from(error: LineError) -> Self {
        match error {
            LineError::Length { found, .. } => Self::LineLength { found },
            LineError::Symbol { place, symbol } => Self::LineSymbol { cell: place, symbol },
        }
    }
}

impl Form {
    fn phrase(self) -> Message {
        let name = match self {
            Self::Link => return "read-unknown-link".into(),
            Self::Json => "JSON",
            Self::Xml => "XML/HTML",
            Self::OpenSudoku => "OpenSudoku",
            Self::SudokuCoach => "Sudoku Coach",
            Self::SudokuPad => "SudokuPad",
        };
        Message::new("read-unsupported").with("form", String::from(name))
    }
}
