use leptos::prelude::*;
use nonet_engine::Variant;
use nonet_engine::words::Message;
use nonet_game::daily::{Day, days_won, streak};
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Kind, Origin, Status, Summary};

use super::calendar::{calendar, in_words, parse, today};
use super::stored_games;
use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::parts::{group, heading, live, span};
use crate::screen::words::{level_name, standing};
use crate::studio::answer::Answer;
use crate::studio::frame::Screen;
use crate::studio::widgets::variants;

pub fn screen(app: App, date: Option<&str>) -> Option<Screen> {
    let chosen = RwSignal::new(date.map_or(Some(today()), parse)?.min(today()));
    let games = stored_games(app);
    let won = Memo::new(move |_| days_won(games.read().as_deref().unwrap_or_default()));
    let wanted = RwSignal::new(None::<(Day, Kind)>);
    let variant = RwSignal::new(Variant::Classic);
    let answer = Answer::to(app, move || {
        let (day, kind) = wanted.get()?;
        Some(Job::Generate(kind, day.seed(kind)))
    });
    follow(
        move || answer.is_awaited.get(),
        move |is_awaited| match (wanted.get().filter(|_| !is_awaited), answer.current()) {
            (None, _) => {}
            (Some((day, _)), reply) => {
                wanted.set(None);
                match reply {
                    Some(Reply::Deal(deal)) => app.play_daily(*deal, day),
                    Some(_) => app.notify("notice-no-puzzle".into()),
                    None => {}
                }
            }
        },
    );
    let levels = live(move || {
        let (day, games) = (chosen.get(), games.read());
        let choice = |kind: Kind| {
            // A daily that was begun keeps its givens, even if a later release would make another.
            let is_it =
                |game: &&Summary| game.setup.origin == Origin::Daily(day) && game.setup.kind() == Some(kind);
            let begun = games.iter().flatten().filter(is_it).max_by_key(|game| game.is_win());
            let (id, is_known) = (begun.map(|game| game.setup.id), games.is_some());
            let open = move |app: App| match id {
                Some(id) => app.resume(id),
                None => wanted.set(is_known.then_some((day, kind))),
            };
            let state =
                begun.filter(|game| game.status != Status::Fresh).map(|game| app.text(standing(game)));
            let class = if begun.is_some_and(Summary::is_win) { "choice solved" } else { "choice" };
            let button = Button::text(class, level_name(kind.level), open)
                .with(span("quiet", state.unwrap_or_default()));
            button.busy(!is_known || wanted.get() == Some((day, kind))).view(app)
        };
        let streak = Message::new("daily-streak").with("count", streak(&won.read(), today()));
        let title = group("title", vec![heading(in_words(app, day)), span("quiet", app.text(streak))]);
        group("stack", vec![title, group("dailies", Kind::all_of(variant.get()).map(choice).collect())])
    });
    Some(Screen::new("daily", vec![variants(app, variant), levels, calendar(app, chosen, won.into())]))
}
