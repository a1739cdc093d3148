//! Sudoku rules, exact solving, human logic with proofs, and puzzle generation.
//!
//! The engine knows no browser, clock or entropy: seeds are arguments, and budgets count work.

mod cell;
pub mod diagnosis;
mod digit;
pub mod exact;
mod explanation;
mod generate;
mod grid;
mod layout;
mod level;
pub mod link;
mod logic;
pub mod marks;
mod position;
pub mod practice;
mod puzzle;
mod random;
mod rules;
mod set;
mod snapshot;
mod symmetry;
#[cfg(test)]
mod testing;
pub mod text;
mod variant;
pub mod words;

pub use cell::{Candidate, Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use explanation::{Explanation, Frame};
pub use generate::{generate, generate_variant, generate_with_singles};
pub use grid::{Grid, LineError};
pub use layout::{House, HouseKind, HouseSet, Intersection, Layout};
pub use level::Level;
pub use logic::{
    Assumption, CheckError, Ladder, Proof, Rating, Step, Technique, Tutor, Want, check, effort, explain,
    level_of, proof, rate, transcribe,
};
pub use position::{Effects, Position};
pub use puzzle::{Puzzle, PuzzleError};
pub use random::Rng;
pub use rules::{Cage, Rules, RulesError};
pub use snapshot::Snapshot;
pub use symmetry::shuffled;
pub use variant::Variant;
