use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::{Command, HintFlow, Intent, Play, Stage};

use super::button::{Button, Go};
use super::icon::Icon;
use super::parts::{group, heading, nothing, shown_if, span};
use super::words::prose;
use crate::app::App;

/// Strip and card have the same parts, so the button that leads on keeps the focus from stage to stage.
pub fn card(app: App, play: &Play) -> AnyView {
    let (hint, stage, inference, frame) = match (play.hint(), play.hint().frame()) {
        _ if play.is_paused() => return nothing(),
        (HintFlow::Open { hint, stage, inference }, Some(frame)) => (hint, *stage, *inference, frame),
        (HintFlow::Waiting { trying: Some(technique) }, _) => return search(app, technique),
        _ => return nothing(),
    };
    let (title, onward): (Message, Message) = match stage {
        Stage::Look => ("hint-look".into(), "hint-more".into()),
        Stage::Technique => (hint.explanation.name.clone(), "hint-why".into()),
        Stage::Why | Stage::Correction => (hint.explanation.name.clone(), hint.action.clone()),
    };
    let inferences = hint.explanation.why.len() - 1;
    let progress = match inference {
        0 => Message::new("hint-stage").with("stage", stage as usize + 1),
        number => Message::new("hint-inference").with("number", number).with("count", inferences),
    };
    let lesson = hint.explanation.name.id.strip_prefix("technique-").filter(|_| stage == Stage::Why);
    let learn = lesson.map_or_else(nothing, |id| {
        let button = Button::text("secondary learn", "learn-this", Go(["learn/", id].concat()));
        if inferences > 0 { button.with_icon(Icon::LEARN).unlabelled() } else { button }.view(app)
    });
    let actions = vec![
        learn,
        shown_if(stage == Stage::Why && inferences > 0, || stepper(app, inference)),
        Button::text("primary", onward, Command::Hint).view(app),
    ];
    let progress = shown_if(stage != Stage::Correction, || span("quiet", app.text(progress)));
    let parts = vec![
        group("title", vec![heading(app.text(title)), progress]),
        prose(app, &frame.sentences),
        group("actions", actions),
        Button::icon(Icon::CLOSE, "hint-close", Intent::Dismiss).view(app),
    ];
    group(if stage.next().is_some() { "hint strip" } else { "hint card" }, parts)
}

fn stepper(app: App, inference: usize) -> AnyView {
    let step = |label, forward| Button::text("secondary", label, Command::Inference { forward });
    let back =
        shown_if(inference > 0, || step("hint-previous", false).with_icon(Icon::BACK).unlabelled().view(app));
    let forward = match inference {
        0 => step("hint-step-through", true),
        _ => step("hint-next", true).with_icon(Icon::FORWARD).unlabelled(),
    };
    group("actions", vec![back, forward.view(app)])
}

fn search(app: App, technique: &Message) -> AnyView {
    let cancel = Button::text("secondary", "hint-cancel", Intent::Dismiss);
    let parts = vec![
        group("title", vec![heading(app.text("hint-searching"))]),
        prose(app, &[Message::new("hint-trying").with("technique", technique.clone())]),
        group("actions", vec![cancel.view(app)]),
    ];
    group("searching strip", parts)
}
