use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::{HintFlow, Intent, Play, Stage};

use super::button::Button;
use super::icon::Icon;
use super::words::prose;
use super::{group, heading, nothing, shown_if, span};
use crate::app::{Action, App};

/// Strip and card have the same parts, so the button that leads on keeps the focus from stage to stage.
pub fn card(app: App, play: &Play) -> AnyView {
    let (HintFlow::Open { hint, stage }, Some(frame), false) =
        (play.hint(), play.hint().frame(), play.is_paused())
    else {
        return nothing();
    };
    let (title, onward): (Message, Message) = match stage {
        Stage::Look => ("hint-look".into(), "hint-more".into()),
        Stage::Technique => (hint.explanation.name.clone(), "hint-why".into()),
        Stage::Why | Stage::Correction => (hint.explanation.name.clone(), hint.action.clone()),
    };
    let progress = shown_if(*stage != Stage::Correction, || {
        span("quiet", app.text(Message::new("hint-stage").with("stage", *stage as usize + 1)))
    });
    let parts = vec![
        group("title", vec![heading(app.text(title)), progress]),
        prose(app, &frame.sentences),
        group("actions", vec![Button::text("primary", onward, Action::Play(Intent::Hint)).view(app)]),
        Button::icon(Icon::Close, "hint-close", Action::Play(Intent::CloseHint)).view(app),
    ];
    group(if stage.next().is_some() { "hint strip" } else { "hint card" }, parts)
}
