//! A puzzle of each level, made while the player plays, so that a new game need not wait for the worker.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::set_timeout;
use nonet_engine::{Level, Puzzle, Rules};
use nonet_game::protocol::{Job, Reply, Request};

use crate::adapters::entropy;
use crate::app::{App, Ticket};

/// Long enough for the game that has just opened to be drawn and saved in peace.
const DELAY: Duration = Duration::from_millis(750);

#[derive(Default)]
pub struct Stock {
    puzzles: RefCell<[Option<Puzzle>; Level::ALL.len()]>,
    pub ticket: Ticket,
}

impl Stock {
    pub fn take(&self, level: Level) -> Option<Puzzle> {
        self.puzzles.borrow_mut()[level as usize].take()
    }
}

impl App {
    /// Asks for one puzzle at a time, so that a hint waits behind one at most. A failure here is not worth a notice.
    pub fn restock_soon(self) {
        let restock = move || {
            self.spawn(async |services| {
                let is_latest = services.stock.ticket.take();
                for level in Level::ALL {
                    if services.stock.puzzles.borrow()[level as usize].is_some() {
                        continue;
                    }
                    let request =
                        Request { rules: Rules::classic(), job: Job::Generate { level, seed: entropy() } };
                    let Ok(Reply::Puzzle { puzzle, .. }) =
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
