//! Writing the game on screen to the library, and saying so when that fails.

use leptos::prelude::*;

use crate::app::{App, Services};
use crate::library::Library;

impl App {
    pub fn save(self) {
        let start_write = move |library: &Library| {
            let mut play = self.play.try_write_untracked()?;
            let play = play.as_mut()?;
            let runs = play.take_unsaved();
            library.write(play.game(), runs)
        };
        let Some(id) = self.game_id() else { return };
        let write = start_write(&self.services().library);
        self.spawn(async move |Services { library, .. }| {
            let mut is_saved = library.confirm(id, write).await;
            if !is_saved {
                library.connect().await;
                is_saved = library.confirm(id, start_write(library)).await;
            }
            // The player is told once, and not at every move.
            if library.is_failing.replace(!is_saved) == is_saved {
                self.change_overlay(&mut |overlay| overlay.warns_unsaved = !is_saved);
            }
        });
    }
}
