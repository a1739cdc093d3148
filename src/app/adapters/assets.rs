//! The release's other files, through `js/assets.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "#assets")]
extern "C" {
    /// The language closest to `wanted`, or to the browser's.
    pub fn language(wanted: &str) -> String;

    #[wasm_bindgen(js_name = closestLanguage)]
    pub fn closest_language(tag: &str) -> Option<String>;

    /// Each language's tag and then its name in itself.
    pub fn languages() -> Vec<String>;

    pub fn words(language: &str, part: &str) -> Promise;

    #[wasm_bindgen(js_name = loadStyle)]
    pub fn load_style(part: &str) -> Promise;

    /// Loads `<nonet-sudoku>` into the page.
    #[wasm_bindgen(js_name = defineElement)]
    pub fn define_element() -> Promise;

    pub fn crashed(message: &str);
}

/// None if the download failed.
pub async fn text(download: Promise) -> Option<String> {
    JsFuture::from(download).await.ok()?.as_string()
}
