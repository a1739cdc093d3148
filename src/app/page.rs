//! The app as a whole page: the one caller of [`mount`] that owns the URL.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use js_sys::Function;
use leptos::prelude::*;
use nonet_engine::Grid;
use nonet_game::read_link;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use crate::{Host, mount};

pub fn start(
    root: HtmlElement,
    catalogue: String,
    fetch_hints: Function,
    connect: Function,
    crashed: Function,
) {
    report_panics(crashed);

    let fragment = ArcRwSignal::new(read_fragment());
    let changing = fragment.clone();
    EventListener::new(&window(), "hashchange", move |_| changing.set(read_fragment())).forget();

    let previous = Cell::new(None);
    let on_game = Box::new(move |givens: &Grid| match previous.replace(Some(*givens)) {
        None => document().get_element_by_id("placeholder").iter().for_each(|empty| empty.remove()),
        Some(left) if left != *givens => forget_link_to(left),
        Some(_) => {}
    });
    // In a frame, the keyboard belongs to the page around it.
    let autofocus = window().parent().is_ok_and(|parent| parent == Some(window()));
    mount(
        root,
        Host { catalogue, fetch_hints, storage_key: "nonet".into(), connect, fragment, autofocus, on_game },
    )
    .forget();
}

fn read_fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    let fragment = hash.get(1..).unwrap_or_default();
    js_sys::decode_uri_component(fragment).map_or_else(|_| fragment.into(), String::from)
}

/// A reload must not lead back to a linked puzzle that the player has left.
fn forget_link_to(givens: Grid) {
    let location = window().location();
    if read_link(&read_fragment()).and_then(Result::ok) == Some(givens)
        && let (Ok(history), Ok(path), Ok(query)) =
            (window().history(), location.pathname(), location.search())
    {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&(path + &query)));
    }
}

fn report_panics(crashed: Function) {
    // A panic hook must be `Send`, which no JavaScript value is.
    thread_local!(static CRASHED: RefCell<Option<Function>> = const { RefCell::new(None) });
    CRASHED.set(Some(crashed));
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        CRASHED.take().iter().for_each(|crashed| _ = crashed.call0(&JsValue::NULL));
    }));
}
