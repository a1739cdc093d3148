//! Everything that the first move can do without. The build cuts the code that only [`Later`] reaches out of
//! the first download, and the app fetches it as soon as the board is up.

mod address;
mod asking;
pub mod backups;
mod gestures;
mod opening;
mod sheets;
mod stock;
mod tabs;

use leptos::prelude::*;
use nonet_game::{Command, Intent};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub use self::stock::Stock;
use crate::adapters::{assets, steady_now};
use crate::app::{App, Task};
use crate::opening::Opening;
use crate::screen::{self, Part};

pub struct Later {
    pub command: fn(App, Command),
    pub open: fn(App, Opening) -> Task,
    pub draw: fn(App, Part) -> AnyView,
    /// Sets up the listeners and effects, which last as long as the caller's part of the view.
    pub start: fn(App),
}

#[wasm_split(later, fallible)]
fn load() -> Result<&'static Later, SplitLoaderError> {
    Ok(&Later {
        command: |app, command| app.change_play(&mut |play| play.obey(command, steady_now())),
        open: |app, opening| Box::pin(app.open_from_library(opening)),
        draw: screen::draw,
        start,
    })
}

fn start(app: App) {
    asking::start(app);
    gestures::start(app);
    sheets::start(app);
    tabs::start(app);
    follow(
        move || (app.overlay.read().is_off_screen, app.overlay.read().place.is_some()),
        move |_| app.intend(Intent::Hidden(app.is_out_of_sight())),
    );
    if app.owns_page {
        address::start(app);
    }
}

impl App {
    /// Runs `task` at once if the later part is here, and else when it comes.
    pub fn with_later(self, task: Box<dyn FnOnce(&Later)>) {
        match self.later.try_get_untracked().flatten() {
            Some(later) => task(later),
            None => self.spawn(async move |_| self.load_later().await.map(task).unwrap_or_default()),
        }
    }

    pub async fn load_later(self) -> Option<&'static Later> {
        if self.later.try_get_untracked()?.is_none() {
            let later = self.load_part("later", load()).await?;
            self.later.try_maybe_update(|loaded| (loaded.replace(later).is_none(), ()));
        }
        self.later.try_get_untracked()?
    }

    /// Fetches a part's code, words and styles together. None after telling the player that one did not load. The
    /// next call tries again.
    pub async fn load_part<T>(
        self,
        part: &str,
        code: impl Future<Output = Result<T, SplitLoaderError>>,
    ) -> Option<T> {
        let words = assets::words(&self.wording.try_read_untracked()?.language, part);
        let style = assets::load_style(part);
        let (Ok(code), Some(words), Some(_)) =
            (code.await, assets::text(words).await, assets::text(style).await)
        else {
            self.notify("notice-not-loaded".into());
            return None;
        };
        self.wording.try_write_untracked()?.catalogue.add(&words);
        Some(code)
    }
}

/// Calls `changed` with `read`'s value now, and whenever that changes.
pub fn follow<T: Clone + PartialEq + 'static>(read: impl Fn() -> T + 'static, changed: impl Fn(T) + 'static) {
    let mut last = None;
    // One boxed type keeps to one copy of the effect's code.
    let run: Box<dyn FnMut()> = Box::new(move || {
        let value = read();
        if last.replace(value.clone()).as_ref() != Some(&value) {
            untrack(|| changed(value));
        }
    });
    Effect::new(run);
}
