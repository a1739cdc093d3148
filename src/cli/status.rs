//! How a run can end.

use std::io;

use nonet_engine::{Level, Variant};

/// The command exits with the worst status that it meets.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    Unsolvable = 1,
    Failed = 2,
}

/// What stops the command before it has answered everything.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot read {name}: {error}")]
    Read { name: String, error: io::Error },
    #[error("cannot draw a seed, so give one with --seed: {0}")]
    Seed(getrandom::Error),
    #[error("there is no {} level for {}, which has: {}", .1.id(), .0.id(), levels(*.0))]
    NoSuchLevel(Variant, Level),
    #[error("cannot start the threads, so ask for fewer with --threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
}

fn levels(variant: Variant) -> String {
    variant.levels().iter().map(|level| level.id()).collect::<Vec<_>>().join(", ")
}
