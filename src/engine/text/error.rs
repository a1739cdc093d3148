use serde::{Deserialize, Serialize};

use super::block::ROW_LIMIT;
use super::{LINE_LIMIT, LibraryError};

/// Text that cannot be read as a puzzle: where, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    /// Lines count from 1.
    #[error("line {line}: {fault}")]
    At { line: usize, fault: Fault },
    #[error("the input holds no puzzle: expected a line of 81 cells, or 9 rows of 9")]
    NoPuzzle,
}

/// What is wrong at a line. Rows and cells count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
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
    #[error("there are several puzzles on the line; give each its own")]
    SeveralOnLine,
    #[error("this is not a puzzle; start the line with # if it is a comment")]
    NotAPuzzle,
    #[error("{0} are not supported; give the puzzle as a line of 81 cells, or 9 rows of 9")]
    Unsupported(Form),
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
    #[error("candidate grids")]
    Candidates,
    #[error("JSON objects")]
    Json,
    #[error("links")]
    Link,
    #[error("games in progress")]
    Progress,
    #[error("XML and HTML files")]
    Xml,
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError::At { line, fault: self }
    }
}
