use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::Play;

use super::AFTER_THE_FRAME;
use super::parts::{landmark, live, span};
use crate::app::App;
use crate::later::follow;

/// Unseen, and read out by screen readers as it changes.
pub fn speech(app: App) -> AnyView {
    let said = RwSignal::new(String::new());
    let speak = move |count: u32| {
        let Some(sentences) = app.peek(Play::speech) else { return };
        let mut text =
            sentences.into_iter().reduce(Message::then).map(|all| app.text(all)).unwrap_or_default();
        // The same words twice would be no change, and go unsaid.
        text.extend((count % 2 == 1).then_some('\u{a0}'));
        said.set(text);
    };
    follow(
        move || app.play.read().as_ref().map_or(0, Play::news_count),
        // A change of focus would cut the words short, so they come after it, and after the move has been drawn.
        move |count| set_timeout(move || speak(count), AFTER_THE_FRAME),
    );
    landmark("spoken", "status", None, vec![live(move || span("", said.get()))])
}
