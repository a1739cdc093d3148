//! One person's game of Sudoku: moves, history, notes, hints and saves.
//!
//! An [`Intent`] goes into a [`Play`], which turns it into a [`Move`] in the [`Game`]'s log. Everything
//! else derives from that log. The crate knows no browser, clock or entropy: time and ids are arguments.

mod advice;
mod board;
mod game;
mod hint;
mod keys;
mod link;
mod log;
mod look;
mod moves;
mod play;
mod profile;
pub mod protocol;
pub mod save;
#[cfg(test)]
mod scenarios;
mod stopwatch;

pub use advice::advise;
pub use board::{Board, Square};
pub use game::{Game, GameId, Origin, Setup, Status, Summary, Tally};
pub use hint::{Hint, HintFlow, Remedy, Stage};
pub use keys::KeyPress;
pub use link::{read_link, refusal};
pub use log::{Entry, Event, Stamp};
pub use look::{CellLook, Content, Flourish, Highlight, NoteLook};
pub use moves::{Move, MoveKind};
pub use play::{Intent, Motion, Play};
pub use profile::{Need, Profile, profile};
