//! Links to this site, and the system's share sheet.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::*;
use nonet_engine::{Snapshot, link};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::app::App;
use crate::screen::button::Button;
use crate::screen::icon::Icon;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator)]
    fn share(data: &Object) -> Promise;
}

/// The page's query is left out: it is no part of the puzzle, and may say how the player came here.
pub fn link_to(snapshot: &Snapshot) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split(['?', '#']).next().unwrap_or_default(), "#", &link::write(snapshot)].concat()
}

/// None where the browser has no share sheet.
pub fn share_button(app: App, text: Signal<String>, url: Signal<String>) -> Option<AnyView> {
    let press = move |app: App| {
        let data = Object::new();
        for (name, value) in [("text", text), ("url", url)] {
            _ = Reflect::set(&data, &name.into(), &value.get_untracked().into());
        }
        let sharing = JsFuture::from(share(&data));
        app.spawn(async move |_| {
            if sharing.await.is_err_and(|error| is_failure(&error)) {
                app.notify("share-failed".into());
            }
        });
    };
    let has_sheet = Reflect::has(&window().navigator(), &"share".into()) == Ok(true);
    has_sheet.then(|| Button::text("secondary", "share", press).with_icon(Icon::SHARE).view(app))
}

/// It is none if the player closed the sheet, or pressed again while it was open.
fn is_failure(error: &JsValue) -> bool {
    !Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError" || name == "InvalidStateError")
}
