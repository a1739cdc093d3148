//! All of a player's games: in the store, and in memory too in case the store fails.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use gloo_events::EventListener;
use js_sys::Promise;
use nonet_game::backup::Stored;
use nonet_game::save::{self, Records, Run, Unreadable};
use nonet_game::{Game, GameId, Summary};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{BroadcastChannel, MessageEvent};

use crate::adapters::{Store, calendar_now, entropy};

pub struct Library {
    name: String,
    store: RefCell<Option<Store>>,
    /// Tells other tabs the id of each game written.
    channel: Option<BroadcastChannel>,
    /// The games that the player has left since the page loaded, and when.
    set_aside: RefCell<Vec<(Game, u64)>>,
    /// Whether the store may lack some of a log, of the game on screen or of one set aside.
    is_behind: Cell<bool>,
    /// Whether the last save failed at its second try too.
    pub is_failing: Cell<bool>,
}

#[derive(Default)]
pub struct Listing {
    /// The last played first.
    pub games: Vec<Summary>,
    pub unreadable: usize,
}

impl Library {
    pub fn new(name: String) -> Self {
        Self {
            channel: BroadcastChannel::new(&name).ok(),
            name,
            store: None.into(),
            set_aside: Vec::new().into(),
            is_behind: false.into(),
            is_failing: false.into(),
        }
    }

    pub async fn ensure_connected(&self) {
        if self.store().is_none() {
            self.connect().await;
        }
    }

    /// Also recovers from a lost connection, which Safari causes when a page sits in the background.
    pub async fn connect(&self) {
        self.store.replace(Store::open(&self.name).await.ok()).iter().for_each(Store::close);
    }

    /// Calls `changed` with the id of each game that another tab writes.
    pub fn watch(&self, changed: impl Fn(GameId) + 'static) -> Option<EventListener> {
        Some(EventListener::new(self.channel.as_ref()?, "message", move |event| {
            let number = event.unchecked_ref::<MessageEvent>().data().as_f64();
            number.map(GameId::from_number).into_iter().for_each(&changed);
        }))
    }

    /// Starts writing at once. Pass the result to [`Self::confirm`]. A write with no new moves, as when a game is
    /// opened or its page hidden, marks the game as the one to reopen.
    pub fn write(&self, game: &Game, runs: Vec<Run>) -> Option<Promise> {
        let (store, is_behind) = (self.store()?, self.is_behind.take());
        let current = (is_behind || runs.is_empty()).then_some(game.setup().id);
        let records =
            if is_behind { self.in_memory(game) } else { vec![Records::new(game, calendar_now(), runs)] };
        store.write(&records, current).ok()
    }

    /// Whether a write succeeded. After one that did not, the next one carries every log in full.
    pub async fn confirm(&self, id: GameId, write: Option<Promise>) -> bool {
        let succeeded = match write {
            Some(write) => JsFuture::from(write).await.is_ok(),
            None => false,
        };
        if succeeded {
            self.announce(id)
        } else {
            self.is_behind.set(true)
        }
        succeeded
    }

    /// Stores games from a backup, or keeps them in memory until the store takes them.
    pub async fn take_in(&self, games: Vec<Game>, records: &[Records]) -> bool {
        let write = self.store().and_then(|store| store.write(records, None).ok());
        let Some(first) = records.first() else { return true };
        if self.confirm(first.id, write).await {
            records.iter().skip(1).for_each(|written| self.announce(written.id));
            return true;
        }
        for (game, records) in games.into_iter().zip(records) {
            self.set_aside(
                game,
                save::read_summary(&records.summary).map_or(0, |summary| summary.last_played),
            );
        }
        false
    }

    pub fn set_aside(&self, game: Game, when: u64) {
        let mut games = self.set_aside.borrow_mut();
        games.retain(|(other, _)| other.setup().id != game.setup().id);
        games.push((game, when));
    }

    /// The game that was played last.
    pub async fn current(&self) -> Option<GameId> {
        self.store()?.current().await.ok()?
    }

    pub async fn load(&self, id: GameId) -> Result<Game, Unreadable> {
        if let Some(mut game) = self.kept(id) {
            game.merge(save::read_entries(&game, &self.log(id).await)?);
            return Ok(game);
        }
        let store = self.live_store().await.ok_or(Unreadable::Damaged)?;
        match (store.summaries(Some(id..=id)).await.as_deref(), store.log(id).await) {
            (Ok([summary]), Ok(log)) => save::read_game(summary, &log),
            _ => Err(Unreadable::Damaged),
        }
    }

    /// The copy in memory of a game that was left.
    pub fn kept(&self, id: GameId) -> Option<Game> {
        self.set_aside.borrow().iter().find(|(game, _)| game.setup().id == id).map(|kept| kept.0.clone())
    }

    /// The stored records of a game's log, as far as the store can be read.
    pub async fn log(&self, id: GameId) -> Vec<Vec<u8>> {
        let Some(store) = self.live_store().await else { return Vec::new() };
        store.log(id).await.unwrap_or_default()
    }

    /// The stored games with these ids, or all of them, and those in memory.
    pub async fn list(&self, ids: Option<RangeInclusive<GameId>>, on_screen: Option<Summary>) -> Listing {
        let records = match self.live_store().await {
            Some(store) => store.summaries(ids).await.unwrap_or_default(),
            None => Vec::new(),
        };
        let mut games: Vec<Summary> =
            records.iter().filter_map(|record| save::read_summary(record).ok()).collect();
        let unreadable = records.len() - games.len();
        games.extend(self.set_aside.borrow().iter().map(|(game, left)| game.summary(*left)).chain(on_screen));
        let mut order: Vec<(u64, usize)> = games.iter().map(|game| game.last_played).zip(0..).collect();
        order.sort_unstable();
        let mut seen = BTreeMap::new();
        let latest = order.into_iter().rev().map(|(_, index)| &games[index]);
        Listing {
            games: latest.filter(|game| seen.insert(game.setup.id, ()).is_none()).cloned().collect(),
            unreadable,
        }
    }

    /// Every game's records, and whether the store's could be read.
    pub async fn everything(&self, on_screen: &Game) -> (BTreeMap<GameId, Stored>, bool) {
        let stored = match self.live_store().await {
            Some(store) => store.everything().await.ok(),
            None => None,
        };
        let is_whole = stored.is_some();
        let mut games = stored.unwrap_or_default();
        if !is_whole || self.is_behind.get() || self.is_failing.get() {
            self.in_memory(on_screen)
                .iter()
                .for_each(|records| games.entry(records.id).or_default().add(records));
        }
        (games, is_whole)
    }

    fn in_memory(&self, on_screen: &Game) -> Vec<Records> {
        let whole = |game: &Game, when| Records::new(game, when, save::runs(game.log(), entropy() as u32));
        let mut records: Vec<_> =
            self.set_aside.borrow().iter().map(|(game, left)| whole(game, *left)).collect();
        records.push(whole(on_screen, calendar_now()));
        records
    }

    fn announce(&self, id: GameId) {
        self.channel.iter().for_each(|channel| _ = channel.post_message(&id.as_number().into()));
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

impl Drop for Library {
    fn drop(&mut self) {
        self.store.take().iter().for_each(Store::close);
        self.channel.iter().for_each(BroadcastChannel::close);
    }
}
