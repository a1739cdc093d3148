//! The app's state, and the one way in which it changes: an [`Action`].

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::*;
use nonet_engine::Level;
use nonet_engine::words::{Catalogue, Message};
use nonet_game::protocol::{Job, Reply, Request};
use nonet_game::{GameId, Intent, Play, Profile, Summary, save};
use wasm_bindgen_futures::spawn_local;

use crate::Host;
use crate::adapters::{Engine, Failure, Wording, steady_now};
use crate::focus::Focus;
use crate::library::{Library, key};
use crate::stock::Stock;

/// What a control does.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play(Intent),
    Show(Sheet),
    CloseSheet,
    CloseNotice,
    NewGame(Level),
    Resume(GameId),
    /// Starts a won puzzle over as a game of its own, so that the win stays on record.
    PlayAgain,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Menu,
    NewGame,
    Games,
    Needs,
}

#[derive(Clone, Copy)]
pub struct App {
    /// None only until the first game has loaded.
    pub play: RwSignal<Option<Play>>,
    pub overlay: RwSignal<Overlay>,
    pub focus: Focus,
    services: StoredValue<Rc<Services>, LocalStorage>,
}

/// What shows around and over the game.
#[derive(Default)]
pub struct Overlay {
    pub sheet: Option<Sheet>,
    pub notice: Option<Message>,
    /// The level that the worker is generating.
    pub generating: Option<Level>,
    /// The games in progress, other than the one on screen.
    pub other_games: Vec<Summary>,
    /// What the puzzle needs, once the worker has said.
    pub profile: Option<Profile>,
}

pub struct Services {
    pub host: Host,
    pub library: Library,
    pub engine: Engine,
    pub wording: Wording,
    pub stock: Stock,
    pub hint_ticket: Ticket,
    pub game_ticket: Ticket,
    pub profile_ticket: Ticket,
    /// So that the player is told once that saving fails, and not at every move.
    is_unsaved: Cell<bool>,
}

/// Tells the latest request of a kind from those that it replaced.
#[derive(Default)]
pub struct Ticket(Cell<u32>);

impl Ticket {
    /// Returns a test of whether this request is still the latest.
    pub fn take(&self) -> impl Fn() -> bool {
        self.void();
        let number = self.0.get();
        move || self.0.get() == number
    }

    pub fn void(&self) {
        self.0.update(|number| number + 1);
    }
}

impl App {
    pub fn new(host: Host) -> Self {
        let play = RwSignal::new(None::<Play>);
        let trying = move |technique: String| {
            play.try_update(|play| play.as_mut().map(|play| play.receive_progress(Message::new(technique))));
        };
        let services = Rc::new(Services {
            library: Library::new(host.storage_key.clone()),
            engine: Engine::new(host.connect.clone(), trying),
            wording: Wording::new(&host.catalogue, host.fetch_hints.clone()),
            stock: Stock::default(),
            host,
            hint_ticket: Ticket::default(),
            game_ticket: Ticket::default(),
            profile_ticket: Ticket::default(),
            is_unsaved: Cell::new(false),
        });
        let app = Self {
            play,
            overlay: RwSignal::new(Overlay::default()),
            focus: Focus::new(),
            services: StoredValue::new_local(services.clone()),
        };
        let on_visibility = move |event: &web_sys::Event| {
            app.act(Action::Play(Intent::Hidden(document().hidden() || event.type_() == "pagehide")));
        };
        let listeners = [
            Some(EventListener::new(&document(), "visibilitychange", on_visibility)),
            Some(EventListener::new(&window(), "pagehide", on_visibility)),
            Some(EventListener::new(&window(), "pageshow", on_visibility)),
            services.library.watch(move |key| app.catch_up(key)),
        ];
        StoredValue::new_local(Mounted { services, _listeners: listeners });
        app.follow_links();
        app
    }

    pub fn services(self) -> Rc<Services> {
        self.services.get_value()
    }

    /// Runs a task that may outlive the app. Its signals must then be left alone, so it uses `try_` methods.
    pub fn spawn(self, task: impl AsyncFnOnce(&Services) + 'static) {
        if let Some(services) = self.services.try_get_value() {
            let task: std::pin::Pin<Box<dyn Future<Output = ()>>> =
                Box::pin(async move { task(&services).await });
            spawn_local(task);
        }
    }

    pub fn words<T>(self, read: impl FnOnce(&Catalogue) -> T) -> T {
        read(&self.services().wording.catalogue())
    }

    pub fn text(self, message: impl Into<Message>) -> String {
        self.words(|catalogue| catalogue.text(&message.into()))
    }

    pub fn act(self, action: Action) {
        match action {
            Action::Play(intent) => self.intend(intent),
            Action::Show(sheet) => self.show_sheet(sheet),
            Action::CloseSheet => self.close_sheet(),
            Action::CloseNotice => self.change_overlay(&mut |overlay| overlay.notice = None),
            Action::NewGame(level) => self.new_game(level),
            Action::Resume(id) => self.resume(id),
            Action::PlayAgain => self.play_again(),
        }
    }

