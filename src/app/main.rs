//! The play module. `js/page.js` loads it and calls `start`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start(
    root: web_sys::HtmlElement,
    catalogue: &str,
    connect: js_sys::Function,
    crashed: js_sys::Function,
) {
    nonet_app::page::start(root, catalogue, connect, crashed);
}

fn main() {}
