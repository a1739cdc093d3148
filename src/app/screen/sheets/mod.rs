//! The sheets that open over the game. Each fetches what it shows, for as long as it is open.

mod bookmarks;
mod games;
mod levels;
mod menu;
pub mod needs;
mod settings;
mod shortcuts;
mod thumbnail;

use leptos::prelude::*;

use super::button::Button;
use super::icon::Icon;
use super::parts::{group, heading, live, nothing};
use crate::app::{App, Sheet};

pub fn sheet(app: App) -> AnyView {
    let open = Memo::new(move |_| app.overlay.read().sheet);
    // The inner part makes each sheet a new dialog, which screen readers announce and which starts unscrolled.
    live(move || open.get().map_or_else(nothing, |sheet| live(move || dialog(app, sheet))))
}

/// Covers the app and nothing else, which a modal `<dialog>` could not do on a host's page.
fn dialog(app: App, sheet: Sheet) -> AnyView {
    let (title, body) = match sheet {
        Sheet::Menu => ("menu", menu::menu(app)),
        Sheet::NewGame => ("new-game", levels::levels(app)),
        Sheet::Games => ("games", games::games(app)),
        Sheet::Bookmarks => ("bookmarks", bookmarks::bookmarks(app)),
        Sheet::Needs => ("needs", needs::needs(app)),
        Sheet::Settings => ("settings", settings::settings(app)),
        Sheet::Shortcuts => ("shortcuts", shortcuts::shortcuts(app)),
    };
    let close = Button::icon(Icon::CLOSE, "sheet-close", App::close_sheet).view(app);
    view! {
        <div class="scrim" on:click=move |_| app.close_sheet()></div>
        <div class="sheet" role="dialog" tabindex="-1" aria-modal="true" aria-label=app.text(title)>
            {vec![group("title", vec![heading(app.text(title)), close]), body]}
        </div>
    }
    .into_any()
}

/// A sheet's body that is only to be read. It takes the focus, so that the keyboard can scroll it.
fn reading(name: String, children: Vec<AnyView>) -> AnyView {
    view! { <div class="choices" role="group" tabindex="0" aria-label=name>{children}</div> }.into_any()
}
