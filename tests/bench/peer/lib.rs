//! Times Nonet beside the `sudoku` crate. The same code runs natively and as wasm; `run.mjs` starts both.

mod race;

use std::path::Path;

use nonet_engine::{Digit, Grid, Layout, Rng, exact, shuffled};
use sudoku::{Sudoku, Symmetry};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::race::{Times, micros, race};

/// The fewest puzzles in a round. A smaller set is repeated in new disguises, or branch predictors would learn it.
const ROUND: usize = 3000;
const LAP: usize = 100;
const GENERATED: usize = 1000;
/// Disguises of each awkward grid.
const COPIES: usize = 100;

/// The report of one part of the benchmark, from the paths and texts of its files.
#[wasm_bindgen]
pub fn report(part: &str, paths: Vec<String>, texts: Vec<String>) -> Result<String, String> {
    let mut bench = Bench { layout: Layout::classic(), rng: Rng::new(1) };
    let sets: Vec<Set> = paths.iter().zip(&texts).map(|(path, text)| Set::read(path, text)).collect();
    match part {
        "solve" if sets.is_empty() => {
            let grids = (0..ROUND).map(|_| (bench.minimal_puzzle(), Some(1))).collect();
            bench.solve(&[Set { name: "generated".into(), grids }])
        }
        "solve" => bench.solve(&sets),
        "generate" => bench.generate(),
        "awkward" if sets.is_empty() => Ok("Skipped: there is no file of awkward grids.".into()),
        "awkward" => bench.awkward(&sets),
        _ => Err(format!("there is no part called {part}")),
    }
}

struct Set {
    name: String,
    /// Each with its number of solutions, up to two, if its line says.
    grids: Vec<(Grid, Option<u64>)>,
}

impl Set {
    fn read(path: &str, text: &str) -> Self {
        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let grids = text.lines().filter_map(|line| {
            let (grid, verdict) = line.split_once('\t').unwrap_or((line, ""));
            let solutions = (0..).zip(["none", "unique", "several"]).find(|&(_, word)| word == verdict);
            Some((Grid::from_line(grid, 9).ok()?, solutions.map(|(count, _)| count)))
        });
        Self { name, grids: grids.collect() }
    }
}

fn peer_grid(grid: &Grid) -> Sudoku {
    let bytes = std::array::from_fn(|cell| grid.digits()[cell].map_or(0, Digit::get));
    Sudoku::from_bytes(bytes).expect("digits are from 1 to 9")
}

fn peer_count(grid: &Sudoku) -> u64 {
    grid.solutions_count_up_to(2) as u64
}

fn is_minimal(puzzle: &Sudoku) -> bool {
    let givens = puzzle.to_bytes();
    let is_needed = |cell: usize| {
        let mut fewer = givens;
        fewer[cell] = 0;
        Sudoku::from_bytes(fewer).is_ok_and(|fewer| peer_count(&fewer) == 2)
    };
    peer_count(puzzle) == 1 && (0..givens.len()).filter(|&cell| givens[cell] != 0).all(is_needed)
}

fn check(who: &str, grid: &Grid, found: u64, expected: u64) -> Result<(), String> {
    if found == expected {
        Ok(())
    } else {
        Err(format!("{who} counts {found} solutions, not {expected}, for {grid}"))
    }
}

struct Bench {
    layout: Layout,
    rng: Rng,
}

impl Bench {
    fn count(&self, grid: &Grid) -> u64 {
        exact::count(&self.layout, grid, 2)
    }

    fn minimal_puzzle(&mut self) -> Grid {
        *exact::minimal_puzzle(&self.layout, &mut self.rng).expect("the classic grid has solutions").givens()
    }

    fn solve(&mut self, sets: &[Set]) -> Result<String, String> {
        let mut lines = vec![Times::HEADING.to_owned()];
        let mut product = 1.0;
        for set in sets {
            let times = self.solve_set(set)?;
            lines.push(times.row(&set.name));
            product *= times.ratio();
        }
        lines.push(format!("{:<40}{:>8.2}×", "geometric mean", product.powf(1.0 / sets.len() as f64)));
        Ok(lines.join("\n"))
    }

    fn solve_set(&mut self, set: &Set) -> Result<Times, String> {
        if set.grids.is_empty() {
            return Err(format!("{} holds no grids", set.name));
        }
        let usual = if set.name.starts_with("several") { 2 } else { 1 };
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for (grid, solutions) in set.grids.iter().cycle().take(ROUND.next_multiple_of(set.grids.len())) {
            let (grid, expected) = (shuffled(grid, &mut self.rng), solutions.unwrap_or(usual));
            let peer = peer_grid(&grid);
            check("Nonet", &grid, self.count(&grid), expected)?;
            check("the sudoku crate", &grid, peer_count(&peer), expected)?;
            if let exact::Solutions::One(solution) = exact::solutions(&self.layout, &grid)
                && peer.solution() != Some(peer_grid(&solution))
            {
                return Err(format!("the solvers disagree on the solution of {grid}"));
            }
            ours.push(grid);
            theirs.push(peer);
        }
        Ok(race(ours.len(), LAP, |job| self.count(&ours[job]), |job| peer_count(&theirs[job])))
    }

    fn generate(&mut self) -> Result<String, String> {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        // The crate takes no seed, so both sides make new puzzles in every round. Its plain `generate` is symmetric,
        // and so not minimal.
        let times = race(
            GENERATED,
            LAP,
            |_| ours.push(self.minimal_puzzle()),
            |_| theirs.push(Sudoku::generate_with_symmetry(Symmetry::None)),
        );
        let mut checked = ours[..GENERATED].iter().map(peer_grid).chain(theirs[..GENERATED].iter().copied());
        match checked.find(|puzzle| !is_minimal(puzzle)) {
            Some(puzzle) => Err(format!("{} is not a minimal puzzle", puzzle.to_str_line())),
            None => Ok(format!("{}\n{}", Times::HEADING, times.row("minimal puzzle"))),
        }
    }

    /// Only Nonet runs here: the crate takes seconds on some of these grids.
    fn awkward(&mut self, sets: &[Set]) -> Result<String, String> {
        let mut copies = Vec::new();
        for &(grid, solutions) in sets.iter().flat_map(|set| &set.grids) {
            let expected = solutions.unwrap_or_else(|| self.count(&grid));
            for copy in 0..=COPIES {
                let grid = if copy == 0 { grid } else { shuffled(&grid, &mut self.rng) };
                check("Nonet", &grid, self.count(&grid), expected)?;
                copies.push((f64::INFINITY, grid));
            }
        }
        for _ in 0..3 {
            for (best, grid) in &mut copies {
                *best = best.min(micros(|| self.count(grid)));
            }
        }
        let (time, grid) =
            copies.iter().max_by(|a, b| a.0.total_cmp(&b.0)).ok_or("there are no awkward grids")?;
        Ok(format!("{:.3} ms for the slowest of {} grids:\n{grid}", time / 1000.0, copies.len()))
    }
}
