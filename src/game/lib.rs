//! One person's game of Sudoku: moves, history, notes, hints and saves.
//!
//! An [`Intent`] goes into a [`Play`], which turns it into a [`Move`] in the [`Game`]'s log. Everything
//! else derives from that log. The crate knows no browser, clock or entropy: time and ids are arguments.

mod advice;
pub mod backup;
mod board;
mod cages;
mod checking;
mod commands;
mod course;
pub mod daily;
mod diagram;
mod draft;
mod entering;
mod game;
mod hint;
mod intent;
mod introduction;
mod keys;
mod log;
mod look;
mod moves;
mod past;
mod play;
mod profile;
pub mod protocol;
mod reading;
mod review;
pub mod save;
#[cfg(test)]
mod scenarios;
mod selection;
mod settings;
mod setup;
mod snapshots;
mod speech;
mod statistics;
mod stopwatch;
mod study;
mod tally;

pub use advice::advise;
pub use board::{Board, Square};
pub use checking::Remark;
pub use course::{Course, Feat};
pub use diagram::Diagram;
pub use draft::{Draft, Keystroke};
pub use game::Game;
pub use hint::{Hint, HintFlow, Remedy, Stage};
pub use intent::{Command, Intent, Key, Pen};
pub use introduction::{Question, questions};
pub use keys::{KeyPress, Shortcut};
pub use log::{Entry, Event, Stamp};
pub use look::{CellLook, Content, Flourish, Highlight, NoteLook, colour_name};
pub use moves::{Move, MoveKind};
pub use play::Play;
pub use profile::{Need, Profile, profile};
pub use reading::{Reading, read_page};
pub use review::{Moment, MomentKind, Pause, Review};
pub use selection::{Motion, Selection};
pub use settings::{Checking, InputStyle, Setting, Settings};
pub use setup::{GameId, Kind, Origin, Setup, Status, Summary};
pub use snapshots::playable;
pub use statistics::{Statistics, Times};
pub use study::{Brief, Scope, Study};
pub use tally::{Help, Tally};
