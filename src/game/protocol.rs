//! The messages between the page and the worker. Both come from one release's folder, so they always agree.

use nonet_engine::diagnosis::Diagnosis;
use nonet_engine::practice::{Exercise, Judgement, Order};
use nonet_engine::{Candidate, Explanation, Grid, Level, Puzzle, Rules, Snapshot, Technique};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Board, Brief, Hint, Kind, Profile, Reading, Scope};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// A new puzzle, by its seed.
    Generate(Kind, u64),
    Grade(Rules, Box<Puzzle>),
    Profile(Rules, Box<Puzzle>),
    Hint(Rules, Box<Puzzle>, Board),
    /// A page of the puzzles in a text or file.
    Read {
        text: String,
        first: usize,
    },
    Diagnose(Box<Snapshot>),
    /// Adds givens until one solution is left.
    Complete(Box<Snapshot>),
    Steps(Box<Snapshot>, Scope),
    /// The step at this place among those.
    Explain(Box<Snapshot>, Scope, usize),
    Easiest(Box<Snapshot>),
    Example(Technique),
    /// A position to practise on, by its seed.
    Exercise(Technique, u64),
    Judge {
        snapshot: Box<Snapshot>,
        technique: Technique,
        answer: Candidate,
        places: bool,
    },
    Order(Order, u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Deal(Box<Deal>),
    Level(Level),
    Hint(Hint),
    Profile(Profile),
    Reading(Reading),
    Diagnosis(Diagnosis),
    Grid(Grid),
    Steps(Vec<Brief>),
    Explanation(Box<Explanation>),
    Step(Technique, Box<Explanation>),
    Exercise(Box<Exercise>),
    Judgement(Box<Judgement>),
    /// The job has no answer: the board is solved, or no such puzzle was found.
    Nothing,
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub rules: Rules,
    pub puzzle: Puzzle,
    pub level: Level,
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // `expect` would bring the error's `Debug` code into the first download.
    let Ok(bytes) = postcard::to_allocvec(value) else { panic!("plain data always encodes") };
    bytes
}

pub fn decode<T: DeserializeOwned>(message: &[u8]) -> Option<T> {
    postcard::from_bytes(message).ok()
}
