use crate::{Event, Game, MoveKind, Stage};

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
        let mut tally = Tally::default();
        for entry in self.log() {
            match &entry.event {
                Event::Move(made) => {
                    tally.mistakes += mistakes_in(entry.stamp);
                    tally.hints += usize::from(made.kind == MoveKind::RevealCell);
                    tally.saw_solution |= made.kind == MoveKind::ShowSolution;
                }
                Event::Withdraw(stamp) => tally.mistakes = tally.mistakes.saturating_sub(mistakes_in(*stamp)),
                Event::HintSeen { stage: Stage::Look | Stage::Correction, .. } => tally.hints += 1,
                _ => {}
            }
        }
        tally
    }
}
