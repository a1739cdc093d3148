//! The app's module. `js/page.js` loads it and calls `start`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start(root: web_sys::HtmlElement, language: String, catalogue: &str) {
    nonet_app::page::start(root, language, catalogue);
}

fn main() {}
