//! Positions from generated puzzles, for the tests of finders, checker and explanations.

use std::sync::LazyLock;

use super::{Assumption, Ladder, Step, Technique, Want};
use crate::exact::{self, Solutions};
use crate::testing::layouts;
use crate::{
    Cage, Candidate, Cell, CellSet, Grid, Layout, Level, Position, Rng, Rules, Variant, generate,
    generate_variant,
};

/// A position on the way to `solution`.
pub struct Sample {
    pub position: Position<'static>,
    pub solution: Grid,
}

impl Sample {
    pub fn is_true(&self, candidate: Candidate) -> bool {
        self.solution[candidate.cell] == Some(candidate.digit)
    }

    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let in_cell =
            |cell| self.position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit));
        self.position.empty_cells().iter().flat_map(in_cell)
    }
}

/// Positions from over two thousand puzzles of every level and layout, in no order, so that any run of them is
/// a fair share. Minimal puzzles add those where the teaching ladder is stuck.
pub fn samples() -> &'static [Sample] {
    static LAYOUTS: LazyLock<Vec<Layout>> = LazyLock::new(layouts);
    static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
        let mut rng = Rng::new(1);
        let mut samples = Vec::new();
        for layout in LAYOUTS.iter() {
            let share = |count: u64| if layout.is_classic() { count } else { count / 20 };
            for (level, count) in
                [(Level::Beginner, 600), (Level::Easy, 1000), (Level::Medium, 250), (Level::Hard, 60)]
            {
                for puzzle in (0..share(count)).map_while(|seed| generate(layout, level, seed)) {
                    walk(layout, puzzle.givens(), *puzzle.solution(), &mut rng, &mut samples);
                }
            }
            for _ in 0..share(200) {
                let solution = exact::random_solution(layout, &mut rng).unwrap();
                walk(layout, &minimal(layout, solution, &mut rng), solution, &mut rng, &mut samples);
            }
        }
        rng.shuffle(&mut samples);
        samples
    });
    &SAMPLES
}

/// Classic positions in which nothing up to the level hard helps.
pub fn stuck_samples() -> &'static [Sample] {
    static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::classic);
    static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
        let (mut rng, mut samples, ladder) = (Rng::new(2), Vec::new(), up_to_hard());
        for _ in 0..1500 {
            let solution = exact::random_solution(&LAYOUT, &mut rng).unwrap();
            walk(&LAYOUT, &minimal(&LAYOUT, solution, &mut rng), solution, &mut rng, &mut samples);
        }
        samples.retain(|sample| ladder.first_step(&sample.position).is_none());
        rng.shuffle(&mut samples);
        samples
    });
    &SAMPLES
}

/// Positions from killers of each size, one with diagonals and one with cells in no cage. They start with no
/// givens, and need not have only one solution, since nothing that suits cages assumes that.
pub fn killer_samples() -> &'static [Sample] {
    static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
        let (mut rng, mut samples) = (Rng::new(3), Vec::new());
        let kinds = [Rules::classic(), Rules::classic(), Rules::diagonal(), Rules::usual(6), Rules::usual(4)];
        for (index, rules) in kinds.iter().cycle().take(40).enumerate() {
            let solution = exact::random_solution(&Layout::new(rules.clone()).unwrap(), &mut rng).unwrap();
            let mut cages = random_cages(&solution, 3 + index % 4, &mut rng);
            cages.truncate(cages.len() - usize::from(index % 7 == 0));
            let layout = Box::leak(Box::new(Layout::new(Rules { cages, ..rules.clone() }).unwrap()));
            walk(layout, &Grid::empty(layout.size()), solution, &mut rng, &mut samples);
        }
        rng.shuffle(&mut samples);
        samples
    });
    &SAMPLES
}

