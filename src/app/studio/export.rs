//! A puzzle as text for other programs.

use leptos::prelude::*;
use nonet_engine::Snapshot;
use nonet_engine::text::{Format, write};
use nonet_engine::words::Message;

use super::widgets::{copyable, one_of};
use crate::adapters::download;
use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::parts::{group, live};

pub fn export(app: App, snapshot: Signal<Option<Snapshot>>) -> AnyView {
    let format = RwSignal::new(Format::Line);
    let text = Signal::derive(move || {
        snapshot.read().as_ref().map(|snapshot| write(format.get(), snapshot)).unwrap_or_default()
    });
    let carries = move |format: &Format| {
        snapshot.read().as_ref().is_none_or(|snapshot| format.carries(&snapshot.rules))
    };
    let formats = Memo::new(move |_| Vec::from_iter(Format::ALL.into_iter().filter(carries)));
    follow(move || formats.get(), move |formats| format.set(formats[0]));
    let choice = live(move || {
        let named = |&format: &Format| (format, Message::new(["format-", format.id()].concat()));
        one_of(app, "export", formats.read().iter().map(named).collect(), format)
    });
    let save = move |_| {
        download(
            &["sudoku.", format.get_untracked().extension()].concat(),
            "text/plain",
            &text.get_untracked(),
        );
    };
    let save = Button::text("secondary", "export-save", save).view(app);
    group("export stack", vec![choice, copyable(app, ["export-text", "copy-text"], 4, text, vec![save])])
}
