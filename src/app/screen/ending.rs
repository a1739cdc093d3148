use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::{Intent, Kind, Play, Status};

use super::button::{Button, Go};
use super::parts::{group, heading, nothing, span};
use super::words::{duration, game_name, prose};
use crate::adapters::steady_now;
use crate::app::{App, Sheet};

/// Takes the keypad's place when the board is full, and leaves the board in view.
pub fn card(app: App, play: &Play) -> AnyView {
    let setup = play.game().setup();
    let kind = setup.kind().map(|kind| Kind::nearest(kind.variant, kind.level));
    let review = Go(format!("review/{}", play.game().setup().id.as_number() as u64));
    let (title, body, other) = match play.game().status() {
        Status::Fresh | Status::Playing => return nothing(),
        Status::Won => ("won", figures(app, play), Button::text("secondary", "review", review)),
        Status::Shown => {
            let undo = Button::text("secondary", "undo", Intent::Undo);
            ("shown", prose(app, &["shown-about".into()]), undo)
        }
    };
    let another = Button::text("primary", "won-another", move |app: App| {
        kind.map_or_else(|| app.show(Sheet::NewGame), |kind| app.new_game(kind))
    })
    .busy(app.overlay.read().generating.is_some());
    let note = if title == "won" && play.game().tally().saw_solution {
        "won-after-solution".into()
    } else {
        game_name(setup)
    };
    let title = group("title", vec![heading(app.text(title)), span("quiet", app.text(note))]);
    group("ending card", vec![title, body, group("actions", vec![other.view(app), another.view(app)])])
}

fn figures(app: App, play: &Play) -> AnyView {
    let tally = play.game().tally();
    let figure =
        |value, label: Message| group("figure", vec![span("value", value), span("quiet", app.text(label))]);
    let count = |count: usize, id| figure(count.to_string(), Message::new(id).with("count", count));
    let time = figure(duration(play.millis(steady_now())), "timer".into());
    group("figures", vec![time, count(tally.mistakes, "won-mistakes"), count(tally.hints, "won-hints")])
}
