use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::marks::Role;
use nonet_engine::{Cell, Layout};
use nonet_game::{CellLook, HintFlow, Intent, Play};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::cell::CellView;
use super::parts::{group_by, landmark, watcher};
use super::strokes::{self, Stroke, UNIT};
use super::{Part, slot};
use crate::app::App;

#[component]
pub fn Board(app: App, layout: Arc<Layout>) -> impl IntoView {
    let class = |_, play: &Play| match play.hint() {
        HintFlow::Open { stage, .. } if stage.next().is_none() => "board hinting explaining",
        HintFlow::Open { .. } => "board hinting",
        _ => "board",
    };
    let looks = move || app.play.read().as_ref().map(Play::looks).unwrap_or_default();
    let mut parts = cells(app, &layout, Box::new(looks), on_event);
    parts.push(slot(app, Part::OverBoard));
    group_by(app, class, parts)
}

/// A finger selects as it lands, and Tab by focus. A screen reader may send only the click.
fn on_event(app: App, event: &Event) {
    let (Some(cell), mouse) = (cell_under(event), event.unchecked_ref::<MouseEvent>()) else { return };
    let adds = || mouse.shift_key() || mouse.ctrl_key() || mouse.meta_key();
    match event.type_().as_str() {
        "pointerdown" if adds() => app.intend(Intent::Toggle(cell)),
        "pointerdown" => app.intend(Intent::Select(cell)),
        "click" if !adds() => app.intend(Intent::Tap(cell)),
        "focusin" if app.peek(|play| play.selection().cursor) != Some(Some(cell)) => {
            app.intend(Intent::Select(cell))
        }
        _ => {}
    }
}

/// The cells and lines of any board.
pub fn cells(
    app: App,
    layout: &Layout,
    read: Box<dyn Fn() -> Vec<CellLook> + Send>,
    on_event: fn(App, &Event),
) -> Vec<AnyView> {
    // A signal for each cell, so that a move redraws only those that it changes.
    let looks: Vec<_> = untrack(&read).into_iter().map(RwSignal::new).collect();
    let grid = grid(app, layout, &looks, on_event);
    let watcher = watcher(move || {
        for (signal, look) in looks.iter().zip(read()) {
            if *signal.read_untracked() != look {
                signal.set(look);
            }
        }
    });
    vec![grid, drawing("lines", layout, strokes::grid_lines(layout)), watcher]
}

fn grid(app: App, layout: &Layout, looks: &[RwSignal<CellLook>], on_event: fn(App, &Event)) -> AnyView {
    let row = |row| {
        let cell = |column| {
            let cell = layout.cell_at(row, column);
            view! { <CellView app look=looks[cell.index()] cell row column /> }.into_any()
        };
        landmark("", "row", None, (0..layout.size()).map(cell).collect())
    };
    let rows: Vec<_> = (0..layout.size()).map(row).collect();
    view! {
        <div
            role="grid"
            aria-label=app.text("board")
            aria-multiselectable="true"
            on:pointerdown=move |event| on_event(app, &event)
            on:focusin=move |event| on_event(app, &event)
            on:click=move |event| on_event(app, &event)
        >
            {rows}
        </div>
    }
    .into_any()
}

/// The classes that fit a board and its keys to a layout.
pub fn shape(layout: &Layout) -> String {
    ["size-", &layout.size().to_string(), if layout.cages().is_empty() { "" } else { " caged" }].concat()
}

pub fn cell_under(event: &Event) -> Option<Cell> {
    let cell = event.target()?.unchecked_into::<Element>().closest("[data-cell]").ok()??;
    Cell::new(cell.get_attribute("data-cell")?.parse().ok()?)
}

pub fn drawing(class: &'static str, layout: &Layout, strokes: Vec<Stroke>) -> AnyView {
    let side = layout.size() as i32 * UNIT;
    let path = |stroke: Stroke| {
        view! { <path class=[stroke.class, stroke.role.map_or("", Role::tag)].join(" ") d=stroke.path /> }
            .into_any()
    };
    let paths: Vec<_> = strokes.into_iter().map(path).collect();
    view! { <svg class=class viewBox=format!("0 0 {side} {side}") aria-hidden="true">{paths}</svg> }
        .into_any()
}
