//! Puzzles made ahead, so that a new game need not wait for the worker.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use nonet_engine::{Level, Puzzle, Rules};
use nonet_game::protocol::{Job, Reply, Request};

use crate::adapters::entropy;
use crate::app::{App, Sheet, Ticket};

/// Long enough for the game or sheet that has just opened to be drawn in peace.
const DELAY: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Stock {
    puzzles: RefCell<[Option<Puzzle>; Level::ALL.len()]>,
    ticket: Ticket,
}

impl Stock {
    pub fn take(&self, level: Level) -> Option<Puzzle> {
        self.puzzles.borrow_mut()[level as usize].take()
    }
}

impl App {
    /// A hint would wait behind the slow levels, so during play only the game's own is made, and the others while the
    /// player is choosing among them. A failure here is not worth a notice.
    pub fn restock_soon(self) {
        let is_wanted = move |level| {
            self.overlay.try_read_untracked().is_some_and(|overlay| overlay.sheet == Some(Sheet::NewGame))
                || self.peek(|play| play.game().setup().level).flatten() == Some(level)
        };
        let restock = move || {
            self.spawn(async move |services| {
                let is_latest = services.stock.ticket.take();
                let is_latest = || is_latest() && self.is_mounted();
                for level in Level::ALL {
                    if services.stock.puzzles.borrow()[level as usize].is_some() || !is_wanted(level) {
                        continue;
                    }
                    let request =
                        Request { rules: Rules::classic(), job: Job::Generate { level, seed: entropy() } };
                    let Some(Reply::Puzzle(puzzle)) =
                        services.engine.ask_in_background(&request, &is_latest).await
                    else {
                        return;
                    };
                    services.stock.puzzles.borrow_mut()[level as usize] = Some(puzzle);
                }
            });
        };
        set_timeout(restock, DELAY);
    }
}
