use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::Play;

use super::parts::{landmark, live, span};
use crate::app::App;

/// Unseen, and read out by screen readers as it changes.
pub fn speech(app: App) -> AnyView {
    let news = Memo::new(move |_| app.play.read().as_ref().map_or(0, Play::news_count));
    let words = live(move || {
        let sentences = app.peek(Play::speech).unwrap_or_default();
        let sentences: Vec<String> =
            untrack(|| sentences.into_iter().map(|sentence| app.text(sentence)).collect());
        let mut text = sentences.join(&untrack(|| app.text(Message::sentence_joint())));
        // The same words twice would be no change, and go unsaid.
        text.extend((news.get() % 2 == 1).then_some('\u{a0}'));
        span("", text)
    });
    landmark("spoken", "status", None, vec![words])
}
