use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Game, Profile};

use super::reading;
use crate::app::App;
use crate::screen::parts::{group, live, span};
use crate::screen::words::{level_name, prose};

pub fn needs(app: App) -> AnyView {
    let profile = RwSignal::new(None);
    app.spawn(async move |services| {
        let job = |game: &Game| Job::Profile(game.setup().rules.clone(), game.setup().puzzle.clone().into());
        match app.ask_about_game(services, job, &|| !profile.is_disposed()).await {
            Some(Reply::Profile(found)) => profile.set(Some(found)),
            _ if profile.is_disposed() => {}
            _ => app.close_sheet(),
        }
    });
    app.cancel_on_close();
    live(move || {
        let waiting = || vec![prose(app, &["needs-working".into()])];
        reading(app.text("needs"), profile.read().as_ref().map_or_else(waiting, |profile| rows(app, profile)))
    })
}

pub fn rows(app: App, profile: &Profile) -> Vec<AnyView> {
    let mut rows = vec![prose(app, &[Message::new("needs-rating").with("rating", profile.rating.clone())])];
    for need in &profile.needs {
        let (level, steps) = (level_name(need.level), Message::new("needs-steps").with("count", need.steps));
        let columns = [("", need.name.clone()), ("quiet", level), ("quiet", steps)];
        rows.push(group(
            "need",
            columns.into_iter().map(|(class, words)| span(class, app.text(words))).collect(),
        ));
    }
    rows
}
