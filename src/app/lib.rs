//! Nonet's interface: Leptos components, and thin adapters for storage, worker and clock.
//!
//! [`mount`] draws under the root that it is given and keeps no global state, so a page may hold several.

mod adapters;
mod app;
pub mod element;
mod focus;
mod later;
mod library;
mod opening;
pub mod page;
mod preferences;
mod saving;
mod screen;
mod studio;

use std::rc::Rc;

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use web_sys::HtmlElement;

use crate::adapters::Engine;
use crate::app::App;
use crate::preferences::Wording;
use crate::screen::Root;

/// What the app needs from whoever shows it.
struct Host {
    wording: Wording,
    /// Names the database that holds the games, and prefixes the settings.
    storage_key: String,
    engine: Rc<Engine>,
    /// Whether the app is the whole page, and so may use its address.
    owns_page: bool,
}

/// `start` opens the first game. Dropping the handle removes the app, with its listeners and timer.
fn mount(root: HtmlElement, host: Host, start: Box<dyn FnOnce(App)>) -> UnmountHandle<AnyViewState> {
    leptos::mount::mount_to(root, move || {
        let app = App::new(host);
        start(app);
        view! { <Root app /> }.into_any()
    })
}
