use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_engine::{Cell, Digit, DigitSet};
use nonet_game::{CellLook, Content, Flourish, Highlight, NoteLook};

use super::{group, live, span};
use crate::app::App;

const WAVE_STEP_MILLIS: usize = 40;

#[component]
pub fn CellView(
    app: App,
    looks: Memo<Vec<CellLook>>,
    cell: Cell,
    row: usize,
    column: usize,
) -> impl IntoView {
    let look = Memo::new(move |_| looks.read().get(cell.index()).copied().unwrap_or_default());
    live(move || {
        let look = look.get();
        let digit =
            if let Content::Digit(digit) = look.content { Some(String::from(digit.to_char())) } else { None };
        let is_selected = look.highlight == Some(Highlight::Selected);
        let delay = match look.flourish {
            Some(Flourish::Wave { distance, .. }) => {
                Some(format!("{}ms", usize::from(distance) * WAVE_STEP_MILLIS))
            }
            _ => None,
        };
        view! {
            <div
                role="gridcell"
                class=class(look)
                style:animation-delay=delay
                tabindex=if look.is_tab_stop { "0" } else { "-1" }
                aria-label=app.text(label(look).with("row", row + 1).with("column", column + 1))
                aria-selected=if is_selected { "true" } else { "false" }
                aria-readonly=look.is_given.then_some("true")
                aria-invalid=look.is_wrong.then_some("true")
                data-cell=cell.index().to_string()
                data-digit=digit
            >
                {content(look.content)}
            </div>
        }
        .into_any()
    })
}

fn class(look: CellLook) -> String {
    let mut class = String::from(match look.highlight {
        Some(Highlight::SameDigit) => "same",
        Some(Highlight::Peer) => "peer",
        Some(Highlight::Selected) | None => "",
    });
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

fn label(look: CellLook) -> Message {
    match look.content {
        Content::Digit(digit) if look.is_given => Message::new("cell-given").with("digit", digit),
        Content::Digit(digit) if look.is_wrong => Message::new("cell-wrong").with("digit", digit),
        Content::Digit(digit) => Message::new("cell-digit").with("digit", digit),
        Content::Notes(notes) => {
            let digits: DigitSet =
                DigitSet::lowest(Digit::COUNT).iter().filter(|d| notes[d.index()].is_some()).collect();
            Message::new("cell-notes").with("digits", digits)
        }
        Content::Answer(digit) => Message::new("cell-answer").with("digit", digit),
        Content::Cross => Message::new("cell-cross"),
        Content::Hidden => Message::new("cell-hidden"),
    }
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
        Some(NoteLook::Plain) => "note",
        Some(NoteLook::Matching) => "note matching",
        Some(NoteLook::Marked(role)) => role.tag(),
    };
    span(class, Digit::from_index(index).to_char().into())
}
