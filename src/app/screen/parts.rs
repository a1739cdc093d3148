//! The few shapes that the screen is built from. Each type of view costs its own code, so sharing them keeps the
//! download small.

use leptos::prelude::*;
use nonet_game::Play;

use crate::app::App;

/// A part that Leptos updates in place.
pub fn live(draw: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    (Box::new(draw) as Box<dyn FnMut() -> AnyView + Send>).into_any()
}

/// A part that follows the game.
pub fn from_play(app: App, draw: fn(App, &Play) -> AnyView) -> AnyView {
    live(move || app.play.read().as_ref().map_or_else(nothing, |play| draw(app, play)))
}

pub fn shown_if(condition: bool, draw: impl FnOnce() -> AnyView) -> AnyView {
    if condition { draw() } else { nothing() }
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// A group with an ARIA role and a name.
pub fn landmark(
    class: &'static str,
    role: &'static str,
    name: Option<String>,
    children: Vec<AnyView>,
) -> AnyView {
    view! { <div class=class role=role aria-label=name>{children}</div> }.into_any()
}

pub fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

pub fn heading(text: String) -> AnyView {
    view! { <h2>{text}</h2> }.into_any()
}

pub fn subheading(text: String) -> AnyView {
    view! { <h3>{text}</h3> }.into_any()
}
