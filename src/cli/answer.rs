//! What `solve` and `count` print for one puzzle.

use std::io::{self, Write};

use nonet_engine::exact::{self, Solutions};
use nonet_engine::text::{Entry, Shape};
use nonet_engine::{Grid, Layout};

use crate::status::{Report, Status};

/// How far `solve` counts for its notice.
const NOTICE_LIMIT: u64 = 10_000;

pub struct Solver<'a> {
    layout: &'a Layout,
    last_shape: Option<Shape>,
}

impl<'a> Solver<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, last_shape: None }
    }

    pub fn solve(&mut self, entry: &Entry, out: &mut impl Write, report: &mut Report) -> io::Result<()> {
        let last_shape = self.last_shape.replace(entry.shape);
        if last_shape.is_some_and(|last| last == Shape::Rows || entry.shape == Shape::Rows) {
            writeln!(out)?;
        }
        let line = entry.line;
        let solution = match exact::solutions(self.layout, &entry.grid) {
            Solutions::One(solution) => Some(solution),
            Solutions::Several => {
                let tally = self.tally(entry);
                report.notice(format_args!(
                    "line {line}: the puzzle has several solutions{tally}; showing the first in reading order"
                ));
                exact::first_solution(self.layout, &entry.grid)
            }
            Solutions::None => {
                let cause = self.clash(&entry.grid).unwrap_or_default();
                let message = format_args!("line {line}: the puzzle has no solution{cause}");
                report.problem(Status::Unsolvable, message);
                None
            }
        };
        match (solution, entry.shape) {
            (None, _) => writeln!(out, "none"),
            (Some(solution), Shape::Line) => writeln!(out, "{solution}"),
            (Some(solution), Shape::Rows) => write_rows(&solution, out),
        }
    }

    /// Lines come in batches, which counting would slow down.
    fn tally(&self, entry: &Entry) -> String {
        if entry.shape == Shape::Line {
            return String::new();
        }
        match exact::count(self.layout, &entry.grid, NOTICE_LIMIT + 1) {
            count @ ..=NOTICE_LIMIT => format!(" ({})", grouped(count)),
            _ => format!(" (more than {})", grouped(NOTICE_LIMIT)),
        }
    }

    fn clash(&self, grid: &Grid) -> Option<String> {
        let cell = self.layout.conflicts(grid).first()?;
        let digit = grid[cell]?;
        let other = (self.layout.peers(cell) & grid.cells_with(digit)).first()?;
        let [first, second] = [cell, other].map(|cell| {
            let (row, column) = self.layout.coordinates(cell);
            format!("row {}, column {}", row + 1, column + 1)
        });
        Some(format!(": the {} at {first} clashes with the one at {second}", digit.get()))
    }
}

pub fn verdict(layout: &Layout, entry: &Entry, out: &mut impl Write) -> io::Result<()> {
    let verdict = match exact::solutions(layout, &entry.grid) {
        Solutions::None => "none",
        Solutions::One(_) => "unique",
        Solutions::Several => "several",
    };
    writeln!(out, "{verdict}")
}

pub fn count(
    layout: &Layout,
    entry: &Entry,
    limit: u64,
    out: &mut impl Write,
    report: &Report,
) -> io::Result<()> {
    let count = exact::count(layout, &entry.grid, limit.saturating_add(1));
    if count > limit {
        let (line, limit) = (entry.line, grouped(limit));
        report.notice(format_args!("line {line}: there are more solutions than the --limit of {limit}"));
    }
    writeln!(out, "{}", count.min(limit))
}

fn write_rows(grid: &Grid, out: &mut impl Write) -> io::Result<()> {
    let symbols: Vec<String> = grid.symbols().map(String::from).collect();
    symbols.chunks(grid.size()).try_for_each(|row| writeln!(out, "{}", row.join(" ")))
}

/// A number with commas between its thousands.
fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
