//! Phrases that several parts of the screen share.

use leptos::prelude::*;
use nonet_engine::marks::Role;
use nonet_engine::words::Message;
use nonet_engine::{Grid, Level, Variant};
use nonet_game::{Setup, Status, Summary};

use super::parts::span;
use crate::adapters::assets;
use crate::app::App;

pub fn level_name(level: impl Into<Option<Level>>) -> Message {
    Message::new(["level-", level.into().map_or("unknown", Level::id)].concat())
}

pub fn variant_name(variant: Variant) -> Message {
    Message::new(["variant-", variant.id()].concat())
}

/// The level, and the variant unless that is classic.
pub fn kind_name(variant: Variant, level: impl Into<Option<Level>>) -> Message {
    match variant {
        Variant::Classic => level_name(level),
        _ => Message::new("kind").with("variant", variant_name(variant)).with("level", level_name(level)),
    }
}

pub fn game_name(setup: &Setup) -> Message {
    kind_name(setup.variant(), setup.level)
}

/// Each language's tag, and its name in itself.
pub fn language_names() -> Vec<(String, Message)> {
    let named = |[tag, name]: &[String; 2]| (tag.clone(), verbatim(name.clone()));
    assets::languages().as_chunks().0.iter().map(named).collect()
}

pub fn verbatim(text: String) -> Message {
    Message::new("verbatim").with("text", text)
}

/// With the language's own grouping of thousands.
pub fn number(app: App, number: usize) -> String {
    js_sys::Number::from(number as f64).to_locale_string(&app.wording.read().language).into()
}

pub fn empty_cells(grid: &Grid) -> usize {
    grid.digits().len() - grid.filled().len()
}

/// How far a game has come.
pub fn standing(game: &Summary) -> Message {
    let time = duration(game.millis);
    match game.status {
        Status::Won if game.is_win() => Message::new("games-won").with("time", time),
        Status::Won | Status::Shown => "games-shown".into(),
        _ => Message::new("games-progress").with("count", empty_cells(&game.grid)).with("time", time),
    }
}

/// `4:07`, or `1:04:07`.
pub fn duration(millis: u32) -> String {
    let seconds = millis / 1000;
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    if hours == 0 { format!("{minutes}:{seconds:02}") } else { format!("{hours}:{minutes:02}:{seconds:02}") }
}

/// Sentences whose tagged words take the colours of a hint's marks.
pub fn prose(app: App, sentences: &[Message]) -> AnyView {
    let mut runs = Vec::new();
    for sentence in sentences {
        let spans = app.wording.read().catalogue.spans(sentence);
        runs.extend(spans.into_iter().map(|run| span(run.role.map_or("", Role::tag), run.text)));
        runs.push(span("", app.text(Message::sentence_joint())));
    }
    view! { <p class="prose">{runs}</p> }.into_any()
}

#[cfg(test)]
mod tests {
    use super::duration;

    #[test]
    fn durations_show_hours_only_when_there_are_some() {
        assert_eq!([0, 59_999, 247_000, 3_847_000].map(duration), ["0:00", "0:59", "4:07", "1:04:07"]);
    }
}
