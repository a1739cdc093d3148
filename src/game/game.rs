use std::sync::Arc;

use nonet_engine::{Cell, CellSet, Digit, Grid, Layout, Level};

use crate::daily::Day;
use crate::{Board, Entry, Event, Help, Move, MoveKind, Origin, Setup, Stamp, Status, Summary};

/// A puzzle and the log of its play, with the board and undo history that the log gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    layout: Arc<Layout>,
    log: Vec<Entry>,
    board: Board,
    /// Where in the log the moves that stand are, oldest first.
    done: Vec<usize>,
    /// The same for the moves that can be redone, the next one last.
    undone: Vec<usize>,
    millis: u32,
    restarted_at: u32,
    help: Help,
}

impl Game {
    /// None if the puzzle does not fit the rules, as in a damaged save.
    pub fn new(setup: Setup) -> Option<Self> {
        let layout = Layout::new(setup.rules.clone()).ok().filter(|layout| setup.puzzle.fits(layout))?;
        Some(Self::on(layout.into(), setup))
    }

    /// For a puzzle that the engine made or solved on this layout.
    pub fn on(layout: Arc<Layout>, setup: Setup) -> Self {
        let board = Board::new(setup.puzzle.givens());
        Self {
            help: if setup.origin == Origin::Again { Help::Some } else { Help::None },
            setup,
            layout,
            log: Vec::new(),
            board,
            done: Vec::new(),
            undone: Vec::new(),
            millis: 0,
            restarted_at: 0,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub fn givens(&self) -> &Grid {
        self.setup.puzzle.givens()
    }

    pub fn answer(&self, cell: Cell) -> Digit {
        self.setup.puzzle.solution()[cell].expect("a solution is full")
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn grid(&self) -> Grid {
        self.board.grid(&self.layout)
    }

    pub fn next_undo(&self) -> Option<Stamp> {
        self.done.last().map(|&index| self.log[index].stamp)
    }

    pub fn next_redo(&self) -> Option<Stamp> {
        self.undone.last().map(|&index| self.log[index].stamp)
    }

    pub(crate) fn wrong_cells(&self) -> CellSet {
        let is_wrong = |&cell: &Cell| self.board[cell].digit.is_some_and(|digit| digit != self.answer(cell));
        self.layout.cells().iter().filter(is_wrong).collect()
    }

    pub fn status(&self) -> Status {
        if self.layout.cells().iter().all(|cell| self.board[cell].digit == Some(self.answer(cell))) {
            // Another tab's move may land on top of a shown solution, and does not make it a win.
            let mut kinds = self.standing_moves().map(|(_, made)| made.kind);
            let last = kinds.rfind(|kind| matches!(kind, MoveKind::ShowSolution | MoveKind::Restart));
            if last == Some(MoveKind::ShowSolution) { Status::Shown } else { Status::Won }
        } else if self.done.is_empty() && self.undone.is_empty() {
            Status::Fresh
        } else {
            Status::Playing
        }
    }

    /// Milliseconds of play that the log records.
    pub fn millis(&self) -> u32 {
        self.millis
    }

    /// When the timer last started from zero.
    pub fn restarted_at(&self) -> u32 {
        self.restarted_at
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn summary(&self, last_played: u64) -> Summary {
        let millis = self.millis.saturating_sub(self.restarted_at);
        Summary {
            setup: self.setup.clone(),
            status: self.status(),
            grid: self.grid(),
            millis,
            last_played,
            help: self.help,
        }
    }

    pub(crate) fn grade(&mut self, level: Level) {
        self.setup.level = Some(level);
    }

    pub(crate) fn make_daily(&mut self, day: Day) {
        self.setup.origin = Origin::Daily(day);
    }

    pub(crate) fn record(&mut self, author: u32, millis: u32, event: Event) -> &Entry {
        let (turn, index) =
            (self.log.last().map_or(0, |last| last.stamp.turn.saturating_add(1)), self.log.len());
        self.log.push(Entry { stamp: Stamp { turn, author }, millis, event });
        self.follow(index);
        match self.log[index].event {
            Event::Move(_) | Event::Redo(_) => self.replay(self.done.len().saturating_sub(1)),
            Event::Undo(_) | Event::Withdraw(_) => self.replay(0),
            _ => {}
        }
        &self.log[index]
    }

    /// Takes in the entries that this log lacks. Logs that have taken in each other's entries are equal.
    pub fn merge(&mut self, mut entries: Vec<Entry>) {
        entries.retain(|entry| !self.has(entry.stamp));
        if entries.is_empty() {
            return;
        }
        self.log.append(&mut entries);
        self.log.sort_by_key(|entry| entry.stamp);
        self.log.dedup_by_key(|entry| entry.stamp);
        self.done.clear();
        self.undone.clear();
        (0..self.log.len()).for_each(|index| self.follow(index));
        self.replay(0);
    }

    /// The game as it was when this entry was made.
    pub(crate) fn until(&self, stamp: Stamp) -> Self {
        let mut past = Self::on(self.layout.clone(), self.setup.clone());
        past.merge(self.log.iter().take_while(|entry| entry.stamp <= stamp).cloned().collect());
        past
    }

    pub(crate) fn has(&self, stamp: Stamp) -> bool {
        self.place_of(stamp).is_some()
    }

    pub(crate) fn move_at(&self, stamp: Stamp) -> Option<&Move> {
        self.log[self.place_of(stamp)?].made()
    }

    pub(crate) fn standing_moves(&self) -> impl DoubleEndedIterator<Item = (&Entry, &Move)> {
        self.done.iter().filter_map(|&index| Some((&self.log[index], self.log[index].made()?)))
    }

    /// Brings the undo history and the time past one entry.
    fn follow(&mut self, index: usize) {
        let take = |stamp, from: &mut Vec<usize>| {
            Some(from.remove(from.iter().rposition(|&other| self.log[other].stamp == stamp)?))
        };
        self.millis = self.millis.max(self.log[index].millis);
        self.help = self.help.max(Help::of(&self.log[index].event));
        match self.log[index].event {
            Event::Move(_) => {
                self.done.push(index);
                self.undone.clear();
            }
            Event::Undo(stamp) => self.undone.extend(take(stamp, &mut self.done)),
            Event::Redo(stamp) => {
                // Another tab's move may have emptied `undone` before this tab heard of it.
                let is_out =
                    |&at: &usize| at < index && self.log[at].made().is_some() && !self.done.contains(&at);
                let redone = take(stamp, &mut self.undone).or_else(|| self.place_of(stamp).filter(is_out));
                self.done.extend(redone);
            }
            Event::Withdraw(stamp) => _ = take(stamp, &mut self.done),
            _ => {}
        }
    }

    /// Plays the standing moves after the first `played`, which are on the board already.
    fn replay(&mut self, played: usize) {
        if played == 0 {
            (self.board, self.restarted_at) = (Board::new(self.setup.puzzle.givens()), 0);
        }
        for entry in self.done.iter().skip(played).map(|&index| &self.log[index]) {
            let Some(made) = entry.made() else { continue };
            self.board.play(made);
            if made.kind == MoveKind::Restart {
                self.restarted_at = entry.millis;
            }
        }
    }

    fn place_of(&self, stamp: Stamp) -> Option<usize> {
        self.log.binary_search_by_key(&stamp, |entry| entry.stamp).ok()
    }
}
