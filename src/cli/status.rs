//! What goes to standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use nonet_engine::Level;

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
    #[error("found no {} puzzle of this variant", .0.id())]
    NoPuzzle(Level),
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
}

#[derive(Default)]
pub struct Report(Status);

impl Report {
    pub fn notice(&self, message: impl Display) {
        // If standard error is closed too, there is nowhere left to say so.
        let _ = io::stderr().write_all(format!("nonet: {message}\n").as_bytes());
    }

    pub fn problem(&mut self, status: Status, message: impl Display) {
        self.notice(message);
        self.0 = self.0.max(status);
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(self.0 as u8)
    }
}
