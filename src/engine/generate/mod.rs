//! Makes puzzles that keep a level's promise.

mod dig;
mod steer;
mod style;
#[cfg(test)]
mod tests;

use self::dig::dig;
pub(crate) use self::steer::drafts;
use self::steer::steer;
pub(crate) use self::style::symmetric_pairs;
use crate::{Layout, Level, Puzzle};

/// Full grids to try. A classic puzzle takes a few dozen, and a rare kind such as a medium 6×6 some hundreds.
const ATTEMPTS: usize = 10_000;

/// A puzzle with symmetric givens that `level`'s techniques solve and those of the level below do not.
///
/// `None` means that a generous budget of attempts found none, because the layout cannot reach the level.
///
/// ```
/// use nonet_engine::{Layout, Level, generate, level_of};
///
/// let layout = Layout::classic();
/// let puzzle = generate(&layout, Level::Medium, 7).unwrap();
/// assert_eq!(level_of(&layout, &puzzle), Level::Medium);
/// ```
pub fn generate(layout: &Layout, level: Level, seed: u64) -> Option<Puzzle> {
    if level > Level::Easy { steer(layout, level, seed) } else { dig(layout, level, seed) }
}

/// What [`generate`] gives for the levels that need only singles, and `None` for the others. It links no
/// technique, so it is small enough for the first download.
pub fn generate_with_singles(layout: &Layout, level: Level, seed: u64) -> Option<Puzzle> {
    if level > Level::Easy { None } else { dig(layout, level, seed) }
}
