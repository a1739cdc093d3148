use leptos::prelude::*;
use nonet_engine::{Cell, Digit, DigitSet};
use nonet_game::{CellLook, Content, Flourish, Highlight, NoteLook};

use super::parts::{group, landmark, live, shown_if, span};
use crate::app::App;

const WAVE_STEP_MILLIS: usize = 40;

#[component]
pub fn CellView(app: App, look: RwSignal<CellLook>, cell: Cell, row: usize, column: usize) -> impl IntoView {
    live(move || {
        let look = look.get();
        let digit =
            if let Content::Digit(digit) = look.content { Some(String::from(digit.to_char())) } else { None };
        let is_selected = matches!(look.highlight, Some(Highlight::Selected | Highlight::Chosen));
        let delay = match look.flourish {
            Some(Flourish::Wave { distance, .. }) => {
                Some(format!("{}ms", usize::from(distance) * WAVE_STEP_MILLIS))
            }
            _ => None,
        };
        let (name, drawn) =
            (Some(app.text(look.label((row, column)))), vec![content(look.content), corners(look.corners)]);
        // Small marks would read as one number, so they are a picture, and the cell takes its name from that.
        let (name, drawn) = if has_small_marks(look) {
            (None, vec![landmark("", "img", name, drawn)])
        } else {
            (name, drawn)
        };
        view! {
            <div
                role="gridcell"
                class=class(look)
                style:animation-delay=delay
                tabindex=if look.is_tab_stop { "0" } else { "-1" }
                aria-label=name
                aria-selected=if is_selected { "true" } else { "false" }
                aria-readonly=look.is_given.then_some("true")
                aria-invalid=look.is_wrong.then_some("true")
                data-cell=cell.index().to_string()
                data-digit=digit
            >
                {drawn}
            </div>
        }
        .into_any()
    })
}

fn has_small_marks(look: CellLook) -> bool {
    !look.corners.is_empty()
        || matches!(look.content, Content::Notes(notes) if notes.iter().any(Option::is_some))
}

fn class(look: CellLook) -> String {
    let mut class = String::from(match look.highlight {
        Some(Highlight::SameDigit) => "same",
        Some(Highlight::Peer) => "peer",
        Some(Highlight::Selected) => "selected",
        Some(Highlight::Chosen) => "chosen",
        None => "",
    });
    class.extend(look.colour.into_iter().flat_map(|colour| [" ", hue(colour)]));
    if !look.corners.is_empty() {
        class.push_str(" cornered");
    }
    if look.clashes {
        class.push_str(" clash");
    }
    for (prefix, role) in [(" tint ", look.tint), (" ring ring-", look.ring)] {
        class.extend(role.into_iter().flat_map(|role| [prefix, role.tag()]));
    }
    match look.flourish {
        Some(Flourish::Placed) => class.push_str(" placed"),
        Some(Flourish::Wave { is_odd: true, .. }) => class.push_str(" wave-odd"),
        Some(Flourish::Wave { is_odd: false, .. }) => class.push_str(" wave-even"),
        None => {}
    }
    class
}

/// The classes of a colour's swatch.
pub fn hue(colour: Digit) -> &'static str {
    [
        "hue red",
        "hue orange",
        "hue yellow",
        "hue green",
        "hue teal",
        "hue blue",
        "hue purple",
        "hue pink",
        "hue grey",
    ][colour.index()]
}

fn corners(digits: DigitSet) -> AnyView {
    shown_if(!digits.is_empty(), || {
        group(
            if digits.len() > 4 { "corners crowded" } else { "corners" },
            digits.iter().map(|digit| span("", digit.to_char().into())).collect(),
        )
    })
}

fn content(content: Content) -> AnyView {
    match content {
        Content::Digit(digit) => span("digit", digit.to_char().into()),
        Content::Answer(digit) => span("digit answer", digit.to_char().into()),
        Content::Cross => span("cross", String::new()),
        Content::Notes(notes) if notes.iter().any(Option::is_some) => {
            group("notes", notes.into_iter().enumerate().map(|(index, look)| note(index, look)).collect())
        }
        Content::Notes(_) | Content::Hidden => span("", String::new()),
    }
}

fn note(index: usize, look: Option<NoteLook>) -> AnyView {
    let class = match look {
        None => return span("", String::new()),
        Some(NoteLook::Plain) => "",
        Some(NoteLook::Marked(role)) => role.tag(),
    };
    span(class, Digit::from_index(index).to_char().into())
}
