//! Prints the current puzzle, or a booklet of new ones.
//!
//! Every page is in the document, and the screen shows the first, so the browser's own Print gives the same pages.

mod booklet;
mod choices;
mod pages;
mod paper;

use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::Play;

use self::booklet::{Booklet, Entry, MOST_PUZZLES, fill};
use self::choices::Choices;
use self::pages::pages;
use super::frame::Screen;
use crate::app::App;
use crate::later::follow;
use crate::screen::button::{Button, Press};
use crate::screen::icon::Icon;
use crate::screen::parts::{group, landmark, live, shown_if, span};

pub fn screen(app: App) -> Screen {
    let (choices, booklet) = (Choices::new(), RwSignal::new(Booklet::default()));
    let refill = Trigger::new();
    keep_filled(app, choices, booklet, refill);
    let is_ready = Memo::new(move |_| booklet.read().is_ready());
    let actions = live(move || {
        let print = Button::text("primary", "print", Print(is_ready.get())).with_icon(Icon::PRINT).view(app);
        let again = Button::text("secondary", "print-again", move |_| refill.notify());
        group("actions", vec![print, shown_if(choices.is_booklet.get(), || again.view(app))])
    });
    let status = live(move || span("quiet", app.text(status(choices, is_ready.get()))));
    let outcome = vec![landmark("", "status", None, vec![status]), progress(app, booklet, is_ready), actions];
    let mut rest = choices.controls(app);
    rest.push(group("stack outcome", outcome));
    let leaves = leaves(app, choices, booklet);
    Screen::paired("print", landmark("leaves", "img", Some(app.text("print-preview")), vec![leaves]), rest)
}

/// Holds whether the pages are ready.
struct Print(bool);

impl Press for Print {
    fn press(&self, _: App) {
        _ = window().print();
    }

    fn is_open(&self, _: &Play) -> bool {
        self.0
    }
}

/// Starts over when the choice of puzzles changes. A change of format keeps them.
fn keep_filled(app: App, choices: Choices, booklet: RwSignal<Booklet>, refill: Trigger) {
    let round = StoredValue::new(0_u32);
    let plan = Memo::new(move |_| choices.is_booklet.get().then(|| choices.plan()));
    Effect::new(move || {
        refill.track();
        round.update_value(|round| *round += 1);
        let own = round.try_get_value();
        plan.get()
            .into_iter()
            .for_each(|plan| fill(app, booklet, plan, move || round.try_get_value() == own));
    });
    app.cancel_on_close();
    let current = move || {
        let play = app.play.read();
        let game = play.as_ref().filter(|_| !choices.is_booklet.get())?.game();
        Some((game.layout().clone(), game.setup().puzzle.clone(), game.setup().level))
    };
    follow(current, move |current| {
        if let Some((layout, puzzle, level)) = current {
            booklet.set(Booklet { entries: vec![Entry::new(layout, puzzle, level)], wanted: 1 });
        }
    });
}

fn status(choices: Choices, is_ready: bool) -> Message {
    match if choices.is_booklet.get() { choices.count() } else { Some(1) } {
        None => Message::new("print-bad-count").with("most", MOST_PUZZLES),
        Some(count) if is_ready => {
            Message::new("print-ready").with("pages", choices.format().page_count(count))
        }
        Some(_) => "print-making".into(),
    }
}

fn progress(app: App, booklet: RwSignal<Booklet>, is_ready: Memo<bool>) -> AnyView {
    view! {
        <progress
            aria-label=app.text("print-making")
            class=move || if is_ready.get() || booklet.read().wanted == 0 { "idle" } else { "" }
            max=move || booklet.read().wanted.max(1).to_string()
            value=move || booklet.read().entries.len().to_string()
        ></progress>
    }
    .into_any()
}

/// Until the booklet is whole there is only its first page, and paper gets a note in place of that.
fn leaves(app: App, choices: Choices, booklet: RwSignal<Booklet>) -> AnyView {
    // Puzzles beyond the first page redraw nothing until the last has come.
    let drawn = Memo::new(move |_| {
        let booklet = booklet.read();
        let room = if booklet.is_ready() { booklet.wanted } else { choices.format().per_page };
        Booklet { entries: booklet.entries.iter().take(room).cloned().collect(), wanted: booklet.wanted }
    });
    live(move || {
        let booklet = drawn.read();
        let mut pages = pages(app, &booklet, choices.format());
        if booklet.is_ready() {
            return group("", pages);
        }
        pages.truncate(1);
        vec![group("unfinished", pages), span("apology", app.text("print-unfinished"))].into_any()
    })
}
