//! The `nonet` command: argument parsing and printing. The engine does the rest.

mod answer;
mod arguments;
mod generate;
mod input;
mod logic;
mod status;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use nonet_engine::Layout;

use crate::arguments::Command;
use crate::status::{Failure, Report, Status};

fn main() -> ExitCode {
    let mut report = Report::default();
    match run(Command::parse(), &mut report) {
        Ok(()) => {}
        // Whoever reads the output has seen enough, as `head` does.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(failure) => report.problem(Status::Failed, failure),
    }
    report.exit_code()
}

fn run(command: Command, report: &mut Report) -> Result<(), Failure> {
    let out = &mut io::stdout().lock();
    let layout = &Layout::classic();
    match command {
        Command::Solve { input } => {
            let mut solver = answer::Solver::new(layout);
            input.each_puzzle(report, |_, entry, report| solver.solve(entry, out, report))
        }
        Command::Count { input, exact: false, .. } => {
            input.each_puzzle(report, |_, entry, _| answer::verdict(layout, entry, out))
        }
        Command::Count { input, exact: true, limit } => {
            input.each_puzzle(report, |_, entry, report| answer::count(layout, entry, limit, out, report))
        }
        Command::Rate { input, quick } => {
            input.each_puzzle(report, |_, entry, report| logic::rating(layout, entry, quick, out, report))
        }
        Command::Explain { input, lang } => {
            let words = lang.catalogue();
            input.each_puzzle(report, |_, entry, report| logic::path(layout, entry, &words, out, report))
        }
        Command::Steps { input, technique } => input.each_puzzle(report, |index, entry, report| {
            logic::steps(layout, (index, entry), &technique, out, report)
        }),
        Command::Generate(request) => request.print(out),
    }
}
