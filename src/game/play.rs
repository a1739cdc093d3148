use nonet_engine::words::Message;
use nonet_engine::{Cell, CellSet, Digit, Layout};

use crate::stopwatch::Stopwatch;
use crate::{Entry, Event, Game, Hint, HintFlow, Move, Remedy, Status};

/// What the player, or the page around them, wants. Touch, mouse and keyboard all become these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Select(Cell),
    Go(Motion),
    /// A digit, or a note while notes are on.
    Enter(Digit),
    Note(Digit),
    Erase,
    ToggleNotes,
    Undo,
    Redo,
    /// Asks for a hint, shows its next stage, or applies it.
    Hint,
    /// Steps through a hint's reasoning.
    Inference {
        forward: bool,
    },
    CloseHint,
    RevealCell,
    ShowSolution,
    Restart,
    TogglePause,
    /// The page went out of sight, or came back.
    Hidden(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    First,
    Last,
}

/// A game on screen: with it the selection, input mode, timer and open hint, none of which the log holds.
#[derive(Clone, Debug)]
pub struct Play {
    game: Game,
    author: u32,
    unsaved: Vec<Entry>,
    selected: Option<Cell>,
    noting: bool,
    paused: bool,
    hidden: bool,
    stopwatch: Stopwatch,
    hint: HintFlow,
    /// The cell that the latest move filled.
    just_filled: Option<Cell>,
}

