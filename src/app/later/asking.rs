//! Requests to the worker.

use std::rc::Rc;

use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Game, Play};

use super::follow;
use crate::adapters::{Failure, steady_now};
use crate::app::{App, Services, Ticket};

pub fn start(app: App) {
    let from_play = move |read: fn(&Play) -> bool| {
        app.play.read().as_ref().map(|play| (play.game().setup().id, read(play)))
    };
    let ticket = Rc::new(Ticket::default());
    let is_asking = Rc::new(std::cell::Cell::new(false));
    follow(
        move || from_play(|play| play.hint().is_waiting()),
        move |state| {
            ticket.void();
            if is_asking.take() {
                app.services().engine.cancel();
            }
            if state.is_some_and(|(_, is_waiting)| is_waiting) {
                let (ticket, is_asking) = (ticket.clone(), is_asking.clone());
                is_asking.set(true);
                app.spawn(async move |services| {
                    let is_latest = ticket.take();
                    let reply = app.ask_about_game(services, hint_job, &is_latest).await;
                    if is_latest() {
                        is_asking.set(false);
                        let mut hint = if let Some(Reply::Hint(hint)) = reply { Some(hint) } else { None };
                        app.change_play(&mut |play| play.receive_hint(hint.take(), steady_now()));
                    }
                });
            }
        },
    );
    follow(
        move || from_play(|play| play.game().setup().level.is_some()),
        move |state| match state {
            Some((id, false)) => app.spawn(async move |services| {
                let is_on_screen = || app.game_id() == Some(id);
                let job =
                    |game: &Game| Job::Grade(game.setup().rules.clone(), game.setup().puzzle.clone().into());
                if let Some(Reply::Level(level)) = app.ask_about_game(services, job, &is_on_screen).await {
                    app.change_play(&mut |play| play.grade(level));
                    app.save();
                }
            }),
            Some((_, true)) => {
                app.services().engine.warm_up();
                app.peek(|play| play.game().setup().variant())
                    .into_iter()
                    .for_each(|variant| app.restock_soon(variant));
            }
            None => {}
        },
    );
}

fn hint_job(game: &Game) -> Job {
    Job::Hint(game.setup().rules.clone(), game.setup().puzzle.clone().into(), game.board().clone())
}

impl App {
    /// Stops the worker's job when the part of the view that is being drawn goes, if it is still running.
    pub fn cancel_on_close(self) {
        on_cleanup(move || self.spawn(async |services| services.engine.cancel()));
    }

    pub async fn ask_about_game(
        self,
        services: &Services,
        job: fn(&Game) -> Job,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<Reply> {
        let request = self.peek(|play| job(play.game()))?;
        self.ask(services, &request, is_wanted).await
    }

    /// None if the reply is no longer wanted, or after telling the player why there is none.
    pub async fn ask(
        self,
        services: &Services,
        request: &Job,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<Reply> {
        let trying = move |technique: String| {
            self.change_play(&mut |play| play.receive_progress(Message::new(technique.clone())));
        };
        match services.engine.ask(request, &|| self.is_mounted() && is_wanted(), Box::new(trying)).await {
            Ok(reply) => return Some(reply),
            Err(Failure::Dead) => self.notify("notice-engine-dead".into()),
            Err(Failure::Unwanted) => {}
        }
        None
    }
}
