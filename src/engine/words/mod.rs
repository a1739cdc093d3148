//! Text as data: message ids with typed arguments, and the catalogue that turns them into sentences.

mod message;

pub use message::{Argument, Message};
