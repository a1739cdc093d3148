//! New puzzles of every variant and level keep their promise. This needs no corpus.

use std::path::Path;

use nonet_engine::words::Catalogue;
use nonet_engine::{Cell, CellSet, Grid, Layout, Level, Puzzle, Rules, Snapshot, Variant};
use nonet_engine::{generate_variant, level_of, link};

use crate::backtracker::{Backtracker, Group};
use crate::paths;
use crate::table::Table;

/// The puzzles of each variant and level, unless `SAMPLE` in the environment says otherwise.
const SAMPLE: u64 = 200;

/// The backtracker is slow without givens, so it sees one such puzzle in this many.
const BACKTRACKED_ONE_IN: u64 = 4;

pub fn promises(_: &Path, table: &mut Table) -> Result<(), String> {
    let sample = std::env::var("SAMPLE").map_or(Ok(SAMPLE), |text| text.parse());
    let seeds: Vec<u64> = (0..sample.map_err(|error| format!("SAMPLE: {error}"))?).collect();
    let english = paths::english();
    for variant in Variant::ALL {
        for &level in variant.levels() {
            table.row_on_all_cores(&format!("variants: {} {}", variant.id(), level.id()), &seeds, |&seed| {
                let (rules, puzzle) =
                    generate_variant(variant, level, seed).ok_or(format!("seed {seed}: no puzzle"))?;
                let is_backtracked = !puzzle.givens().filled().is_empty() || seed % BACKTRACKED_ONE_IN == 0;
                if is_backtracked { backtrack(&rules, &puzzle) } else { Ok(()) }
                    .and_then(|()| solve(&rules, &puzzle, level, &english))
                    .map_err(|cause| {
                        format!("{}: {cause}", link::write(&Snapshot::new(rules, *puzzle.givens())))
                    })
            });
        }
    }
    Ok(())
}

fn backtrack(rules: &Rules, puzzle: &Puzzle) -> Result<(), String> {
    let size = usize::from(rules.size);
    let indexes = |cells: &CellSet| cells.iter().map(Cell::index).collect();
    let rows = (0..size).map(|row| (0..size).map(|column| row * size + column).collect());
    let columns = (0..size).map(|column| (0..size).map(|row| row * size + column).collect());
    let houses = rows.chain(columns).chain(rules.regions.iter().chain(&rules.extra_houses).map(indexes));
    let cages = rules.cages.iter().map(|cage| Group { cells: indexes(&cage.cells), sum: cage.sum.into() });
    let groups: Vec<Group> =
        houses.map(|cells| Group { cells, sum: (1..=size).sum() }).chain(cages).collect();

    let numbers =
        |grid: &Grid| grid.symbols().map(|symbol| symbol.to_digit(10).unwrap_or(0) as usize).collect();
    let [givens, solution]: [Vec<usize>; 2] = [puzzle.givens(), puzzle.solution()].map(numbers);
    let found = Backtracker::solutions(size, &groups, &givens);
    if found == [solution] { Ok(()) } else { Err(format!("the backtracker finds {found:?}")) }
}

fn solve(rules: &Rules, puzzle: &Puzzle, level: Level, english: &Catalogue) -> Result<(), String> {
    let layout = Layout::new(rules.clone()).map_err(|error| error.to_string())?;
    if Puzzle::new(&layout, *puzzle.givens()).as_ref() != Ok(puzzle) {
        return Err("the exact solver disagrees".into());
    }
    let graded = level_of(&layout, puzzle);
    if graded != level {
        return Err(format!("it is {}", graded.id()));
    }
    let hardest = paths::follow(&layout, english, puzzle)?;
    if hardest == Some(level) { Ok(()) } else { Err(format!("its hardest hint is {hardest:?}")) }
}
