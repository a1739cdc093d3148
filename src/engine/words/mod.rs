//! Text as data: message ids with typed arguments, and the catalogue that turns them into sentences.

mod catalogue;
#[cfg(test)]
pub mod locales;
mod message;

pub use catalogue::{Catalogue, Span};
pub use message::{Argument, Message};
