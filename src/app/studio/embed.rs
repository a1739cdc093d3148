//! Previews the element, and gives the HTML for it.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_engine::{Level, Variant, link};
use nonet_game::{Kind, Setting};
use web_sys::Url;

use super::frame::Screen;
use super::widgets::{copyable, one_of, variants};
use crate::adapters::assets;
use crate::app::App;
use crate::later::follow;
use crate::screen::parts::{group, live, shown_if};
use crate::screen::words::{language_names, level_name, prose};

/// The element's attributes, each empty while it is left at its default.
type Attributes = [(&'static str, String); 6];

pub fn screen(app: App) -> Screen {
    let [puzzle, theme, lang, controls] = [(); 4].map(|()| RwSignal::new(String::new()));
    let (variant, level) = (RwSignal::new(Variant::Classic), RwSignal::new(Level::Easy));
    follow(
        move || variant.get(),
        move |variant| level.update(|level| *level = Kind::nearest(variant, *level).level),
    );
    let attributes = Memo::new(move |_| -> Attributes {
        let Kind { variant, level } = Kind::nearest(variant.get(), level.get());
        let named = |id: &str, is_needed: bool| {
            if is_needed && puzzle.read().is_empty() { id.into() } else { String::new() }
        };
        [
            ("variant", named(variant.id(), variant != Variant::Classic)),
            ("level", named(level.id(), true)),
            ("puzzle", puzzle.get()),
            ("theme", theme.get()),
            ("lang", lang.get()),
            ("controls", controls.get()),
        ]
    });
    let choice = |value: &str, label: Message| (String::from(value), label);
    let on_screen = app.peek(|play| play.game().setup().snapshot());
    let on_screen = on_screen
        .map(|puzzle| if puzzle.is_classic() { puzzle.givens.to_string() } else { link::write(&puzzle) })
        .unwrap_or_default();
    let puzzles = vec![choice("", "embed-fresh".into()), choice(&on_screen, "embed-this".into())];
    let levels = move || variant.get().levels().iter().map(|&level| (level, level_name(level))).collect();
    let themes = Setting::Theme.choices().iter().enumerate().map(|(place, &id)| {
        choice(if place == 0 { "" } else { id }, Message::new(["setting-theme-", id].concat()))
    });
    let languages = [choice("", "embed-page-language".into())].into_iter().chain(language_names());
    let sets =
        vec![choice("", "embed-controls-full".into()), choice("minimal", "embed-controls-minimal".into())];
    let rest = vec![
        one_of(app, "embed-puzzle", puzzles, puzzle),
        live(move || shown_if(puzzle.read().is_empty(), || variants(app, variant))),
        live(move || shown_if(puzzle.read().is_empty(), || one_of(app, "level", levels(), level))),
        one_of(app, "setting-theme", themes.collect(), theme),
        one_of(app, "setting-language", languages.collect(), lang),
        one_of(app, "embed-controls", sets, controls),
        prose(app, &["embed-about".into()]),
        copyable(
            app,
            ["embed-snippet", "copy"],
            5,
            Signal::derive(move || snippet(&attributes.read())),
            Vec::new(),
        ),
    ];
    Screen::paired("embed", group("preview", vec![preview(app, attributes)]), rest)
}

/// The real element, with games of its own.
fn preview(app: App, attributes: Memo<Attributes>) -> AnyView {
    app.spawn(async move |_| {
        if wasm_bindgen_futures::JsFuture::from(assets::define_element()).await.is_err() {
            app.notify("notice-not-loaded".into());
        }
    });
    let holder = NodeRef::<Div>::new();
    let element = document().create_element("nonet-sudoku");
    Effect::new(move || {
        let (Some(holder), Ok(element)) = (holder.get(), &element) else { return };
        _ = element.set_attribute("storage-key", "embed-preview");
        for (name, value) in attributes.read().iter() {
            _ = element.set_attribute(name, value);
        }
        if !element.is_connected() {
            _ = holder.append_child(element);
        }
    });
    view! { <div node_ref=holder></div> }.into_any()
}

/// The values are ids and digits, and a parsed URL's path has no quotes, so only a link's ampersands need escaping.
fn snippet(attributes: &Attributes) -> String {
    let page = window().location().href().unwrap_or_default();
    let script = Url::new_with_base("embed.js", &page).map(|url| url.href()).unwrap_or_default();
    let chosen = attributes.iter().filter(|(_, value)| !value.is_empty());
    let chosen: String =
        chosen.map(|(name, value)| format!(" {name}=\"{}\"", value.replace('&', "&amp;"))).collect();
    format!("<script type=\"module\" src=\"{script}\"></script>\n<nonet-sudoku{chosen}></nonet-sudoku>")
}
