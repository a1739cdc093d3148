//! The worker's answers, as signals.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use nonet_game::protocol::{Job, Reply};

use crate::app::App;
use crate::later::follow;

/// A job that is no longer wanted may run this long, since replacing the worker takes time too.
const GRACE: Duration = Duration::from_millis(150);

#[derive(Clone, Copy)]
pub struct Answer {
    /// It stays while the next is awaited, so that the screen does not flicker.
    pub latest: RwSignal<Option<Reply>>,
    pub is_awaited: RwSignal<bool>,
}

impl Answer {
    /// Asks again whenever `request` changes.
    pub fn to(app: App, request: impl Fn() -> Option<Job> + 'static) -> Self {
        let answer = Self { latest: RwSignal::new(None), is_awaited: RwSignal::new(false) };
        // Dropping the old question, here or with the screen, withdraws it.
        let question = StoredValue::new_local(None);
        follow(request, move |request| {
            answer.is_awaited.set(request.is_some());
            if request.is_none() {
                answer.latest.set(None);
            }
            let receive = move |reply| {
                answer.latest.set(reply);
                answer.is_awaited.set(false);
            };
            question.set_value(request.map(|request| Question::ask(app, request, Box::new(receive))));
        });
        answer
    }

    /// The answer to the request as it now stands.
    pub fn current(self) -> Option<Reply> {
        self.latest.get().filter(|_| !self.is_awaited.get())
    }
}

/// A request that is withdrawn when this is dropped.
pub struct Question {
    app: App,
    state: Rc<Cell<State>>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Wanted,
    Withdrawn,
    Ended,
}

impl Question {
    /// `receive` gets None if the worker failed, which the player has been told.
    pub fn ask(app: App, request: Job, receive: Box<dyn FnOnce(Option<Reply>)>) -> Self {
        let state = Rc::new(Cell::new(State::Wanted));
        let asking = state.clone();
        app.spawn(async move |services| {
            let reply = app.ask(services, &request, &|| asking.get() == State::Wanted).await;
            if asking.replace(State::Ended) == State::Wanted {
                receive(reply);
            }
        });
        Self { app, state }
    }
}

impl Drop for Question {
    fn drop(&mut self) {
        let (app, state) = (self.app, self.state.clone());
        if state.get() == State::Wanted {
            state.set(State::Withdrawn);
            let cancel = move || {
                if state.get() == State::Withdrawn {
                    app.spawn(async |services| services.engine.cancel());
                }
            };
            set_timeout(cancel, GRACE);
        }
    }
}
