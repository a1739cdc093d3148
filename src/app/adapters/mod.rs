//! The browser's services, behind small Rust faces.

mod engine;
mod store;
mod wording;

pub use engine::{Engine, Failure};
pub use store::Store;
pub use wording::Wording;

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