impl Play {
    /// `author` is random, and tells this tab's entries from another's. `now` is a steady clock in milliseconds.
    pub fn new(game: Game, author: u32, now: u64) -> Self {
        let mut play = Self {
            paused: game.log().last().is_some_and(|entry| entry.event == Event::Pause),
            game,
            author,
            unsaved: Vec::new(),
            selected: None,
            noting: false,
            hidden: false,
            stopwatch: Stopwatch::default(),
            hint: HintFlow::Closed,
            just_filled: None,
        };
        play.settle_timer(now);
        play
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn is_noting(&self) -> bool {
        self.noting
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn hint(&self) -> &HintFlow {
        &self.hint
    }

    pub(crate) fn just_filled(&self) -> Option<Cell> {
        self.just_filled
    }

    /// The time on the timer.
    pub fn millis(&self, now: u64) -> u32 {
        self.stopwatch.read(now).saturating_sub(self.game.restarted_at())
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// The entries recorded since the last call.
    pub fn take_unsaved(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.unsaved)
    }

    /// Whether `intent` is open to the player now, for dimming its control.
    pub fn offers(&self, intent: Intent) -> bool {
        let status = self.game.status();
        match intent {
            Intent::Hidden(_) => true,
            Intent::TogglePause => self.paused || !status.is_over(),
            _ if self.paused => false,
            Intent::Select(_) | Intent::Go(_) | Intent::CloseHint => true,
            Intent::Undo => status != Status::Won && self.game.next_undo().is_some(),
            Intent::Restart => status != Status::Won && self.game.restart_move().is_some(),
            _ if status.is_over() => false,
            Intent::Redo => self.game.next_redo().is_some(),
            Intent::Inference { forward } => self.hint.neighbour(forward).is_some(),
            Intent::RevealCell => self.selected.is_some_and(|cell| self.game.reveal_move(cell).is_some()),
            Intent::Enter(digit) | Intent::Note(digit) => self.game.layout().digits().contains(digit),
            Intent::Erase | Intent::ToggleNotes | Intent::Hint | Intent::ShowSolution => true,
        }
    }

    pub fn handle(&mut self, intent: Intent, now: u64) {
        if !self.offers(intent) {
            return;
        }
        let (game, selected) = (&self.game, self.selected);
        match intent {
            Intent::Select(cell) => self.selected = Some(cell),
            Intent::Go(motion) => self.selected = Some(motion.from(selected, game.layout())),
            Intent::Enter(digit) if !self.noting => {
                self.make(selected.and_then(|cell| game.digit_move(cell, digit)), now);
            }
            Intent::Enter(digit) | Intent::Note(digit) => {
                self.make(selected.and_then(|cell| game.note_move(cell, digit)), now);
            }
            Intent::Erase => self.make(selected.and_then(|cell| game.erase_move(cell)), now),
            Intent::RevealCell => self.make(selected.and_then(|cell| game.reveal_move(cell)), now),
            Intent::ShowSolution => self.make(game.solution_move(), now),
            Intent::Restart => self.make(game.restart_move(), now),
            Intent::Undo => self.travel(game.next_undo().map(Event::Undo), now),
            Intent::Redo => self.travel(game.next_redo().map(Event::Redo), now),
            Intent::ToggleNotes => self.noting = !self.noting,
            Intent::Hint => self.advance_hint(now),
            Intent::Inference { forward } => {
                if let (Some(next), HintFlow::Open { inference, .. }) =
                    (self.hint.neighbour(forward), &mut self.hint)
                {
                    *inference = next;
                }
            }
            Intent::CloseHint => self.hint = HintFlow::Closed,
            Intent::TogglePause => {
                self.paused = !self.paused;
                self.record(if self.paused { Event::Pause } else { Event::Tick }, now);
            }
            Intent::Hidden(hidden) => {
                if hidden && self.stopwatch.is_running() {
                    self.record(Event::Tick, now);
                }
                self.hidden = hidden;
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

    /// Takes in what other tabs have played.
    pub fn merge(&mut self, entries: Vec<Entry>, now: u64) {
        let before = self.game.board().clone();
        if self.game.merge(entries) && *self.game.board() != before {
            (self.hint, self.just_filled) = (HintFlow::Closed, None);
        }
        self.settle_timer(now);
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
                    self.make(applied, now);
                    self.hint = HintFlow::Closed;
                    self.selected = self.just_filled.or(self.selected);
                }
            },
        }
    }

    fn record_hint_seen(&mut self, now: u64) {
        if let HintFlow::Open { hint, stage, .. } = &self.hint {
            self.record(
                Event::HintSeen { stage: *stage, topic: hint.explanation.name.id.as_ref().into() },
                now,
            );
        }
    }

    fn make(&mut self, made: Option<Move>, now: u64) {
        let Some(made) = made else { return };
        let before = self.game.board().clone();
        self.just_filled = made.placements().map(|placed| placed.cell).collect::<CellSet>().single();
        self.record(Event::Move(made), now);

        // The player may take notes while thinking a hint over, and strike out its candidates one by one.
        let (board, layout) = (self.game.board(), self.game.layout());
        let still_holds = matches!(&self.hint, HintFlow::Open { hint, .. }
            if matches!(hint.remedy, Remedy::Step(_))
                && board.grid(layout) == before.grid(layout)
                && layout.cells().iter().all(|cell| before[cell].struck.is_subset(board[cell].struck))
                && self.game.hint_move(&hint.remedy).is_some());
        if !still_holds {
            self.hint = HintFlow::Closed;
        }
    }

    /// Undoes or redoes, and selects the cell so that the player sees what changed.
    fn travel(&mut self, event: Option<Event>, now: u64) {
        let Some(event @ (Event::Undo(stamp) | Event::Redo(stamp))) = event else { return };
        self.selected = self.game.move_at(stamp).and_then(|(_, made)| made.focus()).or(self.selected);
        (self.hint, self.just_filled) = (HintFlow::Closed, None);
        self.record(event, now);
    }

    fn record(&mut self, event: Event, now: u64) {
        self.unsaved.push(self.game.record(self.author, self.stopwatch.read(now), event));
    }

    fn settle_timer(&mut self, now: u64) {
        let is_over = self.game.status().is_over();
        if is_over {
            // Every tab shows the logged time of the last move, however late it learns of it.
            (self.stopwatch, self.paused) = (Stopwatch::default(), false);
        }
        self.stopwatch.set(now, !(self.paused || self.hidden || is_over), self.game.millis());
    }
}

impl Motion {
    /// With nothing selected, any arrow selects the first cell.
    fn from(self, selected: Option<Cell>, layout: &Layout) -> Cell {
        let last = layout.size() - 1;
        let (row, column) = match (self, selected.map(|cell| layout.coordinates(cell))) {
            (Self::Last, _) => (last, last),
            (Self::First, _) | (_, None) => (0, 0),
            (Self::Up, Some((row, column))) => (row.saturating_sub(1), column),
            (Self::Down, Some((row, column))) => (last.min(row + 1), column),
            (Self::Left, Some((row, column))) => (row, column.saturating_sub(1)),
            (Self::Right, Some((row, column))) => (row, last.min(column + 1)),
            (Self::RowStart, Some((row, _))) => (row, 0),
            (Self::RowEnd, Some((row, _))) => (row, last),
        };
        layout.cell_at(row, column)
    }
}
