//! Tests that drive a whole [`Play`], as the page does.

mod backups;
mod checking;
mod entering;
mod fuzz;
mod hints;
mod history;
mod notes;
mod records;
mod saves;
mod speech;
mod stepper;
mod tabs;
mod timer;

use nonet_engine::{Cell, CellSet, Digit, DigitSet, HouseKind, Layout, Level, Rules, Tutor, generate};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::backup::Stored;
use crate::save::{Records, read_entries};
use crate::*;

const ERASE: Intent = Intent::Write(Key::Erase);
const UP: Command = Command::Step { up: true };
const DOWN: Command = Command::Step { up: false };

/// Anything that can happen to a [`Play`] in its own tab.
#[derive(Clone, Copy, Debug)]
enum Action {
    Intent(Intent),
    Command(Command),
    Choose(Setting, &'static str),
    /// The worker answers, if it was asked for a hint.
    Answer,
}

impl From<Intent> for Action {
    fn from(intent: Intent) -> Self {
        Self::Intent(intent)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

fn enter(digit: Digit) -> Intent {
    Intent::Write(Key::Digit(digit))
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

fn new_game(level: Level, seed: u64) -> Game {
    let puzzle = generate(&Layout::classic(), level, seed).unwrap();
    let (id, origin) = (GameId::new(puzzle.givens(), seed), Origin::Generated);
    Game::new(Setup { id, origin, level: Some(level), rules: Rules::classic(), puzzle, created: 0 }).unwrap()
}

fn easy_play() -> Play {
    Play::new(new_game(Level::Easy, 1), Settings::default(), 1, 0)
}

fn easy_play_with(setting: Setting, choice: &'static str) -> Play {
    let mut play = easy_play();
    play.act(Action::Choose(setting, choice));
    play
}

/// The whole game, as a store would hold it.
fn stored(game: &Game) -> Stored {
    let mut stored = Stored::default();
    stored.add(&Records::new(game, 0, save::runs(game.log(), 1)));
    stored
}

/// Shorthands that leave the clock at zero.
impl Play {
    fn act(&mut self, action: impl Into<Action>) {
        match action.into() {
            Action::Intent(intent) => self.handle(intent, 0),
            Action::Command(command) => self.obey(command, 0),
            Action::Choose(setting, choice) => self.adopt(self.settings().with(setting, choice)),
            Action::Answer if self.hint().is_waiting() => self.receive_hint(self.advice(), 0),
            Action::Answer => {}
        }
    }

    fn at(&mut self, cell: Cell, action: impl Into<Action>) {
        self.act(Intent::Select(cell));
        self.act(action);
    }

    fn look(&self, cell: Cell) -> CellLook {
        self.looks()[cell.index()]
    }

    fn advice(&self) -> Option<Hint> {
        let game = self.game();
        advise(game.layout(), &game.setup().puzzle, game.board(), &mut Tutor::default(), &mut |_| {})
    }

    /// Fills every cell but one rightly, and gives that one.
    fn solve_all_but_one(&mut self) -> Cell {
        let cells = self.empty_cells();
        cells[1..].iter().for_each(|&cell| self.at(cell, enter(self.game().answer(cell))));
        cells[0]
    }

    /// A digit that a given rules out of `cell`.
    fn clashing_digit(&self, cell: Cell) -> Digit {
        self.game().layout().peers(cell).iter().find_map(|peer| self.game().givens()[peer]).unwrap()
    }

    fn empty_cells(&self) -> Vec<Cell> {
        (self.game().layout().cells() - self.game().grid().filled()).iter().collect()
    }

    fn square(&self, cell: Cell) -> Square {
        self.game().board()[cell]
    }

    fn solve(&mut self, now: u64) {
        for cell in self.empty_cells() {
            self.handle(Intent::Select(cell), now);
            self.handle(enter(self.game().answer(cell)), now);
        }
    }

    /// Asks for a hint and answers as the worker would.
    fn ask(&mut self) -> Hint {
        self.act(Command::Hint);
        let hint = self.advice().unwrap();
        self.receive_hint(Some(hint.clone()), 0);
        hint
    }

    fn apply_hint(&mut self) {
        while *self.hint() != HintFlow::Closed {
            self.act(Command::Hint);
        }
    }

    /// An empty cell, and a digit that is wrong there although nothing on the board rules it out.
    fn tempting_mistake(&self) -> (Cell, Digit) {
        let game = self.game();
        let wrong = |cell| game.board().candidates(game.layout(), cell).without(game.answer(cell)).first();
        self.empty_cells().into_iter().find_map(|cell| Some((cell, wrong(cell)?))).unwrap()
    }

    fn write_all_notes(&mut self, cell: Cell) {
        for digit in self.game().board().candidates(self.game().layout(), cell) - self.square(cell).notes {
            self.at(cell, Intent::Note(digit));
        }
    }
}

/// Keeps to two rows, so that moves meet.
fn any_intent() -> impl Strategy<Value = Intent> {
    use Motion::*;
    let cell = || (0..18usize).prop_map(Cell::from_index);
    let digit = || (0..Digit::COUNT).prop_map(Digit::from_index);
    let motion = || prop::sample::select(&[Up, Down, Left, Right, RowStart, RowEnd, First, Last]);
    let key = || prop_oneof![3 => digit().prop_map(Key::Digit), 1 => Just(Key::Erase)];
    let modes = &[Intent::SelectAll, Intent::TogglePicking, Intent::Hidden(true), Intent::Hidden(false)];
    prop_oneof![
        12 => prop_oneof![cell().prop_map(Intent::Select), cell().prop_map(Intent::Tap)],
        2 => prop_oneof![cell().prop_map(Intent::Extend), cell().prop_map(Intent::Toggle)],
        2 => prop_oneof![motion().prop_map(Intent::Go), motion().prop_map(Intent::Reach)],
        12 => prop_oneof![key().prop_map(Intent::Press), key().prop_map(Intent::Write)],
        8 => digit().prop_map(Intent::Note),
        2 => prop::sample::select(&[Pen::Digit, Pen::Note, Pen::Corner, Pen::Colour]).prop_map(Intent::TogglePen),
        7 => prop::sample::select(&[Intent::Undo, Intent::Undo, Intent::Redo, Intent::Dismiss]),
        1 => prop::sample::select(modes),
    ]
}

fn any_command() -> impl Strategy<Value = Command> {
    use Command::*;
    let early_stamp = || (0..20u32).prop_map(|turn| Stamp { turn, author: 1 });
    prop_oneof![
        8 => prop::sample::select(&[UP, DOWN]),
        6 => Just(Hint),
        1 => any::<bool>().prop_map(|forward| Inference { forward }),
        8 => prop::sample::select(&[FillNotes, Check, Rewind, Bookmark, Return(None), RevealCell, Restart]),
        1 => prop_oneof![Just(ShowSolution), early_stamp().prop_map(Unmark), early_stamp().prop_map(Some).prop_map(Return)],
        1 => prop::sample::select(&[HouseKind::Row, HouseKind::Column, HouseKind::Region]).prop_map(Read),
    ]
}

/// Every intent, command and setting. A pause is brief, since little else gets through it.
fn any_actions(most: usize) -> impl Strategy<Value = Vec<Action>> {
    let choice = |setting: Setting| {
        prop::sample::select(setting.choices()).prop_map(move |choice| Action::Choose(setting, choice))
    };
    let action = || {
        prop_oneof![
            20 => any_intent().prop_map(Action::Intent),
            8 => any_command().prop_map(Action::Command),
            2 => Just(Action::Answer),
            1 => prop::sample::select(&Setting::ALL).prop_flat_map(choice),
        ]
    };
    let pause = Action::Intent(Intent::TogglePause);
    let burst = prop_oneof![
        40 => action().prop_map(|action| vec![action]),
        1 => action().prop_map(move |action| vec![pause, action, pause]),
    ];
    prop::collection::vec(burst, 0..most).prop_map(|bursts| bursts.concat())
}
