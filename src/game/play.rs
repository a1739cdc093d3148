use nonet_engine::{Cell, CellSet, Grid, HouseKind, Level};

use crate::daily::Day;
use crate::save::{Journal, Run};
use crate::stopwatch::Stopwatch;
use crate::{Entry, Event, Game, HintFlow, Key, Move, Pen, Remark, Selection, Settings, Stamp};

/// A game on screen: with it the selection, input mode, timer and open hint, none of which the log holds.
#[derive(Clone, Debug)]
pub struct Play {
    pub(crate) game: Game,
    pub(crate) settings: Settings,
    journal: Journal,
    stopwatch: Stopwatch,
    pub(crate) paused: bool,
    pub(crate) hidden: bool,

    pub(crate) selection: Selection,
    pub(crate) picking: bool,
    pub(crate) pen: Pen,
    /// The key that digit-first style writes with.
    pub(crate) held: Option<Key>,
    /// The tap that a second one would make a double tap, and when it came.
    pub(crate) last_tap: Option<(Cell, u64)>,
    /// The move that a run of steps has made so far.
    pub(crate) stepped: Option<Stamp>,

    pub(crate) hint: HintFlow,
    pub(crate) remark: Option<Remark>,
    /// The digits that Check last saw.
    pub(crate) checked: Grid,
    /// The cell that the latest move filled.
    pub(crate) just_filled: Option<Cell>,
    pub(crate) news: Option<News>,
    news_count: u32,
}

/// The latest thing that a screen reader should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Made(Stamp),
    Undid(Stamp),
    Redid(Stamp),
    /// A key had no effect on the selected cell.
    Unchanged,
    Pen,
    Selection,
    Picking,
    Pause,
    Hint,
    Remark,
    Bookmark,
    Read(HouseKind),
    Cage,
    OtherTab,
}

impl Play {
    /// `author` is random, and tells this tab's entries from another's. `now` is a steady clock in milliseconds.
    pub fn new(game: Game, settings: Settings, author: u32, now: u64) -> Self {
        let mut play = Self {
            paused: game.log().last().is_some_and(|entry| entry.event == Event::Pause),
            checked: *game.givens(),
            game,
            settings,
            journal: Journal::new(author),
            stopwatch: Stopwatch::default(),
            hidden: false,
            selection: Selection::default(),
            picking: false,
            pen: Pen::Digit,
            held: None,
            last_tap: None,
            stepped: None,
            hint: HintFlow::Closed,
            remark: None,
            just_filled: None,
            news: None,
            news_count: 0,
        };
        play.remark_if_full();
        play.settle_timer(now);
        play
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn is_picking(&self) -> bool {
        self.picking
    }

    /// The pen that the player took up.
    pub fn pen(&self) -> Pen {
        self.pen
    }

    /// The pen that a key would write with. Several cells at once take notes.
    pub fn writing(&self) -> Pen {
        if self.pen == Pen::Digit && self.selection.is_several() { Pen::Note } else { self.pen }
    }

    pub fn held(&self) -> Option<Key> {
        self.held
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the board takes moves.
    pub fn is_open(&self) -> bool {
        !self.paused && !self.game.status().is_over()
    }

    pub fn hint(&self) -> &HintFlow {
        &self.hint
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark.filter(|_| !self.paused && self.hint.is_closed() && !self.is_passing_a_clash())
    }

    /// Changes whenever there is something new for [`Self::speech`] to say, even in the same words.
    pub fn news_count(&self) -> u32 {
        self.news_count
    }

    /// The time on the timer.
    pub fn millis(&self, now: u64) -> u32 {
        self.stopwatch.read(now).saturating_sub(self.game.restarted_at())
    }

    pub fn has_unsaved(&self) -> bool {
        self.journal.has_unsaved()
    }

    /// The records that hold every entry made since the last call.
    pub fn take_unsaved(&mut self) -> Vec<Run> {
        self.journal.take_unsaved()
    }

    pub fn adopt(&mut self, settings: Settings) {
        if settings.input() != self.settings.input() {
            self.held = None;
        }
        // These pens lose their buttons, and could not be put down.
        if self.settings.has_all_tools()
            && !settings.has_all_tools()
            && matches!(self.pen, Pen::Corner | Pen::Colour)
        {
            self.pen = Pen::Digit;
        }
        self.settings = settings;
    }

    pub fn grade(&mut self, level: Level) {
        self.game.grade(level);
    }

    pub fn make_daily(&mut self, day: Day) {
        self.game.make_daily(day);
    }

    /// Takes in what other tabs have played.
    pub fn merge(&mut self, entries: Vec<Entry>, now: u64) {
        let before = self.game.board().clone();
        self.game.merge(entries);
        if *self.game.board() != before {
            self.stepped = None;
            self.after_travel(News::OtherTab);
        }
        self.settle_timer(now);
    }

    pub(crate) fn make(&mut self, made: Option<Move>, now: u64) {
        let Some(made) = made else { return self.tell(News::Unchanged) };
        self.stepped = None;
        self.just_filled = made.placements().map(|placed| placed.cell).collect::<CellSet>().single();
        let spares_hint = made.only_adds_knowledge();
        let stamp = self.record(Event::Move(made), now);
        if !(spares_hint && self.hint.has_effect_on(self.game.board())) {
            self.hint = HintFlow::Closed;
        }
        self.remark_if_full();
        self.tell(News::Made(stamp));
    }

    /// The board has changed other than by a new move.
    pub(crate) fn after_travel(&mut self, news: News) {
        (self.hint, self.just_filled) = (HintFlow::Closed, None);
        self.remark_if_full();
        self.tell(news);
    }

    pub(crate) fn remark_if_full(&mut self) {
        self.remark = (self.game.grid().is_full() && !self.game.status().is_over()).then_some(Remark::Full);
    }

    pub(crate) fn tell(&mut self, news: News) {
        (self.news, self.news_count) = (Some(news), self.news_count.wrapping_add(1));
    }

    pub(crate) fn record(&mut self, event: Event, now: u64) -> Stamp {
        let entry = self.game.record(self.journal.author(), self.stopwatch.read(now), event);
        self.journal.push(entry);
        entry.stamp
    }

    pub(crate) fn is_timing(&self) -> bool {
        self.stopwatch.is_running()
    }

    pub(crate) fn settle_timer(&mut self, now: u64) {
        let is_over = self.game.status().is_over();
        if is_over {
            // Every tab shows the logged time of the last move, however late it learns of it.
            (self.stopwatch, self.paused) = (Stopwatch::default(), false);
        }
        self.stopwatch.set(now, !(self.paused || self.hidden || is_over), self.game.millis());
    }
}
