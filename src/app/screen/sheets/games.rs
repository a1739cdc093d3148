use js_sys::{Date, JSON};
use leptos::prelude::*;
use nonet_engine::Layout;
use nonet_engine::words::Message;
use nonet_game::{Status, Summary};
use web_sys::File;

use super::thumbnail::thumbnail;
use crate::app::App;
use crate::library::Listing;
use crate::screen::button::{Button, file_chooser};
use crate::screen::parts::{group, landmark, live, shown_if, span};
use crate::screen::words::{game_name, prose, standing};

const PAGE: usize = 20;

#[derive(Default)]
struct Games {
    /// None until it has been read.
    listing: Option<Listing>,
    shows_finished: bool,
    extra_pages: usize,
    /// What became of an import.
    report: Vec<Message>,
}

type State = RwSignal<Games>;

pub fn games(app: App) -> AnyView {
    let state = RwSignal::new(Games::default());
    refresh(app, state);
    let backups = vec![
        Button::text("secondary", "backup-export", |app: App| {
            app.with_backups(move |backups| (backups.export)(app))
        })
        .view(app),
        file_chooser(app, "backup-import", Box::new(move |file| import(app, state, file))),
    ];
    let report = live(move || shown_if(!state.read().report.is_empty(), || prose(app, &state.read().report)));
    let parts = vec![
        live(move || tabs(app, state)),
        live(move || list(app, state)),
        landmark("report", "status", None, vec![report]),
        group("actions", backups),
    ];
    group("games", parts)
}

fn refresh(app: App, state: State) {
    app.spawn(async move |services| {
        let listing = services.library.list(None, app.summary()).await;
        state.try_update(|state| state.listing = Some(listing));
    });
}

fn import(app: App, state: State, file: File) {
    state.write().report = vec!["backup-working".into()];
    let tell = move |report: Vec<Message>| {
        match state.try_write() {
            Some(mut state) => state.report = report,
            // The sheet was closed, or redrawn in the backup's language.
            None => {
                report.into_iter().reduce(Message::then).into_iter().for_each(|report| app.notify(report))
            }
        }
        refresh(app, state);
    };
    app.with_backups(move |backups| (backups.import)(app, file, Box::new(tell)));
}

fn tabs(app: App, state: State) -> AnyView {
    let tab = |(label, finished)| {
        let show = move |_| state.update(|state| (state.shows_finished, state.extra_pages) = (finished, 0));
        Button::text("segment", label, show).pressed(state.read().shows_finished == finished).view(app)
    };
    group("segments", [("games-playing", false), ("games-finished", true)].map(tab).into())
}

fn list(app: App, state: State) -> AnyView {
    let Games { listing: Some(listing), shows_finished, extra_pages, .. } = &*state.read() else {
        return group("choices", Vec::new());
    };
    let is_listed =
        |game: &&Summary| game.status != Status::Fresh && game.status.is_over() == *shows_finished;
    let mut games = listing.games.iter().filter(is_listed);
    let mut rows: Vec<_> = games.by_ref().take(PAGE * (extra_pages + 1)).map(|game| row(app, game)).collect();
    if rows.is_empty() {
        rows.push(prose(
            app,
            &[if *shows_finished { "games-none-finished" } else { "games-none-playing" }.into()],
        ));
    }
    if games.next().is_some() {
        rows.push(Button::text("secondary", "games-more", move |_| state.write().extra_pages += 1).view(app));
    }
    if listing.unreadable > 0 {
        rows.push(prose(app, &[Message::new("games-unreadable").with("count", listing.unreadable)]));
    }
    group("choices", rows)
}

fn row(app: App, game: &Summary) -> AnyView {
    let (id, about) = (game.setup.id, standing(game));
    let when =
        if app.game_id() == Some(id) { app.text("games-on-screen") } else { date(app, game.last_played) };
    let mut button = Button::text("choice pictured", game_name(&game.setup), move |app: App| app.resume(id))
        .with(span("quiet", app.text(about)))
        .with(span("quiet when", when));
    if let Some(layout) =
        Layout::new(game.setup.rules.clone()).ok().filter(|layout| layout.size() == game.grid.size())
    {
        button = button.with(thumbnail(&layout, game.setup.puzzle.givens(), &game.grid));
    }
    button.view(app)
}

fn date(app: App, millis: u64) -> String {
    let options = JSON::parse(r#"{"dateStyle":"medium"}"#).unwrap_or_default();
    Date::new(&(millis as f64).into()).to_locale_date_string(&app.wording.read().language, &options).into()
}
