//! Tests that drive a whole [`Play`], as the page does.

mod hints;
mod history;
mod notes;
mod saves;
mod timer;

use nonet_engine::{Cell, Digit, Layout, Level, Rules, Tutor, generate};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::*;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

fn new_game(level: Level, seed: u64) -> Game {
    let puzzle = generate(&Layout::classic(), level, seed).unwrap();
    let (id, origin) = (GameId::new(seed << 20), Origin::Generated);
    Game::new(Setup { id, origin, level, rules: Rules::classic(), puzzle, created: 0 }).unwrap()
}

fn easy_play() -> Play {
    Play::new(new_game(Level::Easy, 1), Settings::default(), 1, 0)
}

/// Shorthands that leave the clock at zero.
impl Play {
    fn tap(&mut self, intent: Intent) {
        self.handle(intent, 0);
    }

    fn at(&mut self, cell: Cell, intent: Intent) {
        self.tap(Intent::Select(cell));
        self.tap(intent);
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
        self.tap(Command::Hint);
        let game = self.game();
        let hint =
            advise(game.layout(), &game.setup().puzzle, game.board(), &mut Tutor::default(), &mut |_| {})
                .unwrap();
        self.receive_hint(Some(hint.clone()), 0);
        hint
    }

    fn apply_hint(&mut self) {
        while *self.hint() != HintFlow::Closed {
            self.tap(Command::Hint);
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
    let digit = || (0..Digit::COUNT).prop_map(Digit::from_index);
    prop_oneof![
        6 => (0..18usize).prop_map(|index| Intent::Select(Cell::from_index(index))),
        4 => digit().prop_map(Intent::Enter),
        8 => digit().prop_map(Intent::Note),
        2 => Just(ERASE),
        3 => Just(Intent::Undo),
        2 => Just(Intent::Redo),
        1 => prop::sample::select(&[Command::Restart, Command::RevealCell, Command::ShowSolution, Intent::TogglePen(Pen::Note)]),
    ]
}
