//! A puzzle from outside: typing it in, opening it, and what the engine makes of it.

mod open_steps;
mod source;
mod verdict;
pub mod walk;

use std::sync::Arc;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use nonet_engine::{Digit, Grid, Layout, link};
use nonet_game::{Draft, Keystroke};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use self::verdict::Verdict;
use super::figure::figure;
use super::frame::Screen;
use crate::app::{App, keep};
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::icon::Icon;
use crate::screen::parts::group;
use crate::screen::with_key_press;
use crate::screen::words::verbatim;

/// The name under which the puzzle is stored, so that leaving the screen loses no typing.
const DRAFT: &str = "draft";

pub fn screen(app: App) -> Screen {
    let layout = Arc::new(Layout::classic());
    let stored = app.services().shelf.get(DRAFT).and_then(|fragment| link::read(&fragment)?.ok());
    let draft = RwSignal::new(Draft::new(stored.unwrap_or_else(|| Grid::empty(layout.size()).into())));
    let snapshot = Memo::new(move |_| draft.read().snapshot().clone());
    follow(move || snapshot.get(), move |snapshot| app.services().shelf.put(DRAFT, &link::write(&snapshot)));

    let cursor = RwSignal::new(draft.read_untracked().cursor);
    follow(move || draft.read().cursor, move |cell| cursor.set(cell));
    follow(move || cursor.get(), move |cell| draft.write().cursor = cell);
    listen_for_typing(app, draft);

    let verdict = Verdict::new(app, draft, snapshot);
    let diagram = Signal::derive(move || verdict.diagram(cursor.get()));
    let rest = vec![
        keypad(app, &layout, draft),
        verdict.view(app),
        source::source(app, draft),
        verdict.details(app),
    ];
    Screen::paired("solver", figure(app, layout, diagram, cursor), rest)
}

fn listen_for_typing(app: App, draft: RwSignal<Draft>) {
    let on_key = move |event: &Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        // Space presses a button that has the focus.
        let keeps_key = if event.key() == " " { "input, textarea, button" } else { "input, textarea" };
        let is_kept = event
            .target()
            .is_some_and(|target| target.unchecked_into::<Element>().matches(keeps_key) == Ok(true));
        if let Some(keystroke) = with_key_press(event, &Keystroke::of).filter(|_| !is_kept) {
            event.prevent_default();
            draft.write().strike(keystroke);
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    keep(
        app.focus
            .root()
            .map(|root| EventListener::new_with_options(&root, "keydown", options, on_key))
            .into_iter()
            .collect(),
    );
}

fn keypad(app: App, layout: &Layout, draft: RwSignal<Draft>) -> AnyView {
    let strike = move |keystroke| move |_| draft.write().strike(keystroke);
    let digit = |digit: Digit| {
        Button::text(
            "key figure-key",
            verbatim(digit.to_char().into()),
            strike(Keystroke::Enter(Some(digit))),
        )
    };
    let other = |icon, label: &'static str, keystroke| {
        Button::text("key", label, strike(keystroke)).with_icon(icon).unlabelled()
    };
    let others = [
        other(Icon::BLANK, "solver-blank", Keystroke::Enter(None)),
        other(Icon::ERASE, "erase", Keystroke::Back),
        other(Icon::UNDO, "undo", Keystroke::Undo),
    ];
    group("typing", layout.digits().iter().map(digit).chain(others).map(|key| key.view(app)).collect())
}
