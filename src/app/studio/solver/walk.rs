//! The whole way to a puzzle's solution, forward and back.

use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::link::{self, LinkError};
use nonet_engine::words::Message;
use nonet_engine::{Cell, Layout, Level, Snapshot};
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Brief, Diagram, Scope, playable};

use super::open_steps::{Pick, open_steps};
use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::icon::Icon;
use crate::screen::parts::{group, live, shown_if, span};
use crate::screen::words::prose;
use crate::studio::answer::Answer;
use crate::studio::figure::figure;
use crate::studio::frame::Screen;
use crate::studio::reasoning::Reasoning;
use crate::studio::widgets::slider;

pub fn screen(app: App, fragment: &str) -> Option<Screen> {
    let read = link::read(fragment)?.map_err(LinkError::message);
    let screen = match read.and_then(|snapshot| Ok((playable(&snapshot)?, snapshot))) {
        Ok(((layout, puzzle), snapshot))
            if snapshot.agrees_with(puzzle.solution()) && !snapshot.grid().is_full() =>
        {
            walk(app, layout.into(), snapshot, None)
        }
        Ok(((layout, _), snapshot)) => walk(
            app,
            layout.into(),
            snapshot.with_givens(snapshot.givens),
            (!snapshot.grid().is_full()).then(|| "walk-from-givens".into()),
        ),
        Err(fault) => Screen::new("walk", vec![prose(app, &[fault])]),
    };
    Some(screen.under("solver"))
}

fn walk(app: App, layout: Arc<Layout>, start: Snapshot, caveat: Option<Message>) -> Screen {
    let (start, shared) = (StoredValue::new(start), StoredValue::new(layout.clone()));
    let answer = Answer::to(app, move || Some(Job::Steps(start.get_value().into(), Scope::Path)));
    let path = Memo::new(move |_| {
        if let Some(Reply::Steps(steps)) = answer.latest.get() { steps } else { Vec::<Brief>::new() }
    });
    let (index, picked, lists_all) = (RwSignal::new(0), RwSignal::new(None::<Pick>), RwSignal::new(false));
    follow(move || (index.get(), lists_all.get()), move |_| picked.set(None));
    let here = Memo::new(move |_| {
        let mut here = start.get_value();
        path.read().iter().take(index.get()).for_each(|step| here.apply(&step.effects));
        here
    });
    let explained = Answer::to(app, move || match picked.get() {
        Some((technique, place)) => Some(Job::Explain(here.get().into(), Scope::Open(technique), place)),
        None if index.get() < path.read().len() => {
            Some(Job::Explain(start.get_value().into(), Scope::Path, index.get()))
        }
        None => None,
    });
    let explanation = move || {
        if let Reply::Explanation(explanation) = explained.latest.get()? { Some(*explanation) } else { None }
    };
    let reasoning = Reasoning::new(Signal::derive(explanation));
    let diagram = Signal::derive(move || {
        // Singles are easier to see on a board without notes.
        let technique =
            picked.get().map(|pick| pick.0).or_else(|| Some(path.read().get(index.get())?.technique));
        let needs_notes =
            technique.is_some_and(|technique| technique.level().is_none_or(|level| level > Level::Easy));
        let shown = if needs_notes {
            here.get().with_all_notes(&shared.read_value())
        } else {
            Snapshot { notes: Vec::new(), ..here.get() }
        };
        Diagram::new(shown, if explained.is_awaited.get() { Vec::new() } else { reasoning.marks() })
    });
    let toggle = move || {
        let button =
            Button::text("secondary", "walk-all", move |_| lists_all.update(|lists| *lists = !*lists));
        shown_if(index.get() < path.read().len(), || button.pressed(lists_all.get()).view(app))
    };
    let all = move || {
        let here = lists_all.get().then(|| here.get()).filter(|here| !here.grid().is_full());
        // A part of its own, so that each position's list starts afresh.
        shown_if(here.is_some(), || {
            live(move || {
                untrack(|| open_steps(app, shared.get_value(), here.clone().expect("it is shown"), picked))
            })
        })
    };
    let rest = vec![
        controls(app, index, Signal::derive(move || path.read().len())),
        shown_if(caveat.is_some(), || prose(app, caveat.as_slice())),
        reasoning.view(app),
        live(toggle),
        live(all),
    ];
    Screen::paired("walk", figure(app, layout, diagram, RwSignal::new(Cell::from_index(0))), rest)
}

fn controls(app: App, index: RwSignal<usize>, length: Signal<usize>) -> AnyView {
    let step = move |icon, label: &'static str, by| {
        let press = move |_| {
            index.update(|index| *index = index.saturating_add_signed(by).min(length.get_untracked()))
        };
        Button::text("secondary", label, press).with_icon(icon).unlabelled().view(app)
    };
    let progress = Signal::derive(move || {
        app.text(match length.get() {
            0 => "needs-working".into(),
            length if index.get() == length => "won".into(),
            length => Message::new("hint-inference").with("number", index.get() + 1).with("count", length),
        })
    });
    let middle = group(
        "travel",
        vec![live(move || span("quiet", progress.get())), slider(app, "walk", index, length, progress)],
    );
    group("pager", vec![step(Icon::BACK, "walk-back", -1), middle, step(Icon::FORWARD, "walk-next", 1)])
}
