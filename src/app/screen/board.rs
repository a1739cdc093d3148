use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::marks::Role;
use nonet_engine::{Cell, Layout};
use nonet_game::{CellLook, HintFlow, Intent, Play};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::button::Button;
use super::cell::CellView;
use super::icon::Icon;
use super::strokes::{self, Stroke, UNIT};
use super::{from_play, group, heading, shown_if};
use crate::app::{Action, App};

#[component]
pub fn Board(app: App, layout: Arc<Layout>) -> impl IntoView {
    let class = move || match app.play.read().as_ref().map(Play::hint) {
        Some(HintFlow::Open { stage, .. }) if stage.next().is_none() => "board hinting explaining",
        Some(HintFlow::Open { .. }) => "board hinting",
        _ => "board",
    };
    view! {
        <div class=class>
            {grid(app, &layout)}
            {from_play(app, hint_lines)}
            {from_play(app, pause_cover)}
        </div>
    }
}

fn grid(app: App, layout: &Layout) -> AnyView {
    let looks: Memo<Vec<CellLook>> =
        Memo::new(move |_| app.play.read().as_ref().map(Play::looks).unwrap_or_default());
    let row = |row| {
        let cell =
            |column| view! { <CellView app looks cell=layout.cell_at(row, column) row column /> }.into_any();
        view! { <div role="row">{(0..layout.size()).map(cell).collect::<Vec<_>>()}</div> }.into_any()
    };
    let rows: Vec<_> = (0..layout.size()).map(row).collect();
    // A finger selects as it lands; Tab and screen readers arrive by focus or click.
    let select = move |event: &Event| {
        if let Some(cell) = cell_under(event).filter(|&cell| app.peek(Play::selected) != Some(Some(cell))) {
            app.act(Action::Play(Intent::Select(cell)));
        }
    };
    view! {
        <div
            role="grid"
            aria-label=app.text("board")
            on:pointerdown=move |event| select(&event)
            on:focusin=move |event| select(&event)
            on:click=move |event| select(&event)
        >
            {rows}
        </div>
        {drawing("lines", layout, strokes::grid_lines(layout))}
    }
    .into_any()
}

fn cell_under(event: &Event) -> Option<Cell> {
    let cell = event.target()?.unchecked_into::<Element>().closest("[data-cell]").ok()??;
    Cell::new(cell.get_attribute("data-cell")?.parse().ok()?)
}

fn hint_lines(_: App, play: &Play) -> AnyView {
    let marks = play.hint().frame().filter(|_| !play.is_paused()).map_or(&[][..], |frame| &frame.marks);
    let layout = play.game().layout();
    drawing("marks", layout, marks.iter().flat_map(|&mark| strokes::of_mark(layout, mark)).collect())
}

fn drawing(class: &'static str, layout: &Layout, strokes: Vec<Stroke>) -> AnyView {
    let side = layout.size() as i32 * UNIT;
    let path = |stroke: Stroke| {
        view! { <path class=[stroke.class, stroke.role.map_or("", Role::tag)].join(" ") d=stroke.path /> }
            .into_any()
    };
    let paths: Vec<_> = strokes.into_iter().map(path).collect();
    view! { <svg class=class viewBox=format!("0 0 {side} {side}") aria-hidden="true">{paths}</svg> }
        .into_any()
}

fn pause_cover(app: App, play: &Play) -> AnyView {
    shown_if(play.is_paused(), || {
        let resume = Button::text("primary", "paused-resume", Action::Play(Intent::TogglePause));
        group("cover", vec![heading(app.text("paused")), resume.with_icon(Icon::Resume).view(app)])
    })
}
