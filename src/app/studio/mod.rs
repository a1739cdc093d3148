//! The screens beside the game. Their code, words and styles are one download, fetched when the first is opened.

mod answer;
mod embed;
mod export;
mod figure;
mod frame;
mod learn;
mod print;
mod qr;
mod reasoning;
mod records;
mod share;
mod sharing;
mod solver;
mod typing;
mod widgets;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use self::frame::Screen;
use crate::app::App;
use crate::later::follow;
use crate::screen::parts::{live, nothing};
use crate::screen::words::prose;

type Draw = fn(App, &str) -> AnyView;

#[wasm_split(studio, fallible)]
fn load() -> Result<Draw, SplitLoaderError> {
    Ok(draw)
}

/// The screen that [`crate::app::Overlay::place`] names, if any.
pub fn studio(app: App) -> AnyView {
    let loaded = RwSignal::new(None::<Draw>);
    let place = Memo::new(move |_| app.overlay.read().place.clone());
    follow(
        move || place.read().is_some() && loaded.read().is_none(),
        move |is_needed| {
            if is_needed {
                app.spawn(async move |_| match app.load_part("studio", load()).await {
                    Some(draw) => _ = loaded.try_set(Some(draw)),
                    None => app.change_overlay(&mut |overlay| overlay.place = None),
                });
            }
        },
    );
    live(move || match (loaded.get(), place.get()) {
        // A part of its own, so that each screen starts afresh, and starts again in a new language.
        (Some(draw), Some(place)) => live(move || {
            app.wording.track();
            untrack(|| draw(app, &place))
        }),
        _ => nothing(),
    })
}

fn draw(app: App, place: &str) -> AnyView {
    let path: Vec<&str> = place.split('/').collect();
    let screen = match path[..] {
        ["embed"] => Some(embed::screen(app)),
        ["daily"] => records::daily::screen(app, None),
        ["daily", date] => records::daily::screen(app, Some(date)),
        ["review", id] => records::review::screen(app, id),
        ["stats"] => Some(records::statistics::screen(app)),
        ["learn"] => Some(learn::screen(app)),
        ["learn", "intro"] => Some(learn::introduction::screen(app)),
        ["learn", id] => learn::taught(id).map(|technique| learn::lesson::screen(app, technique)),
        ["practice", id] => learn::taught(id).map(|technique| learn::practice::screen(app, technique)),
        ["order"] => Some(learn::order::screen(app)),
        ["print"] => Some(print::screen(app)),
        ["share"] => Some(share::screen(app)),
        ["solver"] => Some(solver::screen(app)),
        ["walk", fragment] => solver::walk::screen(app, fragment),
        _ => None,
    };
    screen
        .unwrap_or_else(|| Screen::new("place-unknown", vec![prose(app, &["place-unknown-about".into()])]))
        .view(app)
}
