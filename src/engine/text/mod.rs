//! Reading classic puzzles from plain text, as people type, paste and save them.
//!
//! `line` says what one line is, `block` gathers rows into grids, and `reader` follows a whole text.

mod block;
mod cells;
mod error;
mod library;
mod line;
mod reader;
#[cfg(test)]
mod tests;

pub use error::{Fault, Form, ReadError};
pub use library::{LibraryError, LibraryLine};
pub use reader::{Entry, LINE_LIMIT, Reader, Shape, read};

/// The cells along a side of a classic grid.
const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;
