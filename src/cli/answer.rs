//! What `solve`, `count` and `convert` print for one puzzle.

use std::io::{self, Write};

use nonet_engine::exact::{self, Solutions};
use nonet_engine::text::{self, Entry, Format, Shape};
use nonet_engine::{Grid, Layout, Variant};

use crate::input::Place;
use crate::output::Answers;
use crate::status::Status;

/// How far `solve` counts for its notice.
const NOTICE_LIMIT: u64 = 10_000;

pub fn solve(layout: &Layout, place: Place, entry: &Entry, out: &mut Answers) -> io::Result<()> {
    if place.follows.is_some_and(|last| last == Shape::Rows || entry.shape == Shape::Rows) {
        writeln!(out)?;
    }
    let line = entry.line;
    let solution = match exact::solutions(layout, &entry.snapshot.givens) {
        Solutions::One(solution) => Some(solution),
        Solutions::Several => {
            let tally = tally(layout, entry);
            out.notice(format_args!(
                "line {line}: the puzzle has several solutions{tally}; showing the first in reading order"
            ));
            exact::first_solution(layout, &entry.snapshot.givens)
        }
        Solutions::None => {
            let cause = clash(layout, &entry.snapshot.givens).unwrap_or_default();
            let message = format_args!("line {line}: the puzzle has no solution{cause}");
            out.problem(Status::Unsolvable, message);
            None
        }
    };
    match (solution, entry.shape) {
        (None, _) => writeln!(out, "none"),
        (Some(solution), Shape::Line) => {
            out.grid(&solution);
            writeln!(out)
        }
        (Some(solution), Shape::Rows) => write_rows(&solution, out),
    }
}

/// Lines come in batches, which counting would slow down.
fn tally(layout: &Layout, entry: &Entry) -> String {
    if entry.shape == Shape::Line {
        return String::new();
    }
    match exact::count(layout, &entry.snapshot.givens, NOTICE_LIMIT + 1) {
        count @ ..=NOTICE_LIMIT => format!(" ({})", grouped(count)),
        _ => format!(" (more than {})", grouped(NOTICE_LIMIT)),
    }
}

fn clash(layout: &Layout, grid: &Grid) -> Option<String> {
    let place = |cell| {
        let (row, column) = layout.coordinates(cell);
        format!("row {}, column {}", row + 1, column + 1)
    };
    let cell = layout.conflicts(grid).first()?;
    let (digit, here) = (grid[cell]?, place(cell));
    Some(match (layout.peers(cell) & grid.cells_with(digit)).first() {
        Some(other) => format!(": the {} at {here} clashes with the one at {}", digit.get(), place(other)),
        None => format!(": the cage at {here} cannot reach its sum"),
    })
}

pub fn verdict(layout: &Layout, entry: &Entry, out: &mut Answers) -> io::Result<()> {
    let verdict = match exact::solutions(layout, &entry.snapshot.givens) {
        Solutions::None => "none",
        Solutions::One(_) => "unique",
        Solutions::Several => "several",
    };
    writeln!(out, "{verdict}")
}

pub fn count(layout: &Layout, entry: &Entry, limit: u64, out: &mut Answers) -> io::Result<()> {
    let count = exact::count(layout, &entry.snapshot.givens, limit.saturating_add(1));
    if count > limit {
        let (line, limit) = (entry.line, grouped(limit));
        out.notice(format_args!("line {line}: there are more solutions than the --limit of {limit}"));
    }
    writeln!(out, "{}", count.min(limit))
}

pub fn convert(format: Format, place: Place, entry: &Entry, out: &mut Answers) -> io::Result<()> {
    if !format.carries(&entry.snapshot.rules) {
        let lost = match Variant::of(&entry.snapshot.rules) {
            Variant::Killer => "cages",
            Variant::Diagonal => "diagonals or other extra houses",
            Variant::Jigsaw => "irregular regions",
            Variant::Classic | Variant::Four | Variant::Six => "size",
        };
        let (line, format) = (entry.line, format.id());
        let message = format_args!(
            "line {line}: the format `{format}` cannot carry the puzzle's {lost}; use --to link"
        );
        out.problem(Status::Failed, message);
        return Ok(());
    }
    if place.follows.is_some() && !format.is_one_line() {
        writeln!(out)?;
    }
    out.write_all(text::write(format, &entry.snapshot).as_bytes())
}

fn write_rows(grid: &Grid, out: &mut Answers) -> io::Result<()> {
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
