//! What lies over the cells at times.

use leptos::prelude::*;
use nonet_engine::Layout;
use nonet_engine::marks::Mark;
use nonet_game::{Command, InputStyle, Intent, Play};

use super::board::drawing;
use super::button::Button;
use super::icon::Icon;
use super::parts::{group, heading, nothing, shown_if};
use super::strokes;
use crate::app::App;

pub fn hint_lines(_: App, play: &Play) -> AnyView {
    let Some(frame) = play.hint().frame().filter(|_| !play.is_paused()) else { return nothing() };
    mark_lines(play.game().layout(), &frame.marks)
}

pub fn mark_lines(layout: &Layout, marks: &[Mark]) -> AnyView {
    drawing("marks", layout, marks.iter().flat_map(|&mark| strokes::of_mark(layout, mark)).collect())
}

/// One path over the board, since restyling each note would take most of a frame on a slow phone.
pub fn matching_notes(_: App, play: &Play) -> AnyView {
    let (layout, board) = (play.game().layout(), play.game().board());
    let notes = play.matching_notes().into_iter().map(|note| (note, !board[note.cell].corners.is_empty()));
    drawing("matches", layout, vec![strokes::note_dots(layout, notes)])
}

pub fn stepper(app: App, play: &Play) -> AnyView {
    let is_shown =
        play.settings().input() == InputStyle::Stepper && play.is_open() && play.hint().frame().is_none();
    let Some(cell) = play.open_cell().filter(|_| is_shown) else { return nothing() };
    let (row, column) = play.game().layout().coordinates(cell);
    let step = |icon, label, up| Button::icon(icon, label, Command::Step { up }).view(app);
    let steps = vec![step(Icon::UP, "step-up", true), step(Icon::DOWN, "step-down", false)];
    // The board's font size is the side of a cell.
    view! { <div class="stepper" style:top=format!("{row}em") style:left=format!("{column}em")>{steps}</div> }
        .into_any()
}

pub fn pause_cover(app: App, play: &Play) -> AnyView {
    shown_if(play.is_paused(), || {
        let resume = Button::text("primary", "paused-resume", Intent::TogglePause);
        group("cover", vec![heading(app.text("paused")), resume.with_icon(Icon::RESUME).view(app)])
    })
}
