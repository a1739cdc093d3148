use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_engine::{Layout, Level, Rules};
use nonet_game::daily::{Day, days_won, streak};
use nonet_game::protocol::{Job, Reply, Request};
use nonet_game::{Origin, Status, Summary};

use super::calendar::{calendar, in_words, parse, today};
use super::stored_games;
use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::parts::{group, heading, live, span};
use crate::screen::words::{level_name, standing};
use crate::studio::answer::Answer;
use crate::studio::frame::Screen;

pub fn screen(app: App, date: Option<&str>) -> Option<Screen> {
    let chosen = RwSignal::new(date.map_or(Some(today()), parse)?.min(today()));
    let games = stored_games(app);
    let won = Memo::new(move |_| days_won(games.read().as_deref().unwrap_or_default()));
    let wanted = RwSignal::new(None::<(Day, Level)>);
    let answer = Answer::to(app, move || {
        let (day, level) = wanted.get()?;
        Some(Request { rules: Rules::classic(), job: Job::Generate { level, seed: day.seed(level) } })
    });
    follow(
        move || answer.is_awaited.get(),
        move |is_awaited| {
            if !is_awaited
                && let (Some((day, level)), Some(Reply::Puzzle(puzzle))) =
                    (wanted.write().take(), answer.current())
            {
                app.begin(&app.services(), Layout::classic().into(), puzzle, Some(level), Origin::Daily(day));
            }
        },
    );
    let levels = live(move || {
        let (day, games) = (chosen.get(), games.read());
        let choice = |level| {
            // A daily that was begun keeps its givens, even if a later release would make another.
            let is_it =
                |game: &&Summary| game.setup.origin == Origin::Daily(day) && game.setup.level == Some(level);
            let begun = games.iter().flatten().filter(is_it).max_by_key(|game| game.is_win());
            let (id, is_known) = (begun.map(|game| game.setup.id), games.is_some());
            let open = move |app: App| match id {
                Some(id) => app.resume(id),
                None => wanted.set(is_known.then_some((day, level))),
            };
            let state =
                begun.filter(|game| game.status != Status::Fresh).map(|game| app.text(standing(game)));
            let class = if begun.is_some_and(Summary::is_win) { "choice solved" } else { "choice" };
            let button =
                Button::text(class, level_name(level), open).with(span("quiet", state.unwrap_or_default()));
            button.busy(!is_known || wanted.get() == Some((day, level))).view(app)
        };
        let streak = Message::new("daily-streak").with("count", streak(&won.read(), today()));
        let title = group("title", vec![heading(in_words(app, day)), span("quiet", app.text(streak))]);
        group("stack", vec![title, group("dailies", Level::ALL.map(choice).into())])
    });
    Some(Screen::new("daily", vec![levels, calendar(app, chosen, won.into())]))
}
