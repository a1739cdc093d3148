//! What each [`Intent`] does.

use nonet_engine::{Cell, CellSet};

use crate::play::News;
use crate::{Event, HintFlow, InputStyle, Intent, Key, Pen, Play, Selection, Status};

const DOUBLE_TAP_MILLIS: u64 = 400;

impl Play {
    /// Whether `intent` is open to the player now, for dimming its control.
    pub fn offers(&self, intent: Intent) -> bool {
        let has = |digit| self.game.layout().digits().contains(digit);
        match intent {
            Intent::Hidden(_) => true,
            Intent::TogglePause => self.paused || self.is_open(),
            _ if self.paused => false,
            Intent::Select(_) | Intent::Go(_) | Intent::Dismiss => true,
            Intent::Undo => self.game.status() != Status::Won && self.game.next_undo().is_some(),
            _ if !self.is_open() => false,
            Intent::Redo => self.game.next_redo().is_some(),
            Intent::Press(Key::Digit(digit)) | Intent::Write(Key::Digit(digit)) | Intent::Note(digit) => {
                has(digit)
            }
            _ => true,
        }
    }

    pub fn handle(&mut self, intent: Intent, now: u64) {
        if !self.offers(intent) {
            return;
        }
        let (selection, cells) = (self.selection, self.selection.cells);
        let stays =
            matches!(intent, Intent::Select(cell) | Intent::Tap(cell) if selection == Selection::only(cell));
        let shows_remark = self.remark().is_some();
        if !stays || self.picking {
            self.last_tap = None;
            self.end_steps();
        }
        match intent {
            Intent::Select(_) if self.picking => {}
            Intent::Select(cell) => self.selection = Selection::only(cell),
            Intent::Tap(cell) if self.picking => self.select(selection.toggled(cell)),
            Intent::Tap(cell) => self.tap(cell, now),
            Intent::Extend(cell) => self.select(selection.with(cell)),
            Intent::Toggle(cell) => self.select(selection.toggled(cell)),
            Intent::Go(motion) => {
                let cell = selection.after(motion, self.game.layout());
                self.selection = if self.picking {
                    Selection { cells, cursor: Some(cell) }
                } else {
                    Selection::only(cell)
                };
            }
            Intent::Reach(motion) => self.select(selection.with(selection.after(motion, self.game.layout()))),
            Intent::SelectAll => self.select(Selection { cells: self.game.layout().cells(), ..selection }),
            Intent::TogglePicking if self.picking => self.let_go(),
            Intent::TogglePicking => {
                self.picking = true;
                self.tell(News::Picking);
            }
            Intent::Press(key)
                if self.settings.input() == InputStyle::DigitFirst && !selection.is_several() =>
            {
                self.held = Some(key).filter(|&key| self.held != Some(key));
                self.tell(News::Pen);
            }
            Intent::Press(key) | Intent::Write(key) => self.write(cells, self.writing(), key, now),
            Intent::Note(digit) => self.write(cells, Pen::Note, Key::Digit(digit), now),
            Intent::TogglePen(pen) => {
                self.pen = if self.pen == pen { Pen::Digit } else { pen };
                self.tell(News::Pen);
            }
            Intent::Undo => self.travel(self.game.next_undo().map(Event::Undo), now),
            Intent::Redo => self.travel(self.game.next_redo().map(Event::Redo), now),
            Intent::Dismiss if !self.hint.is_closed() => self.hint = HintFlow::Closed,
            Intent::Dismiss if shows_remark => self.remark = None,
            Intent::Dismiss => self.let_go(),
            Intent::TogglePause => {
                self.paused = !self.paused;
                if self.hint.is_waiting() {
                    self.hint = HintFlow::Closed;
                }
                self.record(if self.paused { Event::Pause } else { Event::Tick }, now);
                self.tell(News::Pause);
            }
            Intent::Hidden(hidden) => {
                if hidden && self.is_timing() {
                    self.record(Event::Tick, now);
                }
                self.hidden = hidden;
            }
        }
        self.settle_timer(now);
    }

    /// The digit that a run of steps ends on is now the player's answer, so a fault in it is told.
    fn end_steps(&mut self) {
        let Some(stamp) = self.stepped.take() else { return };
        let faults = self.faults();
        if self.remark.is_some() || self.selection.cells.is_subset(faults.wrong | faults.clashing) {
            self.tell(News::Made(stamp));
        }
    }

    fn select(&mut self, selection: Selection) {
        self.selection = selection;
        self.tell(News::Selection);
    }

    fn let_go(&mut self) {
        if self.picking {
            self.tell(News::Picking);
        } else if self.held.is_some() {
            self.tell(News::Pen);
        } else if self.selection.is_several() {
            self.tell(News::Selection);
        }
        (self.picking, self.held) = (false, None);
        self.selection = self.selection.cursor.map(Selection::only).unwrap_or_default();
    }

    fn tap(&mut self, cell: Cell, now: u64) {
        self.selection = Selection::only(cell);
        let (cells, digit) = (self.selection.cells, self.game.board()[cell].digit);
        let is_double =
            self.last_tap.take().is_some_and(|(_, then)| now.saturating_sub(then) <= DOUBLE_TAP_MILLIS);
        match (self.held, self.game.givens()[cell]) {
            (Some(_), Some(given)) if self.pen != Pen::Colour => {
                self.held = Some(Key::Digit(given));
                self.tell(News::Pen);
            }
            (Some(Key::Digit(held)), _) if self.pen == Pen::Digit && digit == Some(held) => {
                self.write(cells, Pen::Digit, Key::Erase, now);
            }
            (Some(key), _) => self.write(cells, self.pen, key, now),
            (None, _) if is_double && digit.is_none() => {
                let candidates = self.game.board().candidates(self.game.layout(), cell);
                if let Some(last) = self.notes(cell).single().or(candidates.single()) {
                    self.write(cells, Pen::Digit, Key::Digit(last), now);
                }
            }
            (None, _) => self.last_tap = Some((cell, now)),
        }
    }

    fn write(&mut self, cells: CellSet, pen: Pen, key: Key, now: u64) {
        self.make(self.game.writing_move(cells, pen, key, self.settings.has_automatic_notes()), now);
    }

    /// Undoes or redoes, and selects the cell so that the player sees what changed.
    fn travel(&mut self, event: Option<Event>, now: u64) {
        let (stamp, news) = match event {
            Some(Event::Undo(stamp)) => (stamp, News::Undid(stamp)),
            Some(Event::Redo(stamp)) => (stamp, News::Redid(stamp)),
            _ => return,
        };
        if let Some(cell) = self.game.move_at(stamp).and_then(|made| made.subjects().single()) {
            self.selection = Selection::only(cell);
        }
        event.into_iter().for_each(|event| _ = self.record(event, now));
        self.after_travel(news);
    }
}
