//! How long a person takes. Most of the time goes on finding the next move, so the model follows many random
//! orders of play and adds up, move by move, the cells to search over the moves that are there to be seen.
//!
//! Counting the open moves along random paths is Radek Pelánek's idea.

use super::singles::cells_with_one_candidate;
use super::{Technique, Tutor};
use crate::{Candidate, CellSet, Grid, HouseKind, Layout, Position, Puzzle, Rng};

/// How easily a person sees each kind of move, where a last cell or a hidden single in a box is 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visibility {
    /// A hidden single in a row or column.
    pub line: f32,
    pub naked: f32,
    /// Added to every position, so that one with no single takes long but not for ever.
    pub floor: f32,
}

impl Visibility {
    /// `make conformance` fits these to players' times, and prints the result.
    pub const FITTED: Self = Self { line: 0.1, naked: 0.025, floor: 0.2 };
}

/// The positions that a solver passes through.
#[derive(Default)]
pub struct Trail(Vec<Moment>);

struct Moment {
    /// The empty cells, times the chance of coming this way.
    to_search: f32,
    /// The open singles by kind: box, line, naked.
    open: [u8; 3],
}

impl Trail {
    /// Enough orders of play that more would hardly change the result.
    pub const ORDERS: u64 = 32;

    /// Singles in random orders, and the hints that lead on wherever they run out.
    pub fn of(layout: &Layout, givens: &Grid, orders: u64) -> Self {
        let (mut trail, mut tutor) = (Self::default(), Tutor::default());
        let mut position = Position::new(layout, givens);
        loop {
            trail.add_singles(&mut position, orders);
            let Some(step) = tutor.next_step(&position, &mut |_| {}) else { return trail };
            let pointing = Technique::Pointing.weight();
            trail.add_hurdle(&position, f32::from(step.rating().max(pointing)) / f32::from(pointing));
            position.apply(&step.effects);
        }
    }

    /// The same for a puzzle that needs only singles. It links no technique.
    pub(crate) fn of_singles(layout: &Layout, givens: &Grid, orders: u64) -> Self {
        let mut trail = Self::default();
        trail.add_singles(&mut Position::new(layout, givens), orders);
        trail
    }

    /// Places singles in `orders` random orders until none is left, which leaves the same position each time.
    fn add_singles(&mut self, position: &mut Position, orders: u64) {
        let start = position.clone();
        for seed in 0..orders {
            let mut rng = Rng::new(seed);
            position.clone_from(&start);
            while let Some((open, next)) = survey(position, &mut rng) {
                self.0.push(Moment { to_search: position.empty_cells().len() as f32 / orders as f32, open });
                position.place(next);
            }
        }
    }

    /// A step beyond singles, which is `times` as hard as the easiest such step.
    fn add_hurdle(&mut self, position: &Position, times: f32) {
        self.0.push(Moment { to_search: position.empty_cells().len() as f32 * times, open: [0; 3] });
    }

    /// The cells looked at in all.
    pub fn search(&self, Visibility { line, naked, floor }: Visibility) -> f32 {
        let looks = |&Moment { to_search, open }: &Moment| {
            to_search / (f32::from(open[0]) + line * f32::from(open[1]) + naked * f32::from(open[2]) + floor)
        };
        self.0.iter().map(looks).sum()
    }
}

/// Counts the open singles and picks one, a hidden one if it can, as people do.
fn survey(position: &Position, rng: &mut Rng) -> Option<([u8; 3], Candidate)> {
    let layout = position.layout();
    let (mut plain, mut hidden) = (CellSet::EMPTY, CellSet::EMPTY);
    let mut answers = *position.grid();
    let boxes = layout.houses_of_kind(HouseKind::Region);
    for house in layout.houses() {
        let empty = layout.cells_of(house) & position.empty_cells();
        for digit in layout.digits() {
            if let Some(cell) = (position.places(digit) & empty).single() {
                answers[cell] = Some(digit);
                hidden.insert(cell);
                if boxes.contains(house) || empty.len() == 1 {
                    plain.insert(cell);
                }
            }
        }
    }
    let naked = cells_with_one_candidate(position) - hidden;
    let choice = [hidden, naked].into_iter().find(|cells| !cells.is_empty())?;
    let cell = choice.iter().nth(rng.below(choice.len()))?;
    let digit = answers[cell].or(position.candidates(cell).first())?;
    Some(([plain, hidden - plain, naked].map(|cells| cells.len() as u8), Candidate::new(cell, digit)))
}

/// Seconds are `scale × search ^ power`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub scale: f32,
    pub power: f32,
}

impl Pace {
    pub const FITTED: Self = Self { scale: 13.0, power: 0.56 };

    pub fn seconds(self, search: f32) -> f32 {
        self.scale * search.powf(self.power)
    }
}

/// The seconds that a practised player is expected to take.
pub fn effort(layout: &Layout, puzzle: &Puzzle) -> u32 {
    Pace::FITTED.seconds(Trail::of(layout, puzzle.givens(), Trail::ORDERS).search(Visibility::FITTED)).round()
        as u32
}
