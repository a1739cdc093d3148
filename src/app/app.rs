//! The app's state, and the ways in which it changes.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::{Command, GameId, Intent, Kind, Play, Settings};
use wasm_bindgen_futures::spawn_local;

use crate::Host;
use crate::adapters::{Engine, Shelf, steady_now};
use crate::focus::Focus;
use crate::later::{Later, Stock};
use crate::library::Library;
use crate::preferences::{Wording, stored_settings};

pub type Task = Pin<Box<dyn Future<Output = ()>>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Menu,
    NewGame,
    Games,
    Bookmarks,
    Needs,
    Settings,
    Shortcuts,
}

#[derive(Clone, Copy)]
pub struct App {
    /// None only until the first game has loaded.
    pub play: RwSignal<Option<Play>>,
    pub overlay: RwSignal<Overlay>,
    pub settings: RwSignal<Settings>,
    pub wording: RwSignal<Wording>,
    pub later: RwSignal<Option<&'static Later>>,
    pub focus: Focus,
    pub owns_page: bool,
    /// Whether no page lies around the app, so that it may have the wheel, one-finger drags and the history.
    pub is_alone: bool,
    services: StoredValue<Rc<Services>, LocalStorage>,
}

/// What shows around and over the game.
#[derive(Default)]
pub struct Overlay {
    pub sheet: Option<Sheet>,
    /// The path of the studio's screen that shows in place of the game, such as `embed`.
    pub place: Option<String>,
    /// Whether the host's page has scrolled the app out of view.
    pub is_off_screen: bool,
    pub notice: Option<Message>,
    /// The warning that saving fails, which waits behind any other notice.
    pub warns_unsaved: bool,
    /// What the worker is generating.
    pub generating: Option<Kind>,
}

pub struct Services {
    pub library: Library,
    pub shelf: Shelf,
    pub engine: Rc<Engine>,
    pub stock: Stock,
    pub game_ticket: Ticket,
    /// Of the openings under way, only the latest may fall back on another game.
    pub opening_ticket: Ticket,
}

/// Tells the latest request of a kind from those that it replaced.
#[derive(Default)]
pub struct Ticket(Cell<u32>);

impl Ticket {
    /// Returns a test of whether this request is still the latest.
    pub fn take(&self) -> impl Fn() -> bool {
        self.void();
        let number = self.number();
        move || self.number() == number
    }

    pub fn number(&self) -> u32 {
        self.0.get()
    }

    pub fn void(&self) {
        self.0.update(|number| number + 1);
    }
}

impl App {
    pub fn new(Host { wording, storage_key, engine, owns_page }: Host) -> Self {
        let (shelf, library) = (Shelf::new(&storage_key), Library::new(storage_key));
        let services = Rc::new(Services {
            library,
            shelf,
            engine,
            stock: Stock::default(),
            game_ticket: Ticket::default(),
            opening_ticket: Ticket::default(),
        });
        let app = Self {
            play: RwSignal::new(None),
            overlay: RwSignal::new(Overlay::default()),
            settings: RwSignal::new(stored_settings(&services.shelf)),
            wording: RwSignal::new(wording),
            later: RwSignal::new(None),
            focus: Focus::new(),
            owns_page,
            is_alone: owns_page && window().parent().is_ok_and(|parent| parent == Some(window())),
            services: StoredValue::new_local(services),
        };
        let on_visibility = move |event: &web_sys::Event| {
            app.intend(Intent::Hidden(app.is_out_of_sight() || event.type_() == "pagehide"));
        };
        keep(vec![
            EventListener::new(&document(), "visibilitychange", on_visibility),
            EventListener::new(&window(), "pagehide", on_visibility),
            EventListener::new(&window(), "pageshow", on_visibility),
        ]);
        app
    }

    pub fn services(self) -> Rc<Services> {
        self.services.get_value()
    }

    pub fn is_mounted(self) -> bool {
        !self.play.is_disposed()
    }

    /// Runs a task that may outlive the app. Its signals must then be left alone, so it uses `try_` methods.
    pub fn spawn(self, task: impl AsyncFnOnce(&Services) + 'static) {
        if let Some(services) = self.services.try_get_value() {
            let task: Task = Box::pin(async move { task(&services).await });
            spawn_local(task);
        }
    }

    pub fn intend(self, intent: Intent) {
        self.change_play(&mut |play| play.handle(intent, steady_now()));
        match intent {
            // Even with nothing new to log, the write marks this tab's game as the one to reopen.
            Intent::Hidden(true) => self.save(),
            Intent::Go(_) | Intent::Reach(_) => self.keep_focus(true),
            _ => {}
        }
    }

    pub fn command(self, command: Command) {
        self.with_later(Box::new(move |later| (later.command)(self, command)));
    }

    pub fn show(self, sheet: Sheet) {
        self.with_later(Box::new(move |_| self.change_overlay(&mut |overlay| overlay.sheet = Some(sheet))));
    }

    pub fn notify(self, notice: Message) {
        self.change_overlay(&mut |overlay| overlay.notice = Some(notice.clone()));
    }

    pub fn change_overlay(self, change: &mut dyn FnMut(&mut Overlay)) {
        self.overlay.try_update(change);
        self.keep_focus(false);
    }

    /// Every change to the game passes here, so none can miss being saved.
    pub fn change_play(self, change: &mut dyn FnMut(&mut Play)) {
        self.play.try_update(|play| play.as_mut().map(change));
        self.keep_focus(false);
        if self.peek(Play::has_unsaved) == Some(true) {
            self.save();
        }
    }

    pub fn is_out_of_sight(self) -> bool {
        let is_covered = |overlay: &Overlay| overlay.is_off_screen || overlay.place.is_some();
        document().hidden() || self.overlay.try_read_untracked().is_some_and(|overlay| is_covered(&overlay))
    }

    pub fn keep_focus(self, to_board: bool) {
        self.focus.keep(to_board, self.peek(|play| play.selection().cursor).flatten());
    }

    /// Reads the game without subscribing to it.
    pub fn peek<T>(self, read: impl FnOnce(&Play) -> T) -> Option<T> {
        self.play.try_read_untracked()?.as_ref().map(read)
    }

    pub fn game_id(self) -> Option<GameId> {
        self.peek(|play| play.game().setup().id)
    }
}

/// Listens for as long as the part of the view that is being drawn lasts.
pub fn keep(listeners: Vec<EventListener>) {
    StoredValue::new_local(listeners);
}
