//! Digits for a diagram, from keys on screen and from the keyboard.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use nonet_engine::{Digit, Layout};
use nonet_game::Keystroke;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::app::{App, keep};
use crate::screen::button::Button;
use crate::screen::parts::group;
use crate::screen::with_key_press;
use crate::screen::words::verbatim;

/// A key for each digit, and then `others`.
pub fn keypad(app: App, layout: &Layout, others: Vec<Button>, strike: Callback<Keystroke>) -> AnyView {
    let has_others = !others.is_empty();
    let on_key = move |event: &Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        // Space presses a button that has the focus.
        let keeps_key = if event.key() == " " { "input, textarea, button" } else { "input, textarea" };
        let is_kept = event
            .target()
            .is_some_and(|target| target.unchecked_into::<Element>().matches(keeps_key) == Ok(true));
        let is_ours = |keystroke: &Keystroke| {
            !is_kept && (has_others || matches!(keystroke, Keystroke::Enter(Some(_))))
        };
        if let Some(keystroke) = with_key_press(event, &Keystroke::of).filter(is_ours) {
            event.prevent_default();
            strike.run(keystroke);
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
    let key = |digit: Digit| {
        Button::text("key figure-key", verbatim(digit.to_char().into()), move |_| {
            strike.run(Keystroke::Enter(Some(digit)))
        })
    };
    let keys = layout.digits().iter().map(key).chain(others);
    group(if has_others { "typing" } else { "typing digits" }, keys.map(|key| key.view(app)).collect())
}
