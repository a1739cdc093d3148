use std::sync::Arc;

use nonet_engine::{Cell, CellSet, Digit, Grid, Layout, Level, Puzzle, Rules};
use serde::{Deserialize, Serialize};

use crate::{Board, Entry, Event, Move, MoveKind, Stage, Stamp};

/// Random, and small enough to be a JavaScript number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(u64);

impl GameId {
    pub fn new(entropy: u64) -> Self {
        Self(entropy >> (u64::BITS - f64::MANTISSA_DIGITS))
    }

    pub fn as_number(self) -> f64 {
        self.0 as f64
    }
}

/// Saves store an origin by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Generated,
    Link,
}

/// The part of a game that never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub id: GameId,
    pub origin: Origin,
    pub level: Level,
    pub rules: Rules,
    pub puzzle: Puzzle,
    /// Milliseconds since 1970.
    pub created: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// No move has been made.
    Fresh,
    Playing,
    Won,
    /// The solution is on show. That is no win, and can be undone.
    Shown,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Shown)
    }
}

/// Enough to list a game without reading its log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub setup: Setup,
    pub status: Status,
    pub grid: Grid,
    pub millis: u32,
    /// Milliseconds since 1970.
    pub last_played: u64,
}

/// The help that a game took. Undo takes none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub mistakes: usize,
    /// Hints, and cells revealed.
    pub hints: usize,
    pub saw_solution: bool,
}

/// A puzzle and the log of its play, with the board and undo history that the log gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    layout: Arc<Layout>,
    log: Vec<Entry>,
    board: Board,
    /// The moves that stand, oldest first.
    done: Vec<Stamp>,
    /// The moves that can be redone, the next one last.
    undone: Vec<Stamp>,
}

impl Game {
    /// None if the puzzle does not fit the rules, as in a damaged save.
    pub fn new(setup: Setup) -> Option<Self> {
        let layout = Layout::new(setup.rules.clone()).ok().filter(|layout| setup.puzzle.fits(layout))?;
        let board = Board::new(setup.puzzle.givens());
        Some(Self {
            setup,
            layout: layout.into(),
            log: Vec::new(),
            board,
            done: Vec::new(),
            undone: Vec::new(),
        })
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
        self.done.last().copied()
    }

    pub fn next_redo(&self) -> Option<Stamp> {
        self.undone.last().copied()
    }

    /// The cells that hold the solution's digit.
    pub fn right_cells(&self) -> CellSet {
        self.layout.cells().iter().filter(|&cell| self.board[cell].digit == Some(self.answer(cell))).collect()
    }

    /// How many of `digit` are still to place.
    pub fn remaining(&self, digit: Digit) -> usize {
        (self.setup.puzzle.solution().cells_with(digit) - self.right_cells()).len()
    }

    pub fn status(&self) -> Status {
        if self.right_cells() == self.layout.cells() {
            let last = self.standing_moves().next_back();
            if last.is_some_and(|(_, last)| last.kind == MoveKind::ShowSolution) {
                Status::Shown
            } else {
                Status::Won
            }
        } else if self.done.is_empty() && self.undone.is_empty() {
            Status::Fresh
        } else {
            Status::Playing
        }
    }

    /// Milliseconds of play that the log records.
    pub fn millis(&self) -> u32 {
        self.log.iter().map(|entry| entry.millis).max().unwrap_or(0)
    }

    /// When the timer last started from zero.
    pub fn restarted_at(&self) -> u32 {
        let restart = self.standing_moves().rfind(|(_, standing)| standing.kind == MoveKind::Restart);
        restart.map_or(0, |(entry, _)| entry.millis)
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for entry in &self.log {
            match &entry.event {
                Event::Move(made) => {
                    tally.mistakes +=
                        made.placements().filter(|put| put.digit != self.answer(put.cell)).count();
                    tally.hints += usize::from(made.kind == MoveKind::RevealCell);
                    tally.saw_solution |= made.kind == MoveKind::ShowSolution;
                }
                Event::HintSeen { stage: Stage::Look | Stage::Correction, .. } => tally.hints += 1,
                _ => {}
            }
        }
        tally
    }

    pub fn summary(&self, last_played: u64) -> Summary {
        let millis = self.millis().saturating_sub(self.restarted_at());
        Summary { setup: self.setup.clone(), status: self.status(), grid: self.grid(), millis, last_played }
    }

    pub(crate) fn record(&mut self, author: u32, millis: u32, event: Event) -> Entry {
        let turn = self.log.last().map_or(0, |last| last.stamp.turn.saturating_add(1));
        let entry = Entry { stamp: Stamp { turn, author }, millis, event };
        self.log.push(entry.clone());
        self.follow(self.log.len() - 1);
        match &entry.event {
            Event::Move(made) => made.edits.iter().for_each(|&edit| self.board.apply(edit)),
            Event::Undo(_) | Event::Redo(_) => self.replay(),
            Event::HintSeen { .. } | Event::Pause | Event::Tick => {}
        }
        entry
    }

    /// Takes in the entries that this log lacks, and tells whether there were any. Logs that have taken in
    /// each other's entries are equal.
    pub fn merge(&mut self, entries: Vec<Entry>) -> bool {
        let known = self.log.len();
        for entry in entries {
            if let Err(place) = self.find(entry.stamp) {
                self.log.insert(place, entry);
            }
        }
        if self.log.len() == known {
            return false;
        }
        self.done.clear();
        self.undone.clear();
        (0..self.log.len()).for_each(|index| self.follow(index));
        self.replay();
        true
    }

    /// Brings the undo history past one entry.
    fn follow(&mut self, index: usize) {
        let shift = |stamp, from: &mut Vec<Stamp>, to: &mut Vec<Stamp>| {
            if let Some(place) = from.iter().rposition(|&other| other == stamp) {
                to.push(from.remove(place));
            }
        };
        match self.log[index].event {
            Event::Move(_) => {
                self.done.push(self.log[index].stamp);
                self.undone.clear();
            }
            Event::Undo(stamp) => shift(stamp, &mut self.done, &mut self.undone),
            Event::Redo(stamp) => shift(stamp, &mut self.undone, &mut self.done),
            Event::HintSeen { .. } | Event::Pause | Event::Tick => {}
        }
    }

    fn replay(&mut self) {
        let mut board = Board::new(self.givens());
        self.standing_moves().flat_map(|(_, standing)| &standing.edits).for_each(|&edit| board.apply(edit));
        self.board = board;
    }

    fn find(&self, stamp: Stamp) -> Result<usize, usize> {
        self.log.binary_search_by_key(&stamp, |entry| entry.stamp)
    }

    pub(crate) fn move_at(&self, stamp: Stamp) -> Option<(&Entry, &Move)> {
        let entry = &self.log[self.find(stamp).ok()?];
        if let Event::Move(made) = &entry.event { Some((entry, made)) } else { None }
    }

    fn standing_moves(&self) -> impl DoubleEndedIterator<Item = (&Entry, &Move)> {
        self.done.iter().filter_map(|&stamp| self.move_at(stamp))
    }
}
