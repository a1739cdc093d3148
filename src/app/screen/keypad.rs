use leptos::prelude::*;
use nonet_engine::Digit;
use nonet_engine::words::Message;
use nonet_game::{Intent, Play};

use super::button::Button;
use super::icon::Icon;
use super::{from_play, group, span};
use crate::app::{Action, App};

#[component]
pub fn Tools(app: App) -> impl IntoView {
    from_play(app, |app, play| {
        let tool = |class, icon, label: &'static str, intent| {
            Button::text(class, label, Action::Play(intent)).with_icon(icon)
        };
        let tools = [
            tool("tool", Icon::Undo, "undo", Intent::Undo),
            tool("tool", Icon::Redo, "redo", Intent::Redo),
            tool("tool", Icon::Notes, "notes", Intent::ToggleNotes).pressed(play.is_noting()),
            tool("tool accent", Icon::Hint, "hint", Intent::Hint).busy(play.hint().is_waiting()),
        ];
        group("tools", tools.into_iter().map(|tool| tool.view(app)).collect())
    })
}

#[component]
pub fn Keypad(app: App) -> impl IntoView {
    from_play(app, |app, play| {
        let mut keys: Vec<_> =
            play.game().layout().digits().iter().map(|digit| key(app, play, digit)).collect();
        let erase = Button::text("key erase", "erase", Action::Play(Intent::Erase));
        keys.push(erase.with_icon(Icon::Erase).unlabelled().view(app));
        group(if play.is_noting() { "keypad noting" } else { "keypad" }, keys)
    })
}

fn key(app: App, play: &Play, digit: Digit) -> AnyView {
    let remaining = play.game().remaining(digit);
    let label = Message::new("key").with("digit", digit).with("count", remaining);
    Button::text(if remaining == 0 { "key done" } else { "key" }, label, Action::Play(Intent::Enter(digit)))
        .unlabelled()
        .with(span("face", digit.to_char().into()))
        .with(span("remaining", remaining.to_string()))
        .view(app)
}
