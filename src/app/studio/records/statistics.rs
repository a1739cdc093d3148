use std::collections::BTreeMap;

use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::{Kind, Statistics, Summary, Times};

use super::stored_games;
use crate::app::App;
use crate::screen::parts::{group, heading, live, shown_if, span};
use crate::screen::words::{duration, kind_name, prose};
use crate::studio::frame::Screen;

const WIDTH: usize = 300;
const HEIGHT: u32 = 50;

pub fn screen(app: App) -> Screen {
    let games = stored_games(app);
    let body = live(move || {
        let games = games.read();
        let mut kinds = BTreeMap::<Kind, Vec<&Summary>>::new();
        for (kind, game) in games.iter().flatten().filter_map(|game| Some((game.setup.kind()?, game))) {
            kinds.entry(kind).or_default().push(game);
        }
        let figures = kinds.into_iter().map(|(kind, games)| (kind, Statistics::of(games.into_iter())));
        let mut cards: Vec<_> = figures
            .filter(|(_, figures)| figures.games > 0)
            .map(|(kind, figures)| card(app, kind, &figures))
            .collect();
        let note = if cards.is_empty() { "stats-none" } else { "stats-about" };
        cards.push(shown_if(games.is_some(), || prose(app, &[note.into()])));
        group("stack", cards)
    });
    Screen::new("stats", vec![body])
}

fn card(app: App, kind: Kind, figures: &Statistics) -> AnyView {
    let time = |millis: Option<u32>| millis.map_or_else(|| "–".into(), duration);
    let row = |(class, name, times): (&'static str, &'static str, &Times)| {
        let values = [times.count().to_string(), time(times.best()), time(times.median())];
        let cells: Vec<_> = values.into_iter().map(|value| view! { <td>{value}</td> }.into_any()).collect();
        view! { <tr><th scope="row" class=class>{app.text(name)}</th>{cells}</tr> }.into_any()
    };
    let rows = [
        ("unaided", "stats-unassisted", &figures.unassisted),
        ("helped", "stats-assisted", &figures.assisted),
    ]
    .map(row);
    let columns = ["stats-wins", "stats-best", "stats-median"]
        .map(|name| view! { <th scope="col">{app.text(name)}</th> }.into_any());
    let table = view! { <table><tr><td></td>{Vec::from(columns)}</tr>{Vec::from(rows)}</table> }.into_any();
    let played = span("quiet", app.text(Message::new("stats-games").with("count", figures.games)));
    let title = group("title", vec![heading(app.text(kind_name(kind.variant, kind.level))), played]);
    group(
        "statistics stack",
        vec![title, table, shown_if(figures.trend.len() > 1, || chart(app, &figures.trend))],
    )
}

/// Times from zero upwards, oldest on the left. A hollow dot is a win with help.
fn chart(app: App, trend: &[(u32, bool)]) -> AnyView {
    let slowest = trend.iter().map(|win| win.0).max().unwrap_or(0).max(1);
    let point = |place: usize| {
        let height = u64::from(trend[place].0) * u64::from(HEIGHT) / u64::from(slowest);
        format!("{} {}", place * WIDTH / (trend.len() - 1), u64::from(HEIGHT) - height)
    };
    let dots = |only_helped: bool| {
        (0..trend.len())
            .filter(|&place| trend[place].1 || !only_helped)
            .map(|place| format!("M{}h0", point(place)))
            .collect()
    };
    let line = format!("M{}", (0..trend.len()).map(point).collect::<Vec<_>>().join("L"));
    let paths: [(_, String); 4] = [
        ("axis", format!("M0 {HEIGHT}H{WIDTH}")),
        ("line", line),
        ("dots", dots(false)),
        ("holes", dots(true)),
    ];
    let paths: Vec<_> =
        paths.into_iter().map(|(class, path)| view! { <path class=class d=path /> }.into_any()).collect();
    let [first, last] = [0, trend.len() - 1].map(|place| duration(trend[place].0));
    let words = app
        .text(Message::new("stats-trend").with("count", trend.len()).with("first", first).with("last", last));
    let picture = view! { <svg viewBox=format!("-5 -5 {} {}", WIDTH + 10, HEIGHT + 10) aria-hidden="true">{paths}</svg> };
    group("chart", vec![picture.into_any(), span("quiet", words)])
}
