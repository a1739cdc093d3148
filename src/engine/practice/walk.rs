//! Follows a ladder through a puzzle, and keeps the positions on the way.

use crate::logic::singles;
use crate::{Grid, Ladder, Layout, Level, Position, Technique};

/// The teaching ladder as far as `last`.
pub fn up_to(last: Technique) -> Ladder {
    Ladder::teaching().only(|rung| rung <= last)
}

/// The easiest way forward, if that is no harder than `last`.
pub fn easiest(position: &Position, last: Technique) -> Option<Technique> {
    up_to(last).first_step(position).map(|step| step.technique)
}

/// A position, with the lowest rung that has a step there.
pub struct Stop<'a> {
    pub position: Position<'a>,
    pub technique: Technique,
}

pub struct Walk<'a> {
    /// A ladder that starts with all the singles and has more takes them in bulk, with no stops.
    pub stops: Vec<Stop<'a>>,
    pub is_solved: bool,
}

impl<'a> Walk<'a> {
    /// `ladder` must be in teaching order.
    pub fn new(layout: &'a Layout, givens: &Grid, ladder: &Ladder) -> Self {
        let ladder = ladder.clone().suiting(layout);
        let singles = ladder.rungs().iter().take_while(|rung| rung.is_single()).count();
        let (single, harder) = ladder.rungs().split_at(singles);
        let in_bulk =
            !harder.is_empty() && single.iter().eq(Technique::ALL.iter().filter(|rung| rung.is_single()));
        let rungs = if in_bulk { harder } else { ladder.rungs() };

        let (mut position, mut stops) = (Position::new(layout, givens), Vec::new());
        loop {
            if in_bulk {
                singles::fill(&mut position, Level::Easy, layout.cells());
            }
            if position.empty_cells().is_empty() {
                return Self { stops, is_solved: true };
            }
            let Some(step) = rungs.iter().find_map(|rung| rung.first_step(&position)) else {
                return Self { stops, is_solved: false };
            };
            stops.push(Stop { position: position.clone(), technique: step.technique });
            position.apply(&step.effects);
        }
    }

    pub fn first(&self, technique: Technique) -> Option<&Stop<'a>> {
        self.stops.iter().find(|stop| stop.technique == technique)
    }

    pub fn hardest(&self) -> Option<Technique> {
        self.stops.iter().map(|stop| stop.technique).max()
    }
}
