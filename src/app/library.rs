//! All of a player's games: in the store, and in memory too in case the store fails.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use js_sys::{Array, Promise};
use nonet_game::save::{self, Unreadable};
use nonet_game::{Entry, Game, Summary};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{BroadcastChannel, MessageEvent};

use crate::adapters::{Store, calendar_now};

pub struct Library {
    name: String,
    store: RefCell<Option<Store>>,
    /// Tells other tabs the key of each game written.
    channel: Option<BroadcastChannel>,
    /// The games that the player has left since the page loaded, and when.
    set_aside: RefCell<Vec<(Game, u64)>>,
    /// Whether the store may lack some of a log, of the game on screen or of one set aside.
    is_behind: Cell<bool>,
}

impl Library {
    pub fn new(name: String) -> Self {
        let channel = BroadcastChannel::new(&name).ok();
        Self { name, store: None.into(), channel, set_aside: Vec::new().into(), is_behind: false.into() }
    }

    /// Also recovers from a lost connection, which Safari causes when a page sits in the background.
    pub async fn connect(&self) {
        if let Some(old) = self.store.replace(Store::open(&self.name).await.ok()) {
            old.close();
        }
    }

    pub fn close(&self) {
        self.store.take().iter().for_each(Store::close);
        self.channel.iter().for_each(BroadcastChannel::close);
    }

    /// Calls `changed` with the key of each game that another tab writes.
    pub fn watch(&self, changed: impl Fn(f64) + 'static) -> Option<EventListener> {
        Some(EventListener::new(self.channel.as_ref()?, "message", move |event| {
            event.unchecked_ref::<MessageEvent>().data().as_f64().into_iter().for_each(&changed);
        }))
    }

    /// Starts writing at once. Pass the result to [`Self::confirm`].
    pub fn write(&self, game: &Game, new: &[Entry]) -> Option<Promise> {
        let (store, writes) = (self.store()?, Array::new());
        let write = |game: &Game, entries: &[Entry], played| {
            let records: Vec<_> =
                entries.iter().map(|entry| (entry.stamp, save::write_entry(entry))).collect();
            let summary = save::write_summary(&game.summary(played));
            store.write(key(game), &summary, &records).ok().map(|write| writes.push(&write))
        };
        let is_behind = self.is_behind.take();
        for (left, when) in self.set_aside.borrow().iter().filter(|_| is_behind) {
            write(left, left.log(), *when)?;
        }
        write(game, if is_behind { game.log() } else { new }, calendar_now())?;
        Some(Promise::all(&writes))
    }

    /// Whether a write succeeded. After one that did not, the next one carries every log in full.
    pub async fn confirm(&self, key: f64, write: Option<Promise>) -> bool {
        let succeeded = match write {
            Some(write) => JsFuture::from(write).await.is_ok(),
            None => false,
        };
        if !succeeded {
            self.is_behind.set(true);
        } else if let Some(channel) = &self.channel {
            _ = channel.post_message(&key.into());
        }
        succeeded
    }

    pub fn set_aside(&self, game: Game) {
        let mut games = self.set_aside.borrow_mut();
        games.retain(|(other, _)| key(other) != key(&game));
        games.push((game, calendar_now()));
    }

    /// The key of the game that was played last.
    pub async fn current(&self) -> Option<f64> {
        self.store()?.current().await.ok()?
    }

    pub async fn load(&self, wanted: f64) -> Result<Game, Unreadable> {
        let kept =
            self.set_aside.borrow().iter().find(|(game, _)| key(game) == wanted).map(|kept| kept.0.clone());
        if let Some(mut game) = kept {
            game.merge(save::read_entries(&game, &self.entries(wanted).await)?);
            return Ok(game);
        }
        let store = self.live_store().await.ok_or(Unreadable::Damaged)?;
        match (store.summary(wanted).await, store.entries(wanted).await) {
            (Ok(summary), Ok(entries)) => save::read_game(&summary, &entries),
            _ => Err(Unreadable::Damaged),
        }
    }

    /// The stored records of a game's log, as far as the store can be read.
    pub async fn entries(&self, key: f64) -> Vec<Vec<u8>> {
        let Some(store) = self.live_store().await else { return Vec::new() };
        store.entries(key).await.unwrap_or_default()
    }

    /// The readable games that `is_wanted` picks, the last played first.
    pub async fn list(&self, is_wanted: &dyn Fn(&Summary) -> bool) -> Vec<Summary> {
        let records = match self.live_store().await {
            Some(store) => store.summaries().await.unwrap_or_default(),
            None => Vec::new(),
        };
        let mut all: Vec<Summary> =
            records.iter().filter_map(|record| save::read_summary(record).ok()).collect();
        for (game, left) in &*self.set_aside.borrow() {
            match all.iter_mut().find(|stored| stored.setup.id == game.setup().id) {
                Some(stored) if stored.last_played > *left => {}
                Some(stored) => *stored = game.summary(*left),
                None => all.push(game.summary(*left)),
            }
        }
        // Few are wanted, and the standard sort would cost the first download several kilobytes.
        let mut listed: Vec<Summary> = Vec::new();
        for summary in all.into_iter().filter(is_wanted) {
            listed.insert(listed.partition_point(|other| other.last_played > summary.last_played), summary);
        }
        listed
    }

    /// So that a lost connection is not taken for a lost game.
    async fn live_store(&self) -> Option<Store> {
        if self.store()?.current().await.is_err() {
            self.connect().await;
        }
        self.store()
    }

    fn store(&self) -> Option<Store> {
        self.store.borrow().clone()
    }
}

pub fn key(game: &Game) -> f64 {
    game.setup().id.as_number()
}
