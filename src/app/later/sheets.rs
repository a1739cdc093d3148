//! Leaving sheets and screens, and keeping the keyboard inside a sheet while it is open.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::app::{App, keep};
use crate::focus::{find, focused_in};

const STOPS: &str = "button, a[href], input:not([hidden]), textarea, select, [tabindex='0']";

pub fn start(app: App) {
    let Some(root) = app.focus.root() else { return };
    let within = root.clone();
    let on_key = move |event: &web_sys::Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let Some(sheet) = find(&within, ".sheet").filter(|_| !event.default_prevented()) else { return };
        match event.key().as_str() {
            "Escape" => app.close_sheet(),
            "Tab" if wrap_focus(&sheet, event.shift_key()).is_some() => {}
            _ => return,
        }
        event.prevent_default();
    };
    let options = EventListenerOptions::enable_prevent_default();
    keep(vec![EventListener::new_with_options(&root, "keydown", options, on_key)]);
}

/// Goes round from the sheet's last control to its first, or back. None if the focus is at neither end.
fn wrap_focus(sheet: &HtmlElement, backwards: bool) -> Option<()> {
    let stops = sheet.query_selector_all(STOPS).ok()?;
    let stop = |index| Some(stops.get(index)?.unchecked_into::<HtmlElement>());
    let (first, last) = (stop(0)?, stop(stops.length() - 1)?);
    let focused = focused_in(sheet)?;
    let is_at_end = if backwards { focused == first || focused == *sheet } else { focused == last };
    let target = if backwards { last } else { first };
    is_at_end.then(|| _ = target.focus())
}

impl App {
    /// Opens a screen of the studio.
    pub fn go(self, place: &str) {
        self.close_sheet();
        self.change_overlay(&mut |overlay| overlay.place = Some(place.into()));
    }

    pub fn show_game(self) {
        self.close_sheet();
        self.change_overlay(&mut |overlay| overlay.place = None);
    }

    /// Closing a sheet also withdraws the game that was asked for in it.
    pub fn close_sheet(self) {
        let mut was_generating = false;
        self.change_overlay(&mut |overlay| {
            (overlay.sheet, was_generating) = (None, overlay.generating.take().is_some())
        });
        if was_generating {
            self.services().game_ticket.void();
            self.services().engine.cancel();
        }
    }
}
