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

/// Runs `watch` whenever a signal that it reads changes, and draws nothing.
pub fn watcher(mut watch: impl FnMut() + Send + 'static) -> AnyView {
    live(move || {
        watch();
        nothing()
    })
}

/// A part that most moves leave as it is. `key` must hold all of the game that the part shows.
pub fn keyed<K: PartialEq + Send + 'static>(
    app: App,
    key: impl Fn(&Play) -> K + Send + 'static,
    draw: impl Fn(App, &Play) -> AnyView + Send + 'static,
) -> AnyView {
    let mut last = None;
    let has_changed = move |play: &Play| {
        let before = last.replace(key(play));
        before != last
    };
    redrawn_if(app, Box::new(has_changed), Box::new(draw))
}

type Draw = Box<dyn Fn(App, &Play) -> AnyView + Send>;

fn redrawn_if(app: App, mut has_changed: Box<dyn FnMut(&Play) -> bool + Send>, draw: Draw) -> AnyView {
    let redraw = Trigger::new();
    let watcher = watcher(move || {
        app.play.read().iter().filter(|play| has_changed(play)).for_each(|_| redraw.notify())
    });
    let part = live(move || {
        redraw.track();
        app.peek(|play| draw(app, play)).unwrap_or_else(nothing)
    });
    vec![watcher, part].into_any()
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

/// A group whose class follows the game.
pub fn group_by(app: App, class: fn(App, &Play) -> &'static str, children: Vec<AnyView>) -> AnyView {
    let class = move || app.play.read().as_ref().map_or("", |play| class(app, play));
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

/// On a host's page, the first level of headings is the host's.
pub fn title(app: App, text: String) -> AnyView {
    if app.owns_page {
        view! { <h1 class="name">{text}</h1> }.into_any()
    } else {
        view! { <h2 class="name">{text}</h2> }.into_any()
    }
}

pub fn heading(text: String) -> AnyView {
    view! { <h2>{text}</h2> }.into_any()
}

pub fn subheading(text: String) -> AnyView {
    view! { <h3>{text}</h3> }.into_any()
}
