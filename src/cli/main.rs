//! The `nonet` command: argument parsing and printing. The engine does the rest.

mod answer;
mod arguments;
mod generate;
mod input;
mod language;
mod logic;
mod output;
mod rules;
mod status;
mod stream;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::arguments::{Arguments, Command};
use crate::output::Console;
use crate::status::Failure;
use crate::stream::Stream;

// Puzzles in a batch: enough to outweigh handing it to a thread, and few enough to share out and answer soon.
const QUICK_BATCH: usize = 400;
const MIDDLING_BATCH: usize = 16;
const SLOW_BATCH: usize = 1;

fn main() -> ExitCode {
    let mut console = Console::new();
    let failure = match run(Arguments::parse(), &mut console) {
        // Whoever reads the output has seen enough, as `head` does.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => None,
        outcome => outcome.err(),
    };
    console.finish(failure)
}

fn run(Arguments { command, threads }: Arguments, console: &mut Console) -> Result<(), Failure> {
    let stream = Stream::new(threads, console)?;
    match command {
        Command::Solve { input } => input.each_puzzle(stream, QUICK_BATCH, answer::solve),
        Command::Count { input, exact: false, .. } => {
            input.each_puzzle(stream, QUICK_BATCH, move |layout, _, entry, out| {
                answer::verdict(layout, entry, out)
            })
        }
        Command::Count { input, exact: true, limit } => {
            input.each_puzzle(stream, MIDDLING_BATCH, move |layout, _, entry, out| {
                answer::count(layout, entry, limit, out)
            })
        }
        Command::Rate { input, quick } => {
            input.each_puzzle(stream, MIDDLING_BATCH, move |layout, _, entry, out| {
                logic::rating(layout, entry, quick, out)
            })
        }
        Command::Explain { input, lang } => {
            let words = lang.catalogue();
            input.each_puzzle(stream, SLOW_BATCH, move |layout, _, entry, out| {
                logic::path(layout, entry, &words, out)
            })
        }
        Command::Steps { input, technique } => {
            input.with_progress(true).each_puzzle(stream, SLOW_BATCH, move |layout, place, entry, out| {
                logic::steps(layout, place.index, entry, &technique, out)
            })
        }
        Command::Generate(request) => request.print(stream),
        Command::Convert { input, to } => input.with_progress(to.has_progress()).each_puzzle(
            stream,
            QUICK_BATCH,
            move |_, place, entry, out| answer::convert(to, place, entry, out),
        ),
    }
}