/// A killer with cages of up to `largest` cells, and only the givens that it needs for one solution.
pub fn minimal_killer(rules: Rules, largest: usize, rng: &mut Rng) -> Sample {
    let solution = exact::random_solution(&Layout::new(rules.clone()).unwrap(), rng).unwrap();
    let layout = Layout::new(Rules { cages: random_cages(&solution, largest, rng), ..rules }).unwrap();
    let givens = minimal(&layout, solution, rng);
    Sample { position: Position::new(Box::leak(Box::new(layout)), &givens), solution }
}

fn random_cages(solution: &Grid, largest: usize, rng: &mut Rng) -> Vec<Cage> {
    let (size, mut free, mut cages) = (solution.size(), solution.filled(), Vec::new());
    let digit = |cell: Cell| solution[cell].unwrap();
    let touch = |[a, b]: [usize; 2]| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    while let Some(first) = rng.pick(free) {
        let mut cells = CellSet::only(first);
        for _ in 0..=rng.below(largest - 1) {
            let joins = |&cell: &Cell| {
                cells.iter().any(|other| touch([cell, other].map(Cell::index)))
                    && cells.iter().all(|other| digit(other) != digit(cell))
            };
            cells |= rng.pick(free.iter().filter(joins).collect::<CellSet>()).into_iter().collect();
        }
        free -= cells;
        cages.push(Cage { sum: cells.iter().map(|cell| digit(cell).get()).sum(), cells });
    }
    cages
}

/// Positions from minimal puzzles of a variant that has no cages.
pub fn variant_samples(variant: Variant, puzzles: u64) -> Vec<Sample> {
    let (mut rng, mut samples) = (Rng::new(4), Vec::new());
    for seed in 0..puzzles {
        let (rules, puzzle) = generate_variant(variant, Level::Beginner, seed).unwrap();
        let (layout, solution) = (Box::leak(Box::new(Layout::new(rules).unwrap())), *puzzle.solution());
        walk(layout, &minimal(layout, solution, &mut rng), solution, &mut rng, &mut samples);
    }
    rng.shuffle(&mut samples);
    samples
}

pub fn up_to_hard() -> Ladder {
    Ladder::teaching().only(|rung| rung.level() <= Some(Level::Hard))
}

/// The techniques that are quick and common enough to try on every sample. The others have tests by family.
pub fn plain_techniques() -> impl Iterator<Item = Technique> {
    use Technique::*;
    let is_direct =
        |rung| matches!(rung, DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple);
    let mut techniques =
        up_to_hard().only(|rung| !is_direct(rung) && rung.assumes() == Assumption::Nothing).rungs().to_vec();
    techniques.extend([NakedQuad, HiddenQuad, Jellyfish]);
    techniques.into_iter()
}

/// The open steps of a technique across the samples.
pub fn open_steps(technique: Technique) -> impl Iterator<Item = (&'static Sample, Step)> {
    samples().iter().flat_map(move |sample| {
        technique.steps(&sample.position, Want::All).into_iter().map(move |step| (sample, step))
    })
}

/// Keeps every position that has no single, and a few of the others. Where it is stuck, it reveals a cell.
fn walk(layout: &'static Layout, givens: &Grid, solution: Grid, rng: &mut Rng, samples: &mut Vec<Sample>) {
    let ladder = up_to_hard();
    let mut position = Position::new(layout, givens);
    while let Some(cell) = position.empty_cells().first() {
        let step = ladder.first_step(&position);
        if step.as_ref().is_none_or(|step| step.effects.place.is_empty()) || rng.below(16) == 0 {
            samples.push(Sample { position: position.clone(), solution });
        }
        match step {
            Some(step) => position.apply(&step.effects),
            None => position.place(Candidate::new(cell, solution[cell].unwrap())),
        }
    }
}

fn minimal(layout: &Layout, mut grid: Grid, rng: &mut Rng) -> Grid {
    let mut cells: Vec<_> = layout.cells().iter().collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        let digit = grid[cell].take();
        if !matches!(exact::solutions(layout, &grid), Solutions::One(_)) {
            grid[cell] = digit;
        }
    }
    grid
}
