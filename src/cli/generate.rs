use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use nonet_engine::{Cell, Grid, Layout, Level, Rng, Snapshot, Variant, generate_variant, link};
use serde::Serialize;

use crate::status::Failure;
use crate::stream::Stream;

#[derive(clap::Args)]
pub struct Request {
    /// How hard the puzzles are.
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// The kind of Sudoku.
    #[arg(long, ignore_case = true, default_value = "classic", value_parser = variant_parser())]
    variant: Variant,
    /// How many puzzles to print.
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A number that gives the same puzzles again, within one release [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Print each puzzle as a JSON object, with its rules.
    #[arg(long)]
    json: bool,
}

fn variant_parser() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.map(Variant::id))
        .try_map(|id| Variant::from_id(&id).ok_or("no such variant"))
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id))
        .try_map(|id| Level::from_id(&id).ok_or("no such level"))
}

impl Request {
    pub fn print(self, stream: Stream) -> Result<(), Failure> {
        let no_such_level = move || Failure::NoSuchLevel(self.variant, self.level);
        if !self.variant.levels().contains(&self.level) {
            return Err(no_such_level());
        }
        let first = self.seed.map_or_else(getrandom::u64, Ok).map_err(Failure::Seed)?;
        // Counting up instead would make the puzzles of neighbouring seeds overlap.
        let seeds = std::iter::successors(Some(first), |&seed| Some(Rng::new(seed).seed()));
        let batches = (0..self.count).zip(seeds).map(|(_, seed)| Ok(vec![seed]));
        stream.console.track_progress(Some(self.count));
        stream.run(batches, move |seed, out| {
            let (rules, puzzle) =
                generate_variant(self.variant, self.level, seed).ok_or_else(no_such_level)?;
            if self.json {
                let layout = Layout::new(rules).expect("generated rules are sound");
                let json = JsonPuzzle::new(&layout, puzzle.givens());
                serde_json::to_writer(&mut *out, &json).map_err(io::Error::from)?;
            } else if matches!(self.variant, Variant::Classic | Variant::Four | Variant::Six) {
                out.grid(puzzle.givens());
            } else {
                write!(out, "{}", link::write(&Snapshot::new(rules, *puzzle.givens())))?;
            }
            Ok(writeln!(out)?)
        })
    }
}

#[derive(Serialize)]
struct JsonPuzzle {
    size: usize,
    givens: Grid,
    houses: Vec<Vec<Cell>>,
    cages: Vec<JsonCage>,
}

#[derive(Serialize)]
struct JsonCage {
    sum: u8,
    cells: Vec<Cell>,
}

impl JsonPuzzle {
    fn new(layout: &Layout, givens: &Grid) -> Self {
        let houses = layout.houses().iter().map(|house| layout.cells_of(house).iter().collect());
        let cages =
            layout.cages().iter().map(|cage| JsonCage { sum: cage.sum, cells: cage.cells.iter().collect() });
        Self { size: layout.size(), givens: *givens, houses: houses.collect(), cages: cages.collect() }
    }
}
