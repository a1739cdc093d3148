//! Dragging over cells, holding a key, and the wheel. Plain taps are the components' own.

use std::cell::Cell as Slot;
use std::rc::Rc;
use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use nonet_engine::{Cell, Digit};
use nonet_game::{Command, InputStyle, Intent, Play};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, MouseEvent, PointerEvent, WheelEvent};

use crate::app::{App, Ticket, keep};
use crate::focus::find;

const HOLD: Duration = Duration::from_millis(400);
/// The share of a cell's side, at each edge, that a drag passes through without selecting. It lets a finger
/// roll, and a drag go diagonally.
const MARGIN: f64 = 0.16;
/// A notch of a mouse's wheel is more than this, and a touchpad sends many smaller steps.
const WHEEL_PIXELS: f64 = 40.0;

#[derive(Default)]
struct Pointer {
    is_dragging: Slot<bool>,
    /// Void once the key that was pressed is let go.
    hold: Ticket,
    /// The click that ends a hold or a drag is not a tap.
    is_spent: Slot<bool>,
    wheel: Slot<f64>,
}

type Handler = fn(App, &Rc<Pointer>, &Event);

pub fn start(app: App) {
    let Some(root) = app.focus.root() else { return };
    let pointer = Rc::new(Pointer::default());
    let mut handlers: Vec<(&str, Handler)> = vec![
        ("pointerdown", on_down),
        ("pointermove", on_move),
        ("pointerup", on_up),
        ("pointercancel", on_up),
        ("pointerout", |_, pointer, event| {
            if key_under(event).is_some()
                && key_in(event.unchecked_ref::<MouseEvent>().related_target()) != key_under(event)
            {
                pointer.hold.void();
            }
        }),
        ("click", on_click),
        ("contextmenu", |_, _, event| key_under(event).iter().for_each(|_| event.prevent_default())),
    ];
    handlers.extend(app.is_alone.then_some(("wheel", on_wheel as Handler)));
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listen = |(name, handler): (&'static str, Handler)| {
        let pointer = pointer.clone();
        EventListener::new_with_options(&root, name, options, move |event| handler(app, &pointer, event))
    };
    keep(handlers.into_iter().map(listen).collect());
}

fn on_down(app: App, pointer: &Rc<Pointer>, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    pointer.hold.void();
    pointer.is_spent.set(false);
    // On a host's page, a finger that moves is scrolling.
    let may_drag =
        event.is_primary() && event.button() == 0 && (app.is_alone || event.pointer_type() == "mouse");
    pointer.is_dragging.set(may_drag && closest(event.target(), ".screen [role=grid]").is_some());
    if let Some(digit) = key_under(event).filter(|_| event.button() == 0) {
        let held = pointer.clone();
        let number = pointer.hold.number();
        let note = move || {
            if held.hold.number() == number {
                held.is_spent.set(true);
                app.intend(Intent::Note(digit));
            }
        };
        set_timeout(note, HOLD);
    }
}

fn on_move(app: App, pointer: &Rc<Pointer>, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    if pointer.is_dragging.get()
        && event.buttons() == 1
        && let Some(cell) = cell_at(app, event)
        && app.peek(|play| play.selection().cursor != Some(cell) && !play.selection().cells.contains(cell))
            == Some(true)
    {
        pointer.is_spent.set(true);
        app.intend(Intent::Extend(cell));
    }
}

fn on_up(_: App, pointer: &Rc<Pointer>, _: &Event) {
    pointer.is_dragging.set(false);
    pointer.hold.void();
}

fn on_click(app: App, pointer: &Rc<Pointer>, event: &Event) {
    let click: &MouseEvent = event.unchecked_ref();
    // A click from the keyboard has no count, and follows no hold.
    if pointer.is_spent.take() && click.detail() > 0 {
        event.stop_propagation();
    } else if (click.shift_key() || click.alt_key())
        && let Some(digit) = key_under(event)
    {
        event.stop_propagation();
        app.intend(Intent::Note(digit));
    }
}

fn on_wheel(app: App, pointer: &Rc<Pointer>, event: &Event) {
    let wheel: &WheelEvent = event.unchecked_ref();
    let steps = |play: &Play| {
        play.settings().input() == InputStyle::Stepper && play.allows(Command::Step { up: true })
    };
    // With Ctrl, the wheel zooms.
    if wheel.ctrl_key()
        || closest(event.target(), ".screen .board").is_none()
        || app.peek(steps) != Some(true)
    {
        return;
    }
    event.prevent_default();
    let unit = if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_PIXELS };
    let turned = pointer.wheel.take() + wheel.delta_y() * unit;
    if turned.abs() < WHEEL_PIXELS {
        pointer.wheel.set(turned);
    } else {
        app.command(Command::Step { up: turned < 0.0 });
    }
}

/// By position, since a finger's events all go to the cell where it landed.
fn cell_at(app: App, event: &MouseEvent) -> Option<Cell> {
    let grid = find(&app.focus.root()?, "[role=grid]")?.get_bounding_client_rect();
    let layout = app.peek(|play| play.game().layout().clone())?;
    let index = |offset: f64, side: f64| {
        let place = offset / side * layout.size() as f64;
        (place < layout.size() as f64 && (MARGIN..1.0 - MARGIN).contains(&place.fract()))
            .then_some(place as usize)
    };
    let row = index(f64::from(event.client_y()) - grid.top(), grid.height())?;
    Some(layout.cell_at(row, index(f64::from(event.client_x()) - grid.left(), grid.width())?))
}

fn key_under(event: &Event) -> Option<Digit> {
    key_in(event.target())
}

fn key_in(target: Option<EventTarget>) -> Option<Digit> {
    let face = closest(target, ".screen .key")?.query_selector(".face").ok()??;
    Digit::from_char(face.text_content()?.chars().next()?)
}

fn closest(target: Option<EventTarget>, selector: &str) -> Option<Element> {
    target?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
