//! A puzzle from outside: typing it in, opening it, and what the engine makes of it.

mod open_steps;
mod source;
mod verdict;
pub mod walk;

use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::{Digit, Grid, Layout, link};
use nonet_game::{Draft, Keystroke};

use self::verdict::Verdict;
use super::figure::{figure, layout_of};
use super::frame::Screen;
use super::typing::keypad;
use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::icon::Icon;
use crate::screen::parts::live;

/// The name under which the puzzle is stored, so that leaving the screen loses no typing.
const DRAFT: &str = "draft";

pub fn screen(app: App) -> Screen {
    let stored = app.services().shelf.get(DRAFT).and_then(|fragment| link::read(&fragment)?.ok());
    let draft = RwSignal::new(Draft::new(stored.unwrap_or_else(|| Grid::empty(Digit::COUNT).into())));
    let snapshot = Memo::new(move |_| draft.read().snapshot().clone());
    follow(move || snapshot.get(), move |snapshot| app.services().shelf.put(DRAFT, &link::write(&snapshot)));

    let cursor = RwSignal::new(draft.read_untracked().cursor);
    follow(move || draft.read().cursor, move |cell| cursor.set(cell));
    follow(move || cursor.get(), move |cell| draft.write().cursor = cell);

    let verdict = Verdict::new(app, draft, snapshot);
    let rules = Memo::new(move |_| snapshot.read().rules.clone());
    // Parts of their own, so that other rules get new cells and keys.
    let per_layout = move |draw: Box<dyn Fn(Arc<Layout>) -> AnyView + Send + Sync>| {
        let draw = StoredValue::new(draw);
        live(move || {
            rules.track();
            live(move || untrack(|| draw.read_value()(layout_of(&snapshot.read()))))
        })
    };
    let diagram = Signal::derive(move || verdict.diagram(cursor.get()));
    let rest = vec![
        per_layout(Box::new(move |layout| keys(app, &layout, draft))),
        verdict.view(app),
        source::source(app, draft),
        verdict.details(app),
    ];
    Screen::paired("solver", per_layout(Box::new(move |layout| figure(app, layout, diagram, cursor))), rest)
}

fn keys(app: App, layout: &Layout, draft: RwSignal<Draft>) -> AnyView {
    let strike = Callback::new(move |keystroke| draft.write().strike(keystroke));
    let key = |icon, label: &'static str, keystroke| {
        Button::text("key", label, move |_| strike.run(keystroke)).with_icon(icon).unlabelled()
    };
    let others = vec![
        key(Icon::BLANK, "solver-blank", Keystroke::Enter(None)),
        key(Icon::ERASE, "erase", Keystroke::Back),
        key(Icon::UNDO, "undo", Keystroke::Undo),
    ];
    keypad(app, layout, others, strike)
}
