//! Saved games in IndexedDB, as bytes. `docs/saves.md` describes the stores.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use js_sys::{Array, Promise, Uint8Array};
use nonet_game::GameId;
use nonet_game::backup::Stored;
use nonet_game::save::Records;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

const GAMES: &str = "games";
const LOG: &str = "log";
const STATE: &str = "state";
const CURRENT: &str = "current";

#[wasm_bindgen]
extern "C" {
    /// web-sys marks `IDBTransaction.commit` as deprecated, though it is standard and current.
    type Committable;

    #[wasm_bindgen(method, catch)]
    fn commit(transaction: &Committable) -> Result<(), JsValue>;
}

#[derive(Clone)]
pub struct Store(IdbDatabase);

impl Store {
    pub async fn open(name: &str) -> Result<Self, JsValue> {
        let factory = leptos::prelude::window().indexed_db()?.ok_or(JsValue::NULL)?;
        let request = factory.open_with_u32(name, 1)?;
        let upgrading = request.clone();
        let _upgrade = gloo_events::EventListener::new(&request, "upgradeneeded", move |_| {
            if let Ok(database) = upgrading.result().map(IdbDatabase::unchecked_from_js) {
                for store in [GAMES, LOG, STATE] {
                    _ = database.create_object_store(store);
                }
            }
        });
        let database: IdbDatabase = result_of(&request).await?.unchecked_into();
        // A later release must not wait for this tab before it can upgrade the database.
        let close: js_sys::Function = js_sys::Reflect::get(&database, &"close".into())?.unchecked_into();
        database.set_onversionchange(Some(close.unchecked_ref()));
        Ok(Self(database))
    }

    /// Commits before it returns, so the write outlives a tab that closes straight after. The promise tells
    /// how it went.
    pub fn write(&self, games: &[Records], current: Option<GameId>) -> Result<Promise, JsValue> {
        let transaction = self.transaction(IdbTransactionMode::Readwrite)?;
        let (summaries, log) = (transaction.object_store(GAMES)?, transaction.object_store(LOG)?);
        for Records { id, summary, runs } in games {
            summaries.put_with_key(&Uint8Array::from(summary.as_slice()), &key(*id))?;
            for run in runs {
                let run_key = Array::of3(&key(*id), &run.key.turn.into(), &run.key.author.into());
                log.put_with_key(&Uint8Array::from(run.record.as_slice()), &run_key)?;
            }
        }
        if let Some(id) = current {
            transaction.object_store(STATE)?.put_with_key(&key(id), &CURRENT.into())?;
        }
        transaction.unchecked_ref::<Committable>().commit()?;
        Ok(Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        }))
    }

    /// The game that was written last.
    pub async fn current(&self) -> Result<Option<GameId>, JsValue> {
        Ok(result_of(&self.reader(STATE)?.get(&CURRENT.into())?).await?.as_f64().map(GameId::from_number))
    }

    pub async fn summaries(&self, ids: Option<RangeInclusive<GameId>>) -> Result<Vec<Vec<u8>>, JsValue> {
        let range = ids.map(|ids| IdbKeyRange::bound(&key(*ids.start()), &key(*ids.end()))).transpose()?;
        Ok(records(result_of(&self.reader(GAMES)?.get_all_with_key(&range.into())?).await?))
    }

    pub async fn log(&self, id: GameId) -> Result<Vec<Vec<u8>>, JsValue> {
        let range = IdbKeyRange::bound(&Array::of1(&key(id)), &Array::of2(&key(id), &f64::INFINITY.into()))?;
        Ok(records(result_of(&self.reader(LOG)?.get_all_with_key(&range)?).await?))
    }

    pub async fn everything(&self) -> Result<BTreeMap<GameId, Stored>, JsValue> {
        // One transaction, so that keys and values agree while another tab writes.
        let transaction = self.transaction(IdbTransactionMode::Readonly)?;
        let (summaries, log) = (transaction.object_store(GAMES)?, transaction.object_store(LOG)?);
        let requests = [summaries.get_all_keys()?, summaries.get_all()?, log.get_all_keys()?, log.get_all()?];
        // Requests finish in order.
        result_of(&requests[3]).await?;
        let [ids, summaries, run_keys, runs] =
            requests.map(|request| request.result().map(Array::unchecked_from_js));
        let id = |key: JsValue| GameId::from_number(key.as_f64().unwrap_or_default());
        let mut games = BTreeMap::<GameId, Stored>::new();
        for (key, summary) in ids?.iter().zip(summaries?.iter()) {
            games.entry(id(key)).or_default().summary = bytes(summary);
        }
        for (key, run) in run_keys?.iter().zip(runs?.iter()) {
            games.entry(id(key.unchecked_into::<Array>().get(0))).or_default().log.push(bytes(run));
        }
        Ok(games)
    }

    pub fn close(&self) {
        self.0.close();
    }

    fn reader(&self, store: &str) -> Result<IdbObjectStore, JsValue> {
        self.transaction(IdbTransactionMode::Readonly)?.object_store(store)
    }

    fn transaction(&self, mode: IdbTransactionMode) -> Result<IdbTransaction, JsValue> {
        self.0.transaction_with_str_sequence_and_mode(
            &Array::of3(&GAMES.into(), &LOG.into(), &STATE.into()),
            mode,
        )
    }
}

fn key(id: GameId) -> JsValue {
    id.as_number().into()
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let settled = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(settled).await?;
    request.result()
}

/// Anything but bytes reads as an empty record, which the reader reports as damaged.
fn bytes(value: JsValue) -> Vec<u8> {
    value.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).unwrap_or_default()
}

fn records(values: JsValue) -> Vec<Vec<u8>> {
    values.unchecked_into::<Array>().iter().map(bytes).collect()
}
