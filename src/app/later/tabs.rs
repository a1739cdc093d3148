//! Keeping in step with the player's other tabs.

use gloo_events::EventListener;
use leptos::prelude::*;
use nonet_game::{GameId, Setting, save};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::follow;
use crate::adapters::steady_now;
use crate::app::{App, keep};
use crate::preferences::LANGUAGE;

pub fn start(app: App) {
    let catch_up = move |id: Option<GameId>| id.into_iter().for_each(|id| app.catch_up(id));
    // A tab hears nothing while it loads a game or is frozen.
    follow(move || app.play.read().as_ref().map(|play| play.game().setup().id), catch_up);
    let mut listeners = vec![
        EventListener::new(&document(), "visibilitychange", move |_| catch_up(app.game_id())),
        EventListener::new(&window(), "storage", move |event| {
            let event: &StorageEvent = event.unchecked_ref();
            if let Some(name) = app.services().shelf.name_of(&event.key().unwrap_or_default()) {
                app.adopt_named(name, &event.new_value().unwrap_or_default());
            }
        }),
    ];
    listeners.extend(app.services().library.watch(move |id| app.catch_up(id)));
    keep(listeners);
}

impl App {
    /// Takes in the moves that were stored from elsewhere, if this is the game on screen.
    pub fn catch_up(self, id: GameId) {
        if self.game_id() != Some(id) {
            return;
        }
        self.spawn(async move |services| {
            let log = services.library.log(id).await;
            match self
                .peek(|play| save::read_entries(play.game(), &log))
                .filter(|_| self.game_id() == Some(id))
            {
                Some(Ok(mut entries)) => {
                    self.change_play(&mut |play| play.merge(std::mem::take(&mut entries), steady_now()))
                }
                Some(Err(fault)) => self.report(fault),
                None => {}
            }
        });
    }

    /// Stores a choice, which other tabs then take up too.
    pub fn choose(self, name: &str, choice: &str) {
        self.services().shelf.put(name, choice);
        self.adopt_named(name, choice);
    }

    fn adopt_named(self, name: &str, choice: &str) {
        match Setting::ALL.into_iter().find(|setting| setting.id() == name) {
            Some(setting) => self.adopt(setting, choice),
            None if name == LANGUAGE => self.adopt_language(choice.into()),
            None => {}
        }
    }
}
