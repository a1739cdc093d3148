use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_engine::{Cell, Digit, Layout, Level};
use nonet_game::{Course, Feat, Keystroke, Kind, questions};

use super::{achieve, to_lesson};
use crate::app::App;
use crate::screen::button::Button;
use crate::screen::parts::{group, landmark, live, shown_if, span};
use crate::screen::words::prose;
use crate::studio::figure::figure;
use crate::studio::frame::Screen;
use crate::studio::typing::keypad;

pub fn screen(app: App) -> Screen {
    let layout = Arc::new(Layout::classic());
    let questions = StoredValue::new(questions(&layout));
    let count = questions.read_value().len();
    let (place, guess) = (RwSignal::new(0), RwSignal::new(None::<Digit>));
    let question = move || questions.read_value()[place.get()].clone();
    let is_answered = move || question().is_answered_by(guess.get());
    let is_last = move || place.get() + 1 == count;
    let strike = Callback::new(move |keystroke| {
        if let (Keystroke::Enter(digit), false) = (keystroke, is_answered()) {
            guess.set(digit);
            if is_answered() && is_last() {
                achieve(app, Feat::Introduction);
            }
        }
    });
    let words = live(move || {
        let sentences = match guess.get() {
            None => vec![question().words],
            Some(digit) if is_answered() => {
                vec![Message::new(if is_last() { "intro-done" } else { "intro-right" }).with("digit", digit)]
            }
            Some(digit) => vec![Message::new("intro-wrong").with("digit", digit)],
        };
        let progress = Message::new("hint-inference").with("number", place.get() + 1).with("count", count);
        group("prompt", vec![span("quiet", app.text(progress)), prose(app, &sentences)])
    });
    let onward = live(move || {
        let next = move |app: App| {
            guess.set(None);
            *place.write() += 1;
            app.keep_focus(false);
        };
        let buttons = match Course::lessons().next().filter(|_| is_last()) {
            None => vec![Button::text("primary", "intro-next", next)],
            Some(first) => vec![
                Button::text("primary", "intro-play", |app: App| {
                    app.new_game(Kind::classic(Level::Beginner))
                }),
                Button::text("secondary", "intro-lesson", to_lesson(first)),
            ],
        };
        shown_if(is_answered(), || {
            group("actions", buttons.into_iter().map(|button| button.view(app)).collect())
        })
    });
    let rest =
        vec![landmark("", "status", None, vec![words]), keypad(app, &layout, Vec::new(), strike), onward];
    let diagram = Signal::derive(move || question().diagram(guess.get()));
    Screen::paired("intro", figure(app, layout, diagram, RwSignal::new(Cell::from_index(0))), rest)
        .under("learn")
}
