//! What only the app that owns the page may touch: its address, history, language and colours.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::*;
use nonet_engine::Snapshot;
use nonet_engine::link::{self, LinkError};
use nonet_game::{GameId, Setting, Status};
use wasm_bindgen::prelude::*;

use super::follow;
use crate::app::{App, keep};
use crate::opening::Opening;

/// The state of the history entry that an open sheet adds, so that Back closes the sheet.
const SHEET: &str = "sheet";

#[wasm_bindgen]
extern "C" {
    /// Absent where the page is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<(), JsValue>;
}

#[derive(Default)]
struct Address {
    /// `history.back` takes effect later, and nothing else may change the history until it has.
    is_going_back: Cell<bool>,
    /// The entries behind this one that the app itself left, each with the game of that time.
    trail: RefCell<Vec<(Option<String>, Option<GameId>)>>,
    on_screen: Cell<Option<Snapshot>>,
    /// The puzzle that the player left. A reload must not lead back to it.
    left: Cell<Option<Snapshot>>,
}

pub fn start(app: App) {
    let address = Rc::new(Address::default());
    adopt_place(app);
    let (changing, travelling) = (address.clone(), address.clone());
    let shown = move || (app.overlay.read().sheet.is_some(), app.overlay.read().place.clone());
    follow(shown, move |_| address.settle(app));
    follow(
        move || app.play.read().as_ref().map(|play| play.game().setup().snapshot()),
        move |puzzle| {
            changing.left.set(changing.on_screen.replace(puzzle));
            changing.settle(app);
        },
    );
    keep(vec![
        EventListener::new(&window(), "popstate", move |_| {
            if !travelling.is_going_back.take() {
                app.close_sheet();
                if app.overlay.read_untracked().place != place() {
                    let mut trail = travelling.trail.borrow_mut();
                    trail.pop().filter(|last| last.0 != place()).iter().for_each(|_| trail.clear());
                }
                adopt_place(app);
            }
            travelling.settle(app);
        }),
        EventListener::new(&window(), "hashchange", move |_| app.open(Opening::Address)),
    ]);

    let Some(html) = document().document_element() else { return };
    let styled = html.clone();
    follow(
        move || app.wording.read().language.clone(),
        move |language| _ = html.set_attribute("lang", &language),
    );
    follow(
        move || app.settings.get().get(Setting::Theme),
        move |theme| {
            _ = styled.set_attribute("data-theme", theme);
            colour_browser_bar(theme != "system");
        },
    );
    // Firefox asks the player, so this waits until there is a win worth keeping.
    follow(
        move || app.play.read().as_ref().is_some_and(|play| play.game().status() == Status::Won),
        move |has_won| _ = (has_won && app.is_alone).then(persist),
    );
}

/// The studio's screen that the address names.
fn place() -> Option<String> {
    Some(window().location().hash().ok()?.strip_prefix("#/")?.into())
        .filter(|place: &String| !place.is_empty())
}

fn adopt_place(app: App) {
    app.change_overlay(&mut |overlay| overlay.place = place());
}

/// The puzzle that the address names, or why it cannot be read.
pub fn link() -> Option<Result<Snapshot, LinkError>> {
    let hash = window().location().hash().ok()?;
    let fragment = hash.strip_prefix('#')?;
    link::read(&js_sys::decode_uri_component(fragment).map_or_else(|_| fragment.into(), String::from))
}

impl Address {
    fn settle(&self, app: App) {
        let Some(history) = window().history().ok().filter(|_| !self.is_going_back.get()) else { return };
        let wants_entry = app.overlay.read_untracked().sheet.is_some() && app.is_alone;
        let has_entry = history.state().is_ok_and(|state| state == SHEET);
        let (location, wanted) = (window().location(), app.overlay.read_untracked().place.clone());
        let page = location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
        if wants_entry && !has_entry {
            _ = history.push_state(&SHEET.into(), "");
        } else if has_entry && !wants_entry {
            self.is_going_back.set(history.back().is_ok());
        } else if wanted != place() && app.is_alone {
            self.left.take();
            let mut trail = self.trail.borrow_mut();
            // Returning to a screen goes back to its entry, so that Back does not reopen what was closed.
            if let Some(depth) = trail.iter().position(|entry| *entry == (wanted.clone(), app.game_id())) {
                self.is_going_back.set(history.go_with_delta(depth as i32 - trail.len() as i32).is_ok());
                trail.truncate(depth);
            } else {
                trail.push((place(), app.game_id()));
                let url = wanted.map_or(page, |place| ["#/", &place].concat());
                _ = history.push_state_with_url(&JsValue::NULL, "", Some(&url));
            }
        } else if !has_entry
            && let Some(left) = self.left.take()
            && link()
                .is_some_and(|link| link.is_ok_and(|snapshot| snapshot.with_givens(snapshot.givens) == left))
        {
            _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&page));
        }
    }
}

/// The first `theme-color` tag whose media matches wins, and the page's first is kept for a chosen theme.
fn colour_browser_bar(is_chosen: bool) -> Option<()> {
    let tag = document().query_selector("meta[name=theme-color]").ok()??;
    let colour = window()
        .get_computed_style(&document().body()?.into())
        .ok()??
        .get_property_value("background-color")
        .ok()?;
    tag.set_attribute("content", &colour).ok()?;
    tag.set_attribute("media", if is_chosen { "all" } else { "not all" }).ok()
}
