//! Text that is typed or pasted, and files that are opened or dropped.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use nonet_engine::text::{MOST_BYTES, ReadError};
use nonet_engine::words::Message;
use nonet_engine::{Digit, Grid};
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Draft, Reading};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, File};

use crate::adapters::text_of;
use crate::app::{App, keep};
use crate::screen::button::{Button, file_chooser};
use crate::screen::icon::Icon;
use crate::screen::parts::{group, landmark, live, nothing, shown_if, span};
use crate::screen::words::{number, prose, verbatim};
use crate::studio::answer::Question;
use crate::studio::frame::reveal;

/// A text box takes seconds to lay out a much longer text, so that is read without being shown.
const MOST_SHOWN: usize = 50_000;
const MOST_ROWS: usize = 12;

#[derive(Clone, Copy)]
struct Source {
    app: App,
    draft: RwSignal<Draft>,
    text: RwSignal<String>,
    /// What was read, which may be too long for the text box.
    whole: StoredValue<String>,
    question: StoredValue<Option<Question>, LocalStorage>,
    reading: RwSignal<Option<Reading>>,
}

pub fn source(app: App, draft: RwSignal<Draft>) -> AnyView {
    let (text, reading) = (RwSignal::new(String::new()), RwSignal::new(None));
    let source = Source {
        app,
        draft,
        text,
        reading,
        whole: StoredValue::default(),
        question: StoredValue::new_local(None),
    };
    source.listen_for_transfers();
    let clear = move |_| {
        source.show_and_read(String::new());
        draft.write().replace(Grid::empty(Digit::COUNT).into());
    };
    let buttons = vec![
        file_chooser(app, "solver-file", Box::new(move |file| source.open(file))),
        Button::text("secondary", "solver-clear", clear).view(app),
    ];
    let on_input = move |event| {
        text.set(event_target_value(&event));
        source.read(text.get_untracked());
    };
    let field = view! {
        <textarea rows=move || text.read().lines().count().clamp(2, MOST_ROWS).to_string() wrap="off" spellcheck="false" autocapitalize="off" aria-label=app.text("solver-text")
            placeholder=app.text("solver-text") prop:value=move || text.get() on:input=on_input></textarea>
    };
    let fault = landmark("fault", "alert", None, vec![live(move || source.fault())]);
    group(
        "source stack",
        vec![field.into_any(), fault, group("actions", buttons), live(move || source.list())],
    )
}

impl Source {
    /// On the document, since that is where a paste goes when no text box has the focus.
    fn listen_for_transfers(self) {
        let on_paste = move |event: &Event| {
            let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
            let in_field = event.target().and_then(|target| {
                target.dyn_into::<Element>().ok()?.closest("textarea:not([readonly]), input").ok()?
            });
            if self.take(&data, if in_field.is_some() { MOST_SHOWN } else { 0 }) {
                event.prevent_default();
            }
        };
        let on_drop = move |event: &Event| {
            event.prevent_default();
            event.unchecked_ref::<DragEvent>().data_transfer().map(|data| self.take(&data, 0));
        };
        let (page, options) = (document(), EventListenerOptions::enable_prevent_default());
        keep(vec![
            EventListener::new_with_options(&page, "paste", options, on_paste),
            EventListener::new_with_options(&page, "dragover", options, Event::prevent_default),
            EventListener::new_with_options(&page, "drop", options, on_drop),
        ]);
    }

    /// Whether there was a file, or a text longer than `shortest`. A spreadsheet's cells come with a picture too.
    fn take(self, data: &DataTransfer, shortest: usize) -> bool {
        match (data.get_data("text/plain").unwrap_or_default(), data.files().and_then(|files| files.get(0))) {
            (text, Some(file)) if text.is_empty() || !file.type_().starts_with("image/") => self.open(file),
            (text, _) if text.len() > shortest => self.show_and_read(text),
            _ => return false,
        }
        true
    }

