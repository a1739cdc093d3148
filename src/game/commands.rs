//! What each [`Command`] does.

use nonet_engine::words::Message;
use nonet_engine::{Cell, Digit};

use crate::play::News;
use crate::{Command, Event, Hint, HintFlow, Play, Remark, Selection, Stamp, Status};

impl Play {
    /// Whether `command` is open to the player now, for dimming its control. It never gives away a mistake.
    pub fn allows(&self, command: Command) -> bool {
        match command {
            _ if self.paused => false,
            Command::Read(_) | Command::ReadCage => true,
            Command::Restart => matches!(self.game.status(), Status::Playing | Status::Shown),
            _ if !self.is_open() => false,
            Command::Step { .. } | Command::RevealCell => self.open_cell().is_some(),
            Command::Inference { forward } => self.hint.neighbour(forward).is_some(),
            Command::FillNotes => !self.settings.has_automatic_notes(),
            _ => true,
        }
    }

    /// The one selected cell, unless it holds a given.
    pub fn open_cell(&self) -> Option<Cell> {
        self.selection.cells.single().filter(|&cell| self.game.givens()[cell].is_none())
    }

    pub fn obey(&mut self, command: Command, now: u64) {
        if !self.allows(command) {
            return;
        }
        let stepped = self.stepped.take();
        self.last_tap = None;
        match command {
            Command::Step { up } => self.step(up, stepped, now),
            Command::Hint => self.advance_hint(now),
            Command::Inference { forward } => {
                if let (Some(next), HintFlow::Open { inference, .. }) =
                    (self.hint.neighbour(forward), &mut self.hint)
                {
                    *inference = next;
                    self.tell(News::Hint);
                }
            }
            Command::FillNotes => self.make(self.game.filling_move(), now),
            Command::Check => self.check(now),
            Command::Rewind => match self.game.rewinding_move() {
                Some(rewind) => self.make(Some(rewind), now),
                None => self.check(now),
            },
            Command::Bookmark => {
                let board = self.game.bookmarks().last().map(|last| self.game.board_at(last.stamp));
                if board.as_ref() != Some(self.game.board()) {
                    self.record(Event::Bookmark, now);
                }
                self.tell(News::Bookmark);
            }
            Command::Return(bookmark) => {
                let bookmark = bookmark.or_else(|| Some(self.game.bookmarks().last()?.stamp));
                self.make(bookmark.and_then(|stamp| self.game.returning_move(stamp)), now);
            }
            Command::Unmark(stamp) => _ = self.record(Event::Unmark(stamp), now),
            Command::RevealCell => {
                self.make(self.open_cell().and_then(|cell| self.game.reveal_move(cell)), now)
            }
            Command::ShowSolution => self.make(self.game.solution_move(), now),
            Command::Restart => self.make(self.game.restart_move(), now),
            Command::Read(_) | Command::ReadCage => {
                // Listening is no reason to settle on a digit.
                self.stepped = stepped;
                self.tell(if let Command::Read(kind) = command { News::Read(kind) } else { News::Cage });
            }
        }
        self.settle_timer(now);
    }

    /// Shows the worker's answer, unless the player has moved on.
    pub fn receive_hint(&mut self, hint: Option<Hint>, now: u64) {
        if self.hint.is_waiting() {
            self.hint = hint.map_or(HintFlow::Closed, HintFlow::open);
            self.record_hint_seen(now);
        }
    }

    pub fn receive_progress(&mut self, technique: Message) {
        if let HintFlow::Waiting { trying } = &mut self.hint {
            *trying = Some(technique);
        }
    }

    /// Each step is saved as a move, and withdraws the one before it. Past the last digit the cell is empty.
    fn step(&mut self, up: bool, stepped: Option<Stamp>, now: u64) {
        let Some(cell) = self.open_cell() else { return };
        let stops = self.game.layout().size() as u8 + 1;
        let shown = self.game.board()[cell].digit.map_or(0, Digit::get);
        let next = Digit::new((shown + if up { 1 } else { stops - 1 }) % stops);
        if let Some(stamp) = stepped {
            self.record(Event::Withdraw(stamp), now);
            self.after_travel(News::Unchanged);
        }
        if let Some(step) = self.game.digit_move(cell, next) {
            self.make(Some(step), now);
            self.stepped = self.game.next_undo();
        }
    }

    fn check(&mut self, now: u64) {
        self.record(Event::Check, now);
        (self.checked, self.hint) = (self.game.grid(), HintFlow::Closed);
        self.remark = Some(Remark::Checked { wrong: self.game.wrong_cells().len() });
        self.tell(News::Remark);
    }

    fn advance_hint(&mut self, now: u64) {
        match &mut self.hint {
            HintFlow::Closed => self.hint = HintFlow::Waiting { trying: None },
            HintFlow::Waiting { .. } => {}
            HintFlow::Open { hint, stage, .. } => match stage.next() {
                Some(next) => {
                    *stage = next;
                    self.record_hint_seen(now);
                }
                None => {
                    let applied = self.game.hint_move(&hint.remedy);
                    self.just_filled = None;
                    self.make(applied, now);
                    self.hint = HintFlow::Closed;
                    self.selection = self.just_filled.map_or(self.selection, Selection::only);
                }
            },
        }
    }

    fn record_hint_seen(&mut self, now: u64) {
        if let HintFlow::Open { hint, stage, .. } = &self.hint {
            let topic = hint.explanation.name.id.as_ref().into();
            self.record(Event::HintSeen { stage: *stage, topic }, now);
            self.tell(News::Hint);
        }
    }
}
