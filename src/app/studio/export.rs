//! A puzzle as text for other programs.

use leptos::prelude::*;
use nonet_engine::Snapshot;
use nonet_engine::text::{Format, write};
use nonet_engine::words::Message;

use super::widgets::{copyable, one_of};
use crate::adapters::download;
use crate::app::App;
use crate::screen::button::Button;
use crate::screen::parts::group;

pub fn export(app: App, snapshot: Signal<Option<Snapshot>>) -> AnyView {
    let format = RwSignal::new(Format::Line);
    let text = Signal::derive(move || {
        snapshot.read().as_ref().map(|snapshot| write(format.get(), snapshot)).unwrap_or_default()
    });
    let formats = Format::ALL.map(|format| (format, Message::new(["format-", format.id()].concat())));
    let save = move |_| {
        download(
            &["sudoku.", format.get_untracked().extension()].concat(),
            "text/plain",
            &text.get_untracked(),
        );
    };
    let save = Button::text("secondary", "export-save", save).view(app);
    group(
        "export stack",
        vec![
            one_of(app, "export", formats.into(), format),
            copyable(app, "export-text", 4, text, vec![save]),
        ],
    )
}
