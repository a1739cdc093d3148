//! Hunts for the grids that cost the exact solvers most: `climb SECONDS [FILE]`.
//!
//! Random grids do not find them, so this climbs on the solvers' own count of work, from scratch and from shuffled
//! copies of the grids in FILE. It prints the worst that it met, in the form of `tests/fixtures/awkward.txt`.

use std::collections::BTreeSet;
use std::error::Error;
use std::time::{Duration, Instant};

use nonet_engine::exact::{self, Solutions};
use nonet_engine::{Cell, Digit, Grid, Layout, Rng, shuffled};

/// Changes in a row that gain nothing, after which a climb ends.
const PATIENCE: usize = 3000;
const PRINTED: usize = 12;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let seconds = arguments.next().ok_or("usage: climb SECONDS [FILE]")?.parse()?;
    let text = arguments.next().map(std::fs::read_to_string).transpose()?.unwrap_or_default();
    let starts: Vec<Grid> =
        text.split_whitespace().filter_map(|word| Grid::from_line(word, 9).ok()).collect();

    let (layout, rng) = (&Layout::classic(), &mut Rng::new(seconds));
    let end = Instant::now() + Duration::from_secs(seconds);
    let mut peaks = BTreeSet::new();
    while Instant::now() < end {
        let known: Vec<Grid> = peaks.iter().rev().take(PRINTED).map(|&(_, grid)| grid).collect();
        let start = match [&starts[..], &starts, &known, &[]][rng.below(4)] {
            [] => Grid::empty(9),
            grids => shuffled(&grids[rng.below(grids.len())], rng),
        };
        peaks.insert(climb(layout, start, rng, end));
    }
    for (work, grid) in peaks.iter().rev().take(PRINTED) {
        let verdict = match exact::solutions(layout, grid) {
            Solutions::None => "none",
            Solutions::One(_) => "unique",
            Solutions::Several => "several",
        };
        println!("{grid}\t{verdict}");
        eprintln!("work {work}");
    }
    eprintln!("{} climbs", peaks.len());
    Ok(())
}

fn climb(layout: &Layout, start: Grid, rng: &mut Rng, end: Instant) -> (u64, Grid) {
    let (mut best, mut idle) = ((exact::work(layout, &start), start), 0);
    while idle < PATIENCE && Instant::now() < end {
        let grid = (0..=rng.below(3)).fold(best.1, |grid, _| changed(grid, rng));
        let work = exact::work(layout, &grid);
        idle = if work > best.0 { 0 } else { idle + 1 };
        if work >= best.0 {
            best = (work, grid);
        }
    }
    best
}

/// One given removed, moved or written.
fn changed(mut grid: Grid, rng: &mut Rng) -> Grid {
    let filled = grid.filled();
    let given = filled.iter().nth(rng.below(filled.len().max(1)));
    let anywhere = Cell::from_index(rng.below(Cell::COUNT));
    match (rng.below(4), given) {
        (0, Some(given)) => grid[given] = None,
        (1, Some(given)) => grid[anywhere] = grid[given].take(),
        (2, Some(given)) => grid[given] = Some(Digit::from_index(rng.below(Digit::COUNT))),
        _ => grid[anywhere] = Some(Digit::from_index(rng.below(Digit::COUNT))),
    }
    grid
}
