use leptos::prelude::*;
use nonet_engine::practice::{Exercise, Judgement};
use nonet_engine::words::Message;
use nonet_engine::{Candidate, Cell, Layout, Technique};
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Diagram, Feat, Keystroke};

use super::{achieve, title};
use crate::adapters::entropy;
use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::parts::{group, landmark, live, nothing, shown_if};
use crate::screen::words::prose;
use crate::studio::answer::Answer;
use crate::studio::figure::{figure, layout_of};
use crate::studio::frame::{Screen, recover_focus, reveal};
use crate::studio::reasoning::Reasoning;
use crate::studio::typing::keypad;

/// One try at one position.
#[derive(Clone, Copy)]
struct Attempt {
    exercise: Memo<Option<Exercise>>,
    cursor: RwSignal<Cell>,
    marked: RwSignal<Option<Candidate>>,
    judgement: Memo<Option<Judgement>>,
    has_given_up: RwSignal<bool>,
}

pub fn screen(app: App, technique: Technique) -> Screen {
    let seed = RwSignal::new(entropy());
    let found = Answer::to(app, move || Some(Job::Exercise(technique, seed.get())));
    let exercise =
        Memo::new(
            move |_| if let Reply::Exercise(exercise) = found.latest.get()? { Some(*exercise) } else { None },
        );
    let (cursor, marked, has_given_up) =
        (RwSignal::new(Cell::from_index(0)), RwSignal::new(None), RwSignal::new(false));
    let judged = Answer::to(app, move || {
        let Exercise { snapshot, places, .. } = exercise.get()?;
        Some(Job::Judge { snapshot: snapshot.into(), technique, answer: marked.get()?, places })
    });
    let judgement =
        Memo::new(
            move |_| {
                if let Reply::Judgement(judgement) = judged.current()? { Some(*judgement) } else { None }
            },
        );
    let first_empty =
        move || exercise.read().as_ref()?.snapshot.grid().digits().iter().position(Option::is_none);
    follow(first_empty, move |place| cursor.set(Cell::from_index(place.unwrap_or(0))));
    let attempt = Attempt { exercise, cursor, marked, judgement, has_given_up };
    follow(
        move || attempt.is_right(),
        move |is_right| _ = is_right.then(|| achieve(app, Feat::Practised(technique))),
    );

    let reasoning = Reasoning::new(Signal::derive(move || match judgement.get() {
        Some(Judgement::Right(explanation)) => Some(explanation),
        _ => Some(exercise.get().filter(|_| has_given_up.get())?.explanation),
    }));
    let board = live(move || {
        let Some(Exercise { snapshot, .. }) = exercise.get() else {
            return group("diagram", vec![nothing()]);
        };
        let layout = layout_of(&snapshot);
        let diagram = move || match judgement.get() {
            _ if attempt.is_over() => Diagram::new(snapshot.clone(), reasoning.marks()),
            wrong => {
                let marks = if let Some(Judgement::Wrong(frame)) = wrong { frame.marks } else { Vec::new() };
                Diagram { selected: Some(cursor.get()), ..Diagram::new(snapshot.clone(), marks) }
            }
        };
        figure(app, layout, Signal::derive(diagram), cursor)
    });
    let words = live(move || group("prompt", vec![prose(app, &attempt.words(technique))]));
    let keys = keypad(
        app,
        &Layout::classic(),
        Vec::new(),
        Callback::new(move |keystroke| attempt.strike(keystroke)),
    );
    let keys =
        view! { <div hidden=move || attempt.is_over() || exercise.read().is_none()>{keys}</div> }.into_any();
    let buttons = live(move || {
        let another = move |app| {
            marked.set(None);
            has_given_up.set(false);
            seed.set(entropy());
            reveal(app, ".diagram");
        };
        let another = Button::text(
            if attempt.is_over() { "primary" } else { "secondary" },
            "practice-another",
            another,
        );
        let give_up = move |_| has_given_up.set(true);
        let show =
            shown_if(!attempt.is_over(), || Button::text("secondary", "practice-show", give_up).view(app));
        shown_if(exercise.read().is_some(), || group("actions", vec![show, another.view(app)]))
    });
    follow(move || attempt.is_over(), move |_| recover_focus(app));
    let rest = vec![landmark("", "status", None, vec![words]), keys, reasoning.view(app), buttons];
    let name = Message::new("practice").with("technique", title(technique));
    Screen::paired(name, board, rest).under(&["learn/", technique.id()].concat())
}

impl Attempt {
    fn is_right(self) -> bool {
        matches!(*self.judgement.read(), Some(Judgement::Right(_)))
    }

    fn is_over(self) -> bool {
        self.is_right() || self.has_given_up.get()
    }

    fn strike(self, keystroke: Keystroke) {
        if let (Keystroke::Enter(Some(digit)), false) = (keystroke, self.is_over()) {
            self.marked.set(Some(Candidate::new(self.cursor.get(), digit)));
        }
    }

    fn words(self, technique: Technique) -> Vec<Message> {
        match (self.judgement.get(), &*self.exercise.read()) {
            _ if self.has_given_up.get() => Vec::new(),
            (_, None) => Vec::new(),
            (Some(Judgement::Right(_)), _) => vec!["practice-right".into()],
            (Some(Judgement::Wrong(frame)), _) => frame.sentences,
            (None, Some(exercise)) => {
                let task = Message::new(if exercise.places { "practice-place" } else { "practice-remove" });
                let caveat = exercise.is_stand_in.then(|| "practice-stand-in".into());
                [task.with("technique", technique.name())].into_iter().chain(caveat).collect()
            }
        }
    }
}
