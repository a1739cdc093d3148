//! Standard output and standard error: answers, notices and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use nonet_engine::Grid;

use crate::status::{Failure, Status};

/// A run shorter than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(300);

/// What a batch of puzzles has to say, kept until its turn comes.
#[derive(Default)]
pub struct Answers {
    pub puzzles: usize,
    text: Vec<u8>,
    /// Each with its place in the text.
    notices: Vec<(usize, String)>,
    status: Status,
}

impl Answers {
    pub fn notice(&mut self, message: impl Display) {
        self.notices.push((self.text.len(), message.to_string()));
    }

    pub fn problem(&mut self, status: Status, message: impl Display) {
        self.notice(message);
        self.status = self.status.max(status);
    }

    /// Formatting a grid would take longer than solving an easy one.
    pub fn grid(&mut self, grid: &Grid) {
        self.text.extend(grid.symbols().map(|symbol| symbol as u8));
    }
}

impl Write for Answers {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Console {
    progress: ProgressBar,
    /// Whether the progress is waiting for the run to grow long.
    progress_is_due: bool,
    status: Status,
}

impl Console {
    pub fn new() -> Self {
        Self { progress: ProgressBar::hidden(), progress_is_due: false, status: Status::Done }
    }

    pub fn track_progress(&mut self, total: Option<u64>) {
        let template = match total {
            Some(_) => "{bar:30} {human_pos} of {human_len} puzzles, {eta} left",
            None => "{spinner} {human_pos} puzzles in {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is sound");
        self.progress = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
        self.progress_is_due = true;
    }

    pub fn print(&mut self, answers: &Answers) -> io::Result<()> {
        self.status = self.status.max(answers.status);
        let write = || {
            let (mut out, mut written) = (io::stdout().lock(), 0);
            for &(place, ref notice) in &answers.notices {
                out.write_all(&answers.text[written..place])?;
                written = place;
                say(notice);
            }
            out.write_all(&answers.text[written..])
        };
        let is_in_the_way =
            !self.progress.is_hidden() && (!answers.notices.is_empty() || io::stdout().is_terminal());
        if is_in_the_way { self.progress.suspend(write) } else { write() }?;

        if self.progress_is_due && self.progress.elapsed() > PATIENCE {
            self.progress_is_due = false;
            // This target draws only on a terminal.
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.progress.inc(answers.puzzles as u64);
        Ok(())
    }

    pub fn finish(self, failure: Option<Failure>) -> ExitCode {
        self.progress.finish_and_clear();
        failure.iter().for_each(say);
        ExitCode::from(failure.map_or(self.status, |_| Status::Failed) as u8)
    }
}

pub fn say(message: impl Display) {
    // If standard error is closed too, there is nowhere left to say so.
    let _ = io::stderr().write_all(format!("nonet: {message}\n").as_bytes());
}
