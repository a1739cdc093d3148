//! Makes puzzles that keep a level's promise.

mod cages;
mod carve;
mod dig;
mod jigsaw;
mod killer;
mod shape;
mod steer;
mod style;
#[cfg(test)]
mod tests;

use self::carve::carve;
use self::dig::dig;
pub(crate) use self::steer::drafts;
use self::steer::steer;
pub(crate) use self::style::symmetric_pairs;
use crate::{Layout, Level, Puzzle, Rng, Rules, Variant, exact};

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

/// A puzzle of `variant` that keeps the promise of `level`, with its rules, or `None` if that is not one of
/// [`Variant::levels`]. A classic puzzle is the one that [`generate`] gives.
///
/// ```
/// use nonet_engine::{Layout, Level, Variant, generate_variant, level_of};
///
/// let (rules, puzzle) = generate_variant(Variant::Jigsaw, Level::Medium, 7).unwrap();
/// assert_eq!(level_of(&Layout::new(rules)?, &puzzle), Level::Medium);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_variant(variant: Variant, level: Level, seed: u64) -> Option<(Rules, Puzzle)> {
    if !variant.levels().contains(&level) {
        return None;
    }
    let attempt: fn(Level, &mut Rng) -> _ = match variant {
        Variant::Classic => return Some((Rules::classic(), generate(&Layout::classic(), level, seed)?)),
        Variant::Four => |level, rng| on_new_grid(Rules::boxed(2, 2), level, rng),
        Variant::Six => |level, rng| on_new_grid(Rules::boxed(3, 2), level, rng),
        Variant::Diagonal => |level, rng| on_new_grid(Rules::diagonal(), level, rng),
        Variant::Jigsaw => |level, rng| on_new_grid(jigsaw::rules(rng), level, rng),
        Variant::Killer => killer::attempt,
    };
    let mut rng = Rng::new(seed);
    (0..ATTEMPTS).find_map(|_| attempt(level, &mut rng))
}

/// Gives up on rules whose full grids are hard to find, as those of some jigsaws are.
fn on_new_grid(rules: Rules, level: Level, rng: &mut Rng) -> Option<(Rules, Puzzle)> {
    const GUESSES: u64 = 200;
    let layout = Layout::new(rules.clone()).ok()?;
    let solution = exact::random_solution_within(&layout, rng, GUESSES)?;
    Some((rules, carve(&layout, level, &solution, rng)?))
}

/// What [`generate`] gives for the levels that need only singles, and `None` for the others. It links no
/// technique, so it is small enough for the first download.
pub fn generate_with_singles(layout: &Layout, level: Level, seed: u64) -> Option<Puzzle> {
    if level > Level::Easy { None } else { dig(layout, level, seed) }
}
