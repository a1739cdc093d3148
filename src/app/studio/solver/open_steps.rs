//! Every step that is open in a position, by technique.

use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::words::{Argument, Message};
use nonet_engine::{Candidate, Effects, Layout, Snapshot, Technique};
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Brief, Scope};

use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::parts::{group, live, shown_if, span};
use crate::screen::words::number;
use crate::studio::answer::Answer;
use crate::studio::frame::reveal;
use crate::studio::learn::title;

const PAGE: usize = 12;

/// A technique, and a place among its steps.
pub type Pick = (Technique, usize);

/// The techniques are searched one at a time, so the easy ones show at once and leaving stops the slow ones.
pub fn open_steps(app: App, layout: Arc<Layout>, here: Snapshot, picked: RwSignal<Option<Pick>>) -> AnyView {
    let (searched, found) = (RwSignal::new(0), RwSignal::new(Vec::<Vec<Brief>>::new()));
    let searching = move || Technique::ALL.get(searched.get()).copied();
    let answer = Answer::to(app, move || Some(Job::Steps(here.clone().into(), Scope::Open(searching()?))));
    follow(
        move || answer.current(),
        move |reply| {
            if let Some(Reply::Steps(steps)) = reply {
                found.write().extend(Some(steps).filter(|steps| !steps.is_empty()));
                *searched.write() += 1;
            }
        },
    );
    // The technique whose steps show, and how many of them.
    let unfolded = RwSignal::new(None::<(Technique, usize)>);
    let section = move |steps: &Vec<Brief>| {
        let technique = steps[0].technique;
        let shown =
            unfolded.get().filter(|unfolded| unfolded.0 == technique).map_or(0, |unfolded| unfolded.1);
        let toggle = move |_| unfolded.set((shown == 0).then_some((technique, PAGE)));
        let count = span("quiet", number(app, steps.len()));
        let mut rows =
            vec![Button::text("fold", title(technique), toggle).with(count).pressed(shown > 0).view(app)];
        for (place, step) in steps.iter().take(shown).enumerate() {
            let pick = move |app| {
                picked.set(Some((technique, place)));
                reveal(app, ".diagram");
            };
            let class = if picked.get() == Some((technique, place)) {
                "choice effects current"
            } else {
                "choice effects"
            };
            rows.push(Button::text(class, in_short(&layout, &step.effects), pick).view(app));
        }
        let more = Button::text("secondary", "games-more", move |_| {
            unfolded.set(Some((technique, shown + 4 * PAGE)))
        });
        rows.push(shown_if(shown > 0 && shown < steps.len(), || more.view(app)));
        group("stack", rows)
    };
    let progress = move || {
        let trying =
            searching().map(|technique| Message::new("hint-trying").with("technique", technique.name()));
        span("quiet progress", app.text(trying.unwrap_or_else(|| "walk-all-done".into())))
    };
    group(
        "open-steps stack",
        vec![live(move || group("stack", found.read().iter().map(&section).collect())), live(progress)],
    )
}

/// Such as "r4c7 = 5" or "r1c2 ≠ 3 and r1c5 ≠ 3".
fn in_short(layout: &Layout, effects: &Effects) -> Message {
    let word = |id: &'static str| {
        move |&Candidate { cell, digit }: &Candidate| {
            let (row, column) = layout.coordinates(cell);
            let cell = Message::new("cell-in-short").with("row", row + 1).with("column", column + 1);
            Message::new(id).with("cell", cell).with("digit", digit)
        }
    };
    let all = effects.place.iter().map(word("walk-is")).chain(effects.remove.iter().map(word("walk-is-not")));
    Message::new("verbatim").with("text", Argument::all(all))
}
