//! Reading and writing puzzles, as people type, paste, save and link to them. `docs/formats.md` lists
//! the forms.
//!
//! `line` says what one line is, `block` gathers rows into grids, `sequel` joins a grid to the progress below
//! it, and `reader` follows a whole text.

mod block;
mod candidates;
mod cells;
mod entry;
mod error;
mod file;
mod json;
mod library;
mod line;
mod links;
mod opensudoku;
mod reader;
mod sequel;
mod small;
mod squares;
#[cfg(test)]
mod tests;
mod title;
mod write;

use std::sync::LazyLock;

pub use entry::{Entry, Shape};
pub use error::{Fault, Form, ReadError};
pub use file::{MOST_BYTES, MOST_PUZZLES, read, read_file};
pub use library::{LibraryError, LibraryLine};
pub use links::Rule;
pub use reader::{LINE_LIMIT, Reader};
pub use write::{Format, write};

use crate::Layout;

/// The cells along a side of a classic grid.
const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;

/// Building it takes longer than reading or writing a puzzle.
static CLASSIC: LazyLock<Layout> = LazyLock::new(Layout::classic);