    fn intend(self, intent: Intent) {
        // Undo is here because it leaves the last card, and with it a game that was asked for there.
        if matches!(intent, Intent::Restart | Intent::RevealCell | Intent::ShowSolution | Intent::Undo) {
            self.close_sheet();
        }
        self.change_play(&mut |play| play.handle(intent, steady_now()));
        match (intent, self.current_key()) {
            // Even with nothing new to log, the write marks this tab's game as the one to reopen.
            (Intent::Hidden(true), _) => self.save(),
            // A frozen tab hears nothing from the others.
            (Intent::Hidden(false), Some(key)) => self.catch_up(key),
            (Intent::Go(_), _) => self.focus.keep(true),
            _ => {}
        }
    }

    pub fn change_overlay(self, change: &mut dyn FnMut(&mut Overlay)) {
        self.overlay.try_update(change);
        self.focus.keep(false);
    }

    pub fn notify(self, notice: Message) {
        self.change_overlay(&mut |overlay| overlay.notice = Some(notice.clone()));
    }

    /// Reads the game without subscribing to it.
    pub fn peek<T>(self, read: impl FnOnce(&Play) -> T) -> Option<T> {
        self.play.try_read_untracked()?.as_ref().map(read)
    }

    pub fn current_key(self) -> Option<f64> {
        self.peek(|play| key(play.game()))
    }

    /// Every change to the game passes here, so none can miss being saved.
    pub fn change_play(self, change: &mut dyn FnMut(&mut Play)) {
        let is_waiting = || self.peek(|play| play.hint().is_waiting()) == Some(true);
        let was_waiting = is_waiting();
        self.play.try_update(|play| play.as_mut().map(change));
        self.focus.keep(false);
        if self.peek(Play::has_unsaved) == Some(true) {
            self.save();
        }
        match (was_waiting, is_waiting()) {
            (false, true) => self.ask_for_hint(),
            (true, false) => {
                self.services().hint_ticket.void();
                self.services().engine.cancel();
            }
            _ => {}
        }
    }

    pub fn save(self) {
        let start_write = move |library: &Library| {
            let mut play = self.play.try_write_untracked()?;
            let play = play.as_mut()?;
            let new = play.take_unsaved();
            library.write(play.game(), &new)
        };
        let Some(key) = self.current_key() else { return };
        let write = start_write(&self.services().library);
        self.spawn(async move |Services { library, is_unsaved, .. }| {
            let mut is_saved = library.confirm(key, write).await;
            if !is_saved {
                library.connect().await;
                is_saved = library.confirm(key, start_write(library)).await;
            }
            let warning = Message::new("notice-unsaved");
            match (is_unsaved.replace(!is_saved), is_saved) {
                (false, false) => self.notify(warning),
                (true, true) => self.change_overlay(&mut |overlay| {
                    overlay.notice.take_if(|notice| notice.id == warning.id);
                }),
                _ => {}
            }
        });
    }

    /// Takes in the moves that other tabs have made in the game on screen.
    fn catch_up(self, changed: f64) {
        if self.current_key() != Some(changed) {
            return;
        }
        self.spawn(async move |services| {
            let records = services.library.entries(changed).await;
            self.change_play(&mut |play| {
                if key(play.game()) == changed
                    && let Ok(entries) = save::read_entries(play.game(), &records)
                {
                    play.merge(entries, steady_now());
                }
            });
        });
    }

    fn ask_for_hint(self) {
        self.spawn(async move |services| {
            let Some(request) = self.peek(|play| {
                let setup = play.game().setup();
                let job =
                    Job::Hint { puzzle: setup.puzzle.clone().into(), board: play.game().board().clone() };
                Request { rules: setup.rules.clone(), job }
            }) else {
                return;
            };
            let is_latest = services.hint_ticket.take();
            let reply = self.ask(services, &request, &is_latest).await;
            if is_latest() {
                let mut hint = if let Some(Reply::Hint(hint)) = reply { Some(hint) } else { None };
                self.change_play(&mut |play| play.receive_hint(hint.take(), steady_now()));
            }
        });
    }

    /// None if the reply is no longer wanted, or after telling the player why there is none.
    pub async fn ask(
        self,
        services: &Services,
        request: &Request,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<Reply> {
        let needs_words = matches!(request.job, Job::Hint { .. } | Job::Profile(_));
        let reply = if needs_words && !services.wording.load_hints().await {
            Err(Failure::Dead)
        } else {
            services.engine.ask(request, is_wanted).await
        };
        match reply {
            Ok(reply) => return Some(reply),
            Err(Failure::Dead) => self.notify("notice-engine-dead".into()),
            Err(Failure::OtherBuild) => self.notify("notice-updated".into()),
            Err(Failure::Unwanted) => {}
        }
        None
    }
}

/// Lives as long as the mounted view does.
struct Mounted {
    services: Rc<Services>,
    _listeners: [Option<EventListener>; 4],
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.services.hint_ticket.void();
        self.services.game_ticket.void();
        self.services.profile_ticket.void();
        self.services.stock.ticket.void();
        self.services.engine.stop();
        self.services.library.close();
    }
}
