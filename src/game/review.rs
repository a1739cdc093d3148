//! A solve looked back on.

use std::cmp::Reverse;

use nonet_engine::{CellSet, Snapshot};

use crate::{Diagram, Entry, Event, Game, MoveKind, Stage, Stamp};

const PAUSES: usize = 3;

pub struct Review {
    game: Game,
    pub moments: Vec<Moment>,
    /// The longest first.
    pub pauses: Vec<Pause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub millis: u32,
    pub kind: MomentKind,
    stamp: Stamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// A right digit.
    Progress,
    Mistake,
    Hint,
    /// Any other change to the board.
    Other,
}

/// The time from one right digit to the next, whatever notes were taken in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    /// How many moments had passed when it began.
    pub after: usize,
    pub from: u32,
    pub millis: u32,
}

impl Review {
    pub fn new(game: Game) -> Self {
        let withdrawn =
            |entry: &Entry| if let Event::Withdraw(stamp) = entry.event { Some(stamp) } else { None };
        let passed: std::collections::BTreeSet<Stamp> = game.log().iter().filter_map(withdrawn).collect();
        let moment = |entry: &Entry| {
            Some(Moment { millis: entry.millis, kind: kind_of(&game, entry)?, stamp: entry.stamp })
        };
        let moments: Vec<_> =
            game.log().iter().filter(|entry| !passed.contains(&entry.stamp)).filter_map(moment).collect();
        let (mut pauses, mut after, mut from) = (Vec::new(), 0, 0);
        for (passed, moment) in (1..).zip(&moments).filter(|(_, moment)| moment.kind == MomentKind::Progress)
        {
            pauses.push(Pause { after, from, millis: moment.millis.saturating_sub(from) });
            (after, from) = (passed, moment.millis);
        }
        pauses.sort_by_key(|pause| Reverse(pause.millis));
        pauses.truncate(PAUSES);
        Self { game, moments, pauses }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The board after this many moments, with the last one's cell selected.
    pub fn diagram(&self, passed: usize) -> Diagram {
        let Some(moment) = passed.checked_sub(1).and_then(|last| self.moments.get(last)) else {
            return Diagram::new(self.game.setup().snapshot(), Vec::new());
        };
        let past = self.game.until(moment.stamp);
        let subjects = past.move_at(moment.stamp).map_or(CellSet::EMPTY, |made| made.subjects());
        let snapshot = past.snapshot(&|cell| past.board()[cell].notes);
        Diagram {
            selected: subjects.single(),
            wrong: past.wrong_cells(),
            ..Diagram::new(snapshot, Vec::new())
        }
    }

    /// The same board without its mistakes, from which no logic would be sound.
    pub fn sound_position(&self, passed: usize) -> Snapshot {
        let mut snapshot = self.diagram(passed).snapshot;
        snapshot.progress.place.retain(|placed| placed.digit == self.game.answer(placed.cell));
        snapshot.progress.remove.retain(|removed| removed.digit != self.game.answer(removed.cell));
        snapshot
    }
}

fn kind_of(game: &Game, entry: &Entry) -> Option<MomentKind> {
    Some(match &entry.event {
        Event::Move(made) => match (made.kind, made.placements().next()) {
            (MoveKind::Digit, Some(put)) if put.digit != game.answer(put.cell) => MomentKind::Mistake,
            (MoveKind::Digit | MoveKind::Hint, Some(_)) => MomentKind::Progress,
            (MoveKind::RevealCell | MoveKind::ShowSolution, _) => MomentKind::Hint,
            _ => MomentKind::Other,
        },
        Event::HintSeen { stage: Stage::Look | Stage::Correction, .. } => MomentKind::Hint,
        Event::Undo(_) | Event::Redo(_) => MomentKind::Other,
        _ => return None,
    })
}
