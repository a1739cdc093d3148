//! The screens that derive from the stored games.

mod calendar;
pub mod daily;
pub mod review;
pub mod statistics;

use leptos::prelude::*;
use nonet_game::Summary;

use crate::app::App;

/// None until they have been read.
fn stored_games(app: App) -> RwSignal<Option<Vec<Summary>>> {
    let games = RwSignal::new(None);
    app.spawn(async move |services| {
        services.library.ensure_connected().await;
        games.try_set(Some(services.library.list(None, app.summary()).await.games));
    });
    games
}