    fn open(self, file: File) {
        if file.size() > MOST_BYTES as f64 {
            return self.refuse(ReadError::TooLarge.message());
        }
        self.app.spawn(async move |_| match text_of(&file).await {
            _ if self.text.is_disposed() => {}
            Some(text) => self.show_and_read(text),
            None => self.refuse("solver-file-failed".into()),
        });
    }

    fn refuse(self, fault: Message) {
        self.question.set_value(None);
        self.reading.set(Some(Reading { total: 1, faults: Some((fault, 1)), first: 0, page: Vec::new() }));
        reveal(self.app, ".source");
    }

    fn show_and_read(self, text: String) {
        self.text.set(if text.len() <= MOST_SHOWN { text.clone() } else { String::new() });
        self.read(text);
    }

    fn read(self, text: String) {
        if text.len() > MOST_BYTES {
            self.refuse(ReadError::TooLarge.message());
        } else if text.trim_ascii().is_empty() {
            self.question.set_value(None);
            self.reading.set(None);
        } else {
            self.whole.set_value(text);
            self.turn_to(0, true);
        }
    }

    fn turn_to(self, first: usize, is_new: bool) {
        let receive = move |reply| {
            let Some(Reply::Reading(reading)) = reply else { return };
            if let Some((snapshot, _)) = reading.page.iter().flatten().next().filter(|_| is_new) {
                self.draft.write().replace(snapshot.clone());
            }
            let has_fault = is_new && reading.faults.is_some();
            self.reading.set(Some(reading));
            if has_fault {
                reveal(self.app, ".source");
            }
        };
        let request = Job::Read { text: self.whole.get_value(), first };
        self.question.set_value(Some(Question::ask(self.app, request, Box::new(receive))));
    }

    fn fault(self) -> AnyView {
        let Some((fault, count)) = self.reading.read().as_ref().and_then(|reading| reading.faults.clone())
        else {
            return nothing();
        };
        let others = (count > 1).then(|| Message::new("solver-more-faults").with("count", count - 1));
        prose(self.app, &[fault].into_iter().chain(others).collect::<Vec<_>>())
    }

    fn list(self) -> AnyView {
        let Some(Reading { total, first, page, .. }) = self.reading.get().filter(|reading| reading.total > 1)
        else {
            return nothing();
        };
        let app = self.app;
        let rows = page.into_iter().zip(first + 1..).map(|(entry, place)| {
            let name = Message::new("solver-entry").with("number", number(app, place));
            match entry {
                Err(fault) => {
                    group("unreadable", vec![span("", app.text(name)), span("quiet", app.text(fault))])
                }
                Ok((snapshot, title)) => {
                    let givens =
                        || Message::new("solver-givens").with("count", snapshot.givens.filled().len());
                    let about = span("quiet", app.text(title.map_or_else(givens, verbatim)));
                    let class =
                        if *self.draft.read().snapshot() == snapshot { "choice current" } else { "choice" };
                    let choose = move |_| {
                        self.draft.write().replace(snapshot.clone());
                        reveal(self.app, ".diagram");
                    };
                    Button::text(class, name, choose).with(about).view(app)
                }
            }
        });
        let turn =
            |icon, label, to: usize| Button::icon(icon, label, move |_| self.turn_to(to, false)).view(app);
        let jump = move |event| {
            event_target_value(&event)
                .parse()
                .into_iter()
                .for_each(|place: usize| self.turn_to(place.saturating_sub(1), false))
        };
        let pager = || {
            let field = view! { <input type="number" min="1" max=total.to_string() aria-label=app.text("solver-jump") prop:value=(first + 1).to_string() on:change=jump /> };
            let next = if first + Reading::PAGE < total { first + Reading::PAGE } else { first };
            vec![
                turn(Icon::BACK, "page-previous", first.saturating_sub(Reading::PAGE)),
                field.into_any(),
                turn(Icon::FORWARD, "page-next", next),
            ]
            .into_any()
        };
        let count = span("count", app.text(Message::new("solver-list").with("number", number(app, total))));
        group(
            "puzzles stack",
            [group("pager", vec![count, shown_if(total > Reading::PAGE, pager)])]
                .into_iter()
                .chain(rows)
                .collect(),
        )
    }
}
