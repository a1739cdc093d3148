//! The player's settings and language.

use leptos::prelude::*;
use nonet_engine::words::{Catalogue, Message};
use nonet_game::{Setting, Settings};

use crate::adapters::{Shelf, assets};
use crate::app::App;

/// The name under which the language is stored. Without it, the browser's languages decide.
pub const LANGUAGE: &str = "language";
/// The same for the progress through the lessons.
pub const COURSE: &str = "course";

/// The language in use.
pub struct Wording {
    pub language: String,
    /// What the player or the host asked for. It may be empty.
    pub wanted: Option<String>,
    pub catalogue: Catalogue,
}

impl Wording {
    pub fn new(language: String, source: &str) -> Self {
        Self { language, wanted: None, catalogue: Catalogue::parse(source) }
    }
}

pub fn stored_settings(shelf: &Shelf) -> Settings {
    let with_stored = |settings: Settings, setting: Setting| {
        settings.with(setting, &shelf.get(setting.id()).unwrap_or_default())
    };
    Setting::ALL.into_iter().fold(Settings::default(), with_stored)
}

impl App {
    /// A part of the view that calls this is redrawn when the language changes.
    pub fn text(self, message: impl Into<Message>) -> String {
        self.wording.read().catalogue.text(&message.into())
    }

    /// Takes up a choice without storing it.
    pub fn adopt(self, setting: Setting, choice: &str) {
        let Some(settings) = self.settings.try_get_untracked().map(|old| old.with(setting, choice)) else {
            return;
        };
        self.settings.set(settings);
        self.change_play(&mut |play| play.adopt(settings));
    }

    /// Switches to the language closest to `wanted` once its words have loaded, unless another is wanted by then.
    pub fn adopt_language(self, wanted: String) {
        self.wording.try_update_untracked(|wording| wording.wanted = Some(wanted.clone()));
        self.spawn(async move |_| {
            let language = assets::language(&wanted);
            let parts = ["first", "later", "studio"].map(|part| assets::words(&language, part));
            let mut catalogue = Catalogue::default();
            for part in parts {
                let Some(source) = assets::text(part).await else {
                    return self.notify("notice-not-loaded".into());
                };
                catalogue.add(&source);
            }
            if let Some(mut wording) =
                self.wording.try_write().filter(|now| now.wanted.as_ref() == Some(&wanted))
            {
                (wording.language, wording.catalogue) = (language, catalogue);
            }
            self.keep_focus(false);
        });
    }
}
