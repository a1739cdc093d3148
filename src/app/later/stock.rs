//! Puzzles made ahead, so that a new game need not wait for the worker.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use nonet_engine::Variant;
use nonet_game::Kind;
use nonet_game::protocol::{Deal, Job, Reply};

use crate::adapters::entropy;
use crate::app::{App, Services, Sheet, Ticket};

/// Long enough for the game or sheet that has just opened to be drawn in peace.
const DELAY: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Stock {
    deals: RefCell<Vec<(Kind, Box<Deal>)>>,
    ticket: Ticket,
}

impl Stock {
    pub fn take(&self, kind: Kind) -> Option<Box<Deal>> {
        let place = self.place_of(kind)?;
        Some(self.deals.borrow_mut().swap_remove(place).1)
    }

    fn place_of(&self, kind: Kind) -> Option<usize> {
        self.deals.borrow().iter().position(|stocked| stocked.0 == kind)
    }
}

impl App {
    /// A hint would wait behind the slow levels, so during play only the game's own is made, and the variant's others
    /// while the player is choosing among them. A failure here is not worth a notice.
    pub fn restock_soon(self, variant: Variant) {
        let is_wanted = move |kind| {
            self.overlay.try_read_untracked().is_some_and(|overlay| overlay.sheet == Some(Sheet::NewGame))
                || self.peek(|play| play.game().setup().kind()).flatten() == Some(kind)
        };
        let restock = move || {
            self.spawn(async move |Services { stock, engine, .. }| {
                let is_latest = stock.ticket.take();
                let is_latest = || is_latest() && self.is_mounted();
                for kind in
                    Kind::all_of(variant).filter(|&kind| stock.place_of(kind).is_none() && is_wanted(kind))
                {
                    let Some(Reply::Deal(deal)) =
                        engine.ask_in_background(&Job::Generate(kind, entropy()), &is_latest).await
                    else {
                        return;
                    };
                    stock.deals.borrow_mut().push((kind, deal));
                }
            });
        };
        set_timeout(restock, DELAY);
    }
}
