//! The app's module. `js/page.js` loads it and calls `start`.

// Starting the Rust runtime for an empty `main` costs a kilobyte.
#![cfg_attr(target_arch = "wasm32", no_main)]

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start(root: web_sys::HtmlElement, language: String, catalogue: &str) {
    nonet_app::page::start(root, language, catalogue);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
