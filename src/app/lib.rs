//! Nonet's interface: Leptos components, and thin adapters for storage, worker and clock.
//!
//! [`mount`] draws under the root that it is given and keeps no global state, so a page may hold several.

mod adapters;
mod app;
mod focus;
mod library;
mod opening;
pub mod page;
mod screen;
mod sheets;
mod stock;

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use nonet_engine::Grid;
use web_sys::HtmlElement;

use crate::app::App;
use crate::screen::Root;

/// What the app needs from whoever shows it.
pub struct Host {
    /// The page's part of a language's file.
    pub catalogue: String,
    /// Gives a promise of the hints' part.
    pub fetch_hints: js_sys::Function,
    /// Names the database that holds the games.
    pub storage_key: String,
    /// `connect` from `js/connect.js`, which knows where the engine's files are.
    pub connect: js_sys::Function,
    /// A URL's decoded fragment. The app opens the puzzle that it names, whenever it changes.
    pub fragment: ArcRwSignal<String>,
    /// Whether to take the keyboard at once.
    pub autofocus: bool,
    /// Told the givens of each game that comes on screen.
    pub on_game: Box<dyn Fn(&Grid)>,
}

/// Dropping the handle removes the app, with its listeners, timer and worker.
pub fn mount(root: HtmlElement, host: Host) -> UnmountHandle<AnyViewState> {
    leptos::mount::mount_to(root, move || view! { <Root app=App::new(host) /> }.into_any())
}
