//! The messages between the page and the worker: a build stamp, an id, then the body.

use nonet_engine::{Grid, Level, Puzzle, PuzzleError, Rules};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Board, Hint, Profile};

/// Changes whenever the engine or the game does.
pub const BUILD: &str = env!("NONET_BUILD");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub rules: Rules,
    pub job: Job,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Generate {
        level: Level,
        seed: u64,
    },
    /// Solve and grade givens from outside.
    Open(Grid),
    Profile(Box<Puzzle>),
    Hint {
        puzzle: Box<Puzzle>,
        board: Board,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Puzzle {
        puzzle: Puzzle,
        level: Level,
    },
    NoPuzzle(PuzzleError),
    Hint(Hint),
    Profile(Profile),
    /// The job has no answer: the board is solved, or the rules cannot give the level.
    Nothing,
}

/// The sender is from another release, so its message cannot be trusted to mean the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OtherBuild;

pub fn seal(id: u32, body: &impl Serialize) -> Vec<u8> {
    encode(&(BUILD, id, body))
}

pub fn unseal<T: DeserializeOwned>(message: &[u8]) -> Result<(u32, T), OtherBuild> {
    match postcard::take_from_bytes::<&str>(message) {
        Ok((BUILD, rest)) => postcard::from_bytes(rest).map_err(|_| OtherBuild),
        _ => Err(OtherBuild),
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    // `expect` would bring the error's `Debug` code into the first download.
    let Ok(bytes) = postcard::to_allocvec(value) else { panic!("plain data always encodes") };
    bytes
}
