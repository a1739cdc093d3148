//! The browser's services, behind small Rust faces.

pub mod assets;
mod engine;
mod files;
mod shelf;
mod store;

pub use engine::{Engine, Failure};
pub use files::{download, text_of};
pub use shelf::Shelf;
pub use store::Store;

/// Milliseconds on a clock that ignores changes to the system's.
pub fn steady_now() -> u64 {
    leptos::prelude::window().performance().map_or(0.0, |performance| performance.now()) as u64
}

/// Milliseconds since 1970.
pub fn calendar_now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn entropy() -> u64 {
    let Ok(entropy) = getrandom::u64() else { panic!("the browser gives no random numbers") };
    entropy
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| assets::crashed(&panic.to_string())));
}
