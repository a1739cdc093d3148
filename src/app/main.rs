//! The play module. `js/page.js` loads it and calls `start`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start(
    root: web_sys::HtmlElement,
    catalogue: String,
    fetch_hints: js_sys::Function,
    connect: js_sys::Function,
    crashed: js_sys::Function,
) {
    nonet_app::page::start(root, catalogue, fetch_hints, connect, crashed);
}

fn main() {}
