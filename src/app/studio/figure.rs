//! The play screen's board, showing a diagram.

use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::{Cell, Layout, Snapshot};
use nonet_game::{CellLook, Diagram, InputStyle, Intent, Selection, Shortcut};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, KeyboardEvent};

use crate::app::App;
use crate::focus::{find, focused_in};
use crate::later::follow;
use crate::screen::board::{cell_under, cells, shape};
use crate::screen::over_board::mark_lines;
use crate::screen::parts::{group, live};
use crate::screen::rule_marks::rule_marks;
use crate::screen::with_key_press;

/// The arrow keys move `cursor`, so that a screen reader can explore the diagram.
pub fn figure(app: App, layout: Arc<Layout>, diagram: Signal<Diagram>, cursor: RwSignal<Cell>) -> AnyView {
    let (drawn, lined, travelled) = (layout.clone(), layout.clone(), layout.clone());
    let mut parts =
        cells(app, &layout, Box::new(move || looks(&drawn, &diagram.read(), cursor.get())), |_, _| {});
    parts.push(rule_marks(&layout));
    parts.push(live(move || mark_lines(&lined, &diagram.read().marks)));
    let on_cell = move |event: &Event| {
        cell_under(event)
            .filter(|&cell| cell != cursor.get_untracked())
            .into_iter()
            .for_each(|cell| cursor.set(cell));
    };
    let on_key = move |event: KeyboardEvent| {
        let shortcut = with_key_press(&event, &|press| press.shortcut(InputStyle::CellFirst));
        if let Some(Shortcut::Intent(Intent::Go(motion))) = shortcut {
            event.prevent_default();
            cursor.update(|cell| *cell = Selection::only(*cell).after(motion, &travelled));
        }
    };
    follow(move || cursor.get(), move |cell| spawn_local(async move { _ = follow_with_focus(app, cell) }));
    let board = group("board hinting", parts);
    view! { <div class=["diagram ", &shape(&layout)].concat() on:keydown=on_key on:focusin=move |event| on_cell(&event) on:click=move |event| on_cell(&event)>{board}</div> }
        .into_any()
}

/// Nothing for a diagram of another size, which comes just before this board is replaced.
fn looks(layout: &Layout, diagram: &Diagram, cursor: Cell) -> Vec<CellLook> {
    if diagram.snapshot.givens.size() == layout.size() { diagram.looks(layout, cursor) } else { Vec::new() }
}

/// The layout of a snapshot that came from the engine.
pub fn layout_of(snapshot: &Snapshot) -> Arc<Layout> {
    snapshot.layout().expect("the engine reads and makes only sound rules").into()
}

fn follow_with_focus(app: App, cell: Cell) -> Option<()> {
    let diagram = find(&app.focus.root()?, ".diagram")?;
    focused_in(&diagram)?;
    find(&diagram, &format!("[data-cell='{}']", cell.index()))?.focus().ok()
}
