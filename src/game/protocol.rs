//! The messages between the page and the worker. Both come from one release's folder, so they always agree.

use nonet_engine::{Level, Puzzle, Rules};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Board, Hint, Profile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub rules: Rules,
    pub job: Job,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Generate { level: Level, seed: u64 },
    Grade(Box<Puzzle>),
    Profile(Box<Puzzle>),
    Hint { puzzle: Box<Puzzle>, board: Board },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Puzzle(Puzzle),
    Level(Level),
    Hint(Hint),
    Profile(Profile),
    /// The job has no answer: the board is solved, or the rules cannot give the level.
    Nothing,
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // `expect` would bring the error's `Debug` code into the first download.
    let Ok(bytes) = postcard::to_allocvec(value) else { panic!("plain data always encodes") };
    bytes
}

pub fn decode<T: DeserializeOwned>(message: &[u8]) -> Option<T> {
    postcard::from_bytes(message).ok()
}
