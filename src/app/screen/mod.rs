//! The play screen. Components read the game and send actions; they hold no rules.

mod bar;
mod board;
mod button;
mod cell;
mod ending;
mod hint;
mod icon;
mod keypad;
mod sheet;
mod strokes;
mod words;

use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::Layout;
use nonet_game::{Event, HintFlow, Intent, KeyPress, MoveKind, Play};
use web_sys::KeyboardEvent;

use self::bar::Bar;
use self::board::Board;
use self::button::Button;
use self::icon::Icon;
use self::keypad::{Keypad, Tools};
use crate::app::{Action, App};

#[component]
pub fn Root(app: App) -> impl IntoView {
    let layout = Memo::new(move |_| app.play.read().as_ref().map(|play| play.game().layout().clone()));
    view! {
        <div class="nonet" tabindex="-1" node_ref=app.focus.root on:keydown=move |event| on_key(app, &event)>
            {live(move || notice(app))}
            <div class="stage">
                {live(move || layout.get().map_or_else(nothing, |layout| view! { <Screen app layout /> }.into_any()))}
                {live(move || sheet::sheet(app))}
            </div>
        </div>
    }
}

#[component]
fn Screen(app: App, layout: Arc<Layout>) -> impl IntoView {
    view! {
        <div class="screen" inert=move || app.overlay.read().sheet.is_some()>
            <Bar app />
            <Board app layout />
            <div class=move || panel_class(app)>
                <Tools app />
                <Keypad app />
                <div class="cards" aria-live="polite">
                    {from_play(app, hint::card)}
                    {from_play(app, ending::card)}
                </div>
            </div>
        </div>
    }
}

/// A strip takes the place of the tools, and a card that of the keypad too.
fn panel_class(app: App) -> &'static str {
    let play = app.play.read();
    let Some(play) = play.as_ref() else { return "panel" };
    match (play.hint(), play.game().log().last().map(|entry| &entry.event)) {
        _ if play.game().status().is_over() => "panel has-card",
        (HintFlow::Open { stage, .. }, _) if stage.next().is_none() => "panel has-card",
        (HintFlow::Open { .. } | HintFlow::Waiting { trying: Some(_) }, _) => "panel has-strip",
        (_, Some(Event::Move(made))) if made.kind == MoveKind::Hint => "panel after-card",
        _ => "panel",
    }
}

fn notice(app: App) -> AnyView {
    let Some(notice) = app.overlay.read().notice.clone() else { return nothing() };
    let close = Button::icon(Icon::Close, "notice-close", Action::CloseNotice).view(app);
    view! { <div class="notice"><p role="alert">{app.text(notice)}</p>{close}</div> }.into_any()
}

fn on_key(app: App, event: &KeyboardEvent) {
    // 229 is what an input method's keys report.
    if event.is_composing() || event.key_code() == 229 {
        return;
    }
    let (key, code) = (event.key(), event.code());
    let command = event.ctrl_key() || event.meta_key();
    let intent =
        KeyPress { key: &key, code: &code, shift: event.shift_key(), command, alt: event.alt_key() }.intent();
    let action = match (intent, app.overlay.read_untracked().sheet) {
        (Some(Intent::CloseHint), Some(_)) => Action::CloseSheet,
        (Some(intent), None) => Action::Play(intent),
        _ => return,
    };
    event.prevent_default();
    // A held key may travel or undo, but must not race through hints or flicker a note.
    if !event.repeat()
        || matches!(intent, Some(Intent::Go(_) | Intent::Undo | Intent::Redo | Intent::Inference { .. }))
    {
        app.act(action);
    }
}

/// A part that Leptos updates in place. Boxing gives all such parts one type, and so one copy of the code.
fn live(draw: impl FnMut() -> AnyView + Send + 'static) -> Box<dyn FnMut() -> AnyView + Send> {
    Box::new(draw)
}

/// A part that follows the game.
fn from_play(app: App, draw: fn(App, &Play) -> AnyView) -> Box<dyn FnMut() -> AnyView + Send> {
    live(move || app.play.read().as_ref().map_or_else(nothing, |play| draw(app, play)))
}

fn shown_if(condition: bool, draw: impl FnOnce() -> AnyView) -> AnyView {
    if condition { draw() } else { nothing() }
}

fn nothing() -> AnyView {
    ().into_any()
}

/// A plain box. Sharing this one shape keeps the download small.
fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

fn heading(text: String) -> AnyView {
    view! { <h2>{text}</h2> }.into_any()
}
