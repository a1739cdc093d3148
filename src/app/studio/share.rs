//! A link to the puzzle or the position, to send, copy or scan.

use leptos::prelude::*;
use nonet_game::Play;

use super::export::export;
use super::frame::Screen;
use super::qr::qr;
use super::sharing::{link_to, share_button};
use super::widgets::{copyable, one_of};
use crate::app::App;
use crate::screen::parts::{landmark, live, shown_if};
use crate::screen::words::prose;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Puzzle,
    Position,
}

pub fn screen(app: App) -> Screen {
    let subject = RwSignal::new(Subject::Puzzle);
    // When the address leads straight here, the game may come after the screen.
    let position = Memo::new(move |_| app.play.read().as_ref().map(Play::snapshot));
    let shared = move || match subject.get() {
        Subject::Position => position.get(),
        Subject::Puzzle => position.get().map(|position| position.with_givens(position.givens)),
    };
    let link = Signal::derive(move || shared().as_ref().map(link_to).unwrap_or_default());
    let choice = live(move || {
        let subjects =
            vec![(Subject::Puzzle, "share-puzzle".into()), (Subject::Position, "share-position".into())];
        let is_begun = position.read().as_ref().is_some_and(|position| !position.is_untouched());
        shown_if(is_begun, || one_of(app, "share-subject", subjects, subject))
    });
    let about = live(move || match subject.get() {
        Subject::Puzzle => prose(app, &["share-puzzle-about".into()]),
        Subject::Position => prose(app, &["share-position-about".into()]),
    });
    let as_text = export(app, Signal::derive(shared));
    let share = share_button(app, app.text("share-invitation").into(), link);
    let code = live(move || shown_if(position.read().is_some(), || qr(&link.read())));
    Screen::paired(
        "share",
        landmark("scannable", "img", Some(app.text("share-code")), vec![code]),
        vec![
            choice,
            about,
            copyable(app, ["share-link", "copy"], 4, link, share.into_iter().collect()),
            as_text,
        ],
    )
}
