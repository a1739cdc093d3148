//! Leptos always links `wasm-streams` for its server functions, which Nonet does not have. That crate exports
//! classes to JavaScript, so the linker cannot drop it, and it would add 6 kB to the first download. The workspace
//! patches it with this one, which has only the signatures that `server_fn` compiles against.

use std::pin::Pin;

use futures_core::Stream;
use wasm_bindgen::JsValue;

/// No value of this type exists.
pub enum ReadableStream {}

impl ReadableStream {
    pub fn from_stream(_: impl Stream<Item = Result<JsValue, JsValue>>) -> Self {
        panic!("server functions need the real wasm-streams")
    }

    pub fn from_raw(_: web_sys::ReadableStream) -> Self {
        panic!("server functions need the real wasm-streams")
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        match self {}
    }

    pub fn into_stream(self) -> Pin<Box<dyn Stream<Item = Result<JsValue, JsValue>>>> {
        match self {}
    }
}
