//! The app's module. `js/page.js` calls `start`, and `js/embed.js` calls `embed` for each element.

// Starting the Rust runtime for an empty `main` costs a kilobyte.
#![cfg_attr(target_arch = "wasm32", no_main)]

use nonet_app::element::Link;
use wasm_bindgen::prelude::wasm_bindgen;

/// It is 2 kB smaller than the standard one, gzipped.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

#[wasm_bindgen]
pub fn start(root: web_sys::HtmlElement, language: String, catalogue: &str) {
    nonet_app::page::start(root, language, catalogue);
}

#[wasm_bindgen]
pub fn embed(root: web_sys::HtmlElement, link: Link, storage_key: String, language: String, catalogue: &str) {
    nonet_app::element::start(root, link, storage_key, language, catalogue);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
