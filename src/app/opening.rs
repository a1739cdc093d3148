//! Putting a game on screen. None of the ways discards the game that was there.

use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::{Layout, Level, Puzzle, Variant, generate_with_singles};
use nonet_game::{Game, GameId, Intent, Kind, Origin, Play, Setup};

use crate::adapters::{calendar_now, entropy, steady_now};
use crate::app::{App, Services};
use crate::page;

/// The hardest game that the page can generate without the worker.
pub const FIRST_KIND: Kind = Kind::classic(Level::Easy);

pub enum Opening {
    /// The game that was played last, or else a new one of this kind.
    Last(Kind),
    New(Kind),
    /// The puzzle that a text gives, with the diagonals if that is the variant, or else the last game.
    Puzzle(String, Variant),
    /// What the page's address names, or else the last game.
    Address,
}

pub fn new_setup(layout: &Layout, puzzle: Puzzle, level: Option<Level>, origin: Origin) -> Setup {
    let (id, rules) = (GameId::new(puzzle.givens(), entropy()), layout.rules().clone());
    Setup { id, origin, level, rules, puzzle, created: calendar_now() }
}

impl App {
    /// Whatever fails on the way, the player ends up with a game.
    pub fn open(self, opening: Opening) {
        self.spawn(async move |services| {
            let is_latest = services.opening_ticket.take();
            services.library.ensure_connected().await;
            let level = match opening {
                Opening::Last(kind) if kind <= FIRST_KIND && services.library.current().await.is_none() => {
                    kind.level
                }
                _ => {
                    if let Some(later) = self.load_later().await.filter(|_| is_latest()) {
                        (later.open)(self, opening).await;
                    }
                    FIRST_KIND.level
                }
            };
            if self.game_id().is_none() && is_latest() {
                let layout = Layout::classic();
                let puzzle = generate_with_singles(&layout, level, entropy());
                let puzzle = puzzle.expect("the classic grid has puzzles of every level");
                self.begin(services, layout.into(), puzzle, Some(level), Origin::Generated);
            }
        });
    }

    pub fn begin(
        self,
        services: &Services,
        layout: Arc<Layout>,
        puzzle: Puzzle,
        level: Option<Level>,
        origin: Origin,
    ) {
        let setup = new_setup(&layout, puzzle, level, origin);
        self.put_on_screen(services, Game::on(layout, setup));
    }

    pub fn put_on_screen(self, services: &Services, game: Game) {
        let Some(settings) = self.settings.try_get_untracked() else { return };
        self.change_play(&mut |leaving| leaving.handle(Intent::Hidden(true), steady_now()));
        let mut play = Play::new(game, settings, entropy() as u32, steady_now());
        play.handle(Intent::Hidden(self.is_out_of_sight()), steady_now());
        let left = self.play.try_update(|current| current.replace(play)).flatten();
        match &left {
            Some(left) => services.library.set_aside(left.game().clone(), calendar_now()),
            None if self.owns_page => page::take_over(self),
            None => {}
        }
        self.save();
        self.change_overlay(&mut |overlay| {
            (overlay.sheet, overlay.generating) = (None, None);
            // The first game opens behind a screen that the address named.
            overlay.place.take_if(|_| left.is_some());
        });
    }
}
