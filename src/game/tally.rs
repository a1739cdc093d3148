use serde::{Deserialize, Serialize};

use crate::{Event, Game, MoveKind, Stage};

/// The most that a game was helped. Saves store it by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    None,
    /// Anything that makes its time unfair to compare with others.
    Some,
    Solution,
}

impl Help {
    pub(crate) fn of(event: &Event) -> Self {
        match event {
            Event::Move(made) => match made.kind {
                MoveKind::ShowSolution => Self::Solution,
                MoveKind::RevealCell | MoveKind::Restart | MoveKind::Import => Self::Some,
                _ => Self::None,
            },
            Event::HintSeen { .. } => Self::Some,
            _ => Self::None,
        }
    }
}

/// The help that a game took. Undo takes none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub mistakes: usize,
    /// Hints, and cells revealed.
    pub hints: usize,
    pub saw_solution: bool,
}

impl Game {
    pub fn tally(&self) -> Tally {
        let mistakes_in = |stamp| {
            let entered = self.move_at(stamp).filter(|made| made.kind == MoveKind::Digit);
            entered
                .map_or(0, |made| made.placements().filter(|put| put.digit != self.answer(put.cell)).count())
        };
        let mut tally = Tally { saw_solution: self.help() == Help::Solution, ..Tally::default() };
        for entry in self.log() {
            match &entry.event {
                Event::Move(made) => {
                    tally.mistakes += mistakes_in(entry.stamp);
                    tally.hints += usize::from(made.kind == MoveKind::RevealCell);
                }
                Event::Withdraw(stamp) => tally.mistakes = tally.mistakes.saturating_sub(mistakes_in(*stamp)),
                Event::HintSeen { stage: Stage::Look | Stage::Correction, .. } => tally.hints += 1,
                _ => {}
            }
        }
        tally
    }
}
