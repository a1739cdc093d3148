//! Solving as a person does.
//!
//! A [`Step`] is data. A finder in `find/` makes it, `check/` verifies it with none of the finders' code, and
//! `explain/` turns the same proof into words and marks. Each of the three has a file for each family of
//! techniques, and a family has one variant of [`Proof`]. A new technique is a row in `technique.rs`.

mod check;
pub mod effort;
mod explain;
mod find;
mod grade;
mod hint;
mod ladder;
pub mod proof;
mod rating;
pub(crate) mod singles;
mod step;
mod technique;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod witness;

pub use check::{CheckError, check};
pub(crate) use explain::names;
pub use explain::{explain, transcribe};
pub use find::Want;
pub(crate) use grade::Grader;
pub use grade::level_of;
pub use hint::Tutor;
pub use ladder::Ladder;
pub use proof::Proof;
pub use rating::{Rating, rate};
pub use step::Step;
pub use technique::{Assumption, Technique};
