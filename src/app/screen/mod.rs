//! The play screen. Components read the game and send intents; they hold no rules.

mod bar;
pub mod board;
pub mod button;
mod cell;
mod combinations;
mod ending;
mod hint;
pub mod icon;
mod keypad;
mod notice;
pub mod over_board;
pub mod parts;
mod remark;
pub mod rule_marks;
pub mod sheets;
mod speech;
pub mod strokes;
mod welcome;
pub mod words;

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use nonet_engine::Layout;
use nonet_game::{HintFlow, Intent, KeyPress, MoveKind, Play, Setting, Shortcut};
use web_sys::KeyboardEvent;

use self::bar::Bar;
use self::board::{Board, cell_under};
use self::keypad::{Keypad, Tools};
use self::parts::{from_play, group, group_by, keyed, live, nothing, watcher};
use crate::app::{App, Sheet};
use crate::studio::studio;

/// A wait that lets the browser draw first.
const AFTER_THE_FRAME: Duration = Duration::from_millis(20);

/// The places on screen that the later download fills.
#[derive(Clone, Copy)]
pub enum Part {
    OverBoard,
    Cards,
    OverScreen,
    BackupOffer,
    Welcome,
}

pub fn draw(app: App, part: Part) -> AnyView {
    let parts = match part {
        Part::OverBoard => {
            let changing = [
                over_board::hint_lines,
                over_board::matching_notes,
                over_board::stepper,
                over_board::pause_cover,
            ]
            .map(|draw| from_play(app, draw));
            // The screen is drawn afresh for each layout.
            app.peek(|play| rule_marks::rule_marks(play.game().layout()))
                .into_iter()
                .chain(changing)
                .collect()
        }
        Part::Cards => [combinations::line, hint::card, remark::strip, ending::card]
            .map(|draw| from_play(app, draw))
            .into(),
        Part::OverScreen => vec![studio(app), sheets::sheet(app), speech::speech(app)],
        Part::Welcome => vec![welcome::welcome(app)],
        Part::BackupOffer => vec![notice::backup_offer(app)],
    };
    parts.into_any()
}

fn slot(app: App, part: Part) -> AnyView {
    live(move || app.later.get().map_or_else(nothing, |later| (later.draw)(app, part)))
}

#[component]
pub fn Root(app: App) -> impl IntoView {
    let layout = |play: &Play| play.game().layout().clone();
    // A part of its own, so that another layout gets new cells and not the old ones changed.
    let screen = keyed(app, layout, move |app, play| {
        let layout = layout(play);
        live(move || untrack(|| view! { <Screen app layout=layout.clone() /> }.into_any()))
    });
    let services = watcher(move || app.later.get().iter().for_each(|later| (later.start)(app)));
    view! {
        <div
            class=if app.is_alone { "nonet alone" } else { "nonet" }
            tabindex="-1"
            lang=attribute(move || app.wording.read().language.clone())
            data-theme=attribute(move || app.settings.get().get(Setting::Theme).into())
            node_ref=app.focus.root
            on:keydown=move |event| on_key(app, &event)
        >
            {vec![notice::notice(app), group("stage", vec![screen, slot(app, Part::OverScreen), services])]}
        </div>
    }
}

#[component]
fn Screen(app: App, layout: Arc<Layout>) -> impl IntoView {
    // The rest is fetched once the board has been drawn, so as not to hold it up.
    set_timeout(move || app.with_later(Box::new(|_| {})), AFTER_THE_FRAME);
    let shape = board::shape(&layout);
    let controls = vec![
        view! { <Tools app /> }.into_any(),
        view! { <Keypad app digits=layout.digits() /> }.into_any(),
        group("cards", vec![slot(app, Part::Cards)]),
    ];
    let parts = vec![
        view! { <Bar app /> }.into_any(),
        view! { <Board app layout /> }.into_any(),
        group_by(app, panel_class, controls),
    ];
    let class = attribute(move || {
        [if app.overlay.read().place.is_some() { "away screen " } else { "screen " }, &shape].concat()
    });
    view! { <div class=class inert=move || app.overlay.read().sheet.is_some()>{parts}</div> }
}

fn attribute(read: impl FnMut() -> String + Send + 'static) -> Box<dyn FnMut() -> String + Send> {
    Box::new(read)
}

/// A strip takes the place of the tools, and a card that of the keypad too.
fn panel_class(app: App, play: &Play) -> &'static str {
    match (play.hint(), play.game().log().last().and_then(|entry| entry.made())) {
        _ if play.is_paused() || app.later.get().is_none() => "panel",
        _ if play.game().status().is_over() => "panel has-card",
        (HintFlow::Open { stage, .. }, _) if stage.next().is_none() => "panel has-card",
        (HintFlow::Open { .. } | HintFlow::Waiting { trying: Some(_) }, _) => "panel has-strip",
        _ if play.remark().is_some() => "panel has-strip",
        (_, Some(made)) if made.kind == MoveKind::Hint => "panel after-card",
        _ => "panel",
    }
}

/// None for the keys of an input method, which report the code 229.
pub fn with_key_press<T>(event: &KeyboardEvent, read: &dyn Fn(KeyPress) -> Option<T>) -> Option<T> {
    if event.is_composing() || event.key_code() == 229 {
        return None;
    }
    let (key, code, command) = (event.key(), event.code(), event.ctrl_key() || event.meta_key());
    read(KeyPress { key: &key, code: &code, shift: event.shift_key(), command, alt: event.alt_key() })
}

fn on_key(app: App, event: &KeyboardEvent) {
    if app.overlay.with_untracked(|overlay| overlay.sheet.is_some() || overlay.place.is_some()) {
        return;
    }
    let shortcut = with_key_press(event, &|press| match cell_under(event)
        .filter(|_| matches!(press.key, " " | "Enter"))
    {
        Some(cell) if press.command || press.shift => Some(Shortcut::Intent(Intent::Toggle(cell))),
        Some(cell) => Some(Shortcut::Intent(Intent::Tap(cell))),
        None => press.shortcut(app.settings.get_untracked().input()),
    });
    let Some(shortcut) = shortcut else { return };
    event.prevent_default();
    match shortcut {
        _ if event.repeat() && !shortcut.repeats() => {}
        Shortcut::Intent(intent) => app.intend(intent),
        Shortcut::Command(command) => app.command(command),
        Shortcut::Help => app.show(Sheet::Shortcuts),
    }
}
