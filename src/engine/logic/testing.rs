//! Positions from generated puzzles, for the tests of finders, checker and explanations.

use std::sync::LazyLock;

use super::{Ladder, Step, Technique, Want};
use crate::exact::{self, Solutions};
use crate::testing::layouts;
use crate::{Candidate, Grid, Layout, Level, Position, Rng, generate};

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

pub fn up_to_hard() -> Ladder {
    Ladder::teaching().only(|rung| rung.level() <= Some(Level::Hard))
}

/// The techniques that are quick and common enough to try on every sample. The others have tests by family.
pub fn plain_techniques() -> impl Iterator<Item = Technique> {
    use Technique::*;
    let is_direct =
        |rung| matches!(rung, DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple);
    let mut techniques = up_to_hard().only(|rung| !is_direct(rung)).rungs().to_vec();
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
