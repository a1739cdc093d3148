//! Saved games in IndexedDB, as bytes. `docs/architecture.md` describes the stores.

use js_sys::{Array, Promise, Uint8Array};
use nonet_game::Stamp;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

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

/// A game's key is its id as a number.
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
    pub fn write(&self, key: f64, summary: &[u8], entries: &[(Stamp, Vec<u8>)]) -> Result<Promise, JsValue> {
        let stores = Array::of3(&GAMES.into(), &LOG.into(), &STATE.into());
        let transaction =
            self.0.transaction_with_str_sequence_and_mode(&stores, IdbTransactionMode::Readwrite)?;
        let key = JsValue::from(key);
        transaction.object_store(GAMES)?.put_with_key(&Uint8Array::from(summary), &key)?;
        transaction.object_store(STATE)?.put_with_key(&key, &CURRENT.into())?;
        let log = transaction.object_store(LOG)?;
        for (stamp, record) in entries {
            let entry_key = Array::of3(&key, &stamp.turn.into(), &stamp.author.into());
            log.put_with_key(&Uint8Array::from(record.as_slice()), &entry_key)?;
        }
        transaction.unchecked_ref::<Committable>().commit()?;
        Ok(Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        }))
    }

    /// The key of the game that was written last.
    pub async fn current(&self) -> Result<Option<f64>, JsValue> {
        Ok(result_of(&self.reader(STATE)?.get(&CURRENT.into())?).await?.as_f64())
    }

    pub async fn summary(&self, key: f64) -> Result<Vec<u8>, JsValue> {
        Ok(bytes(result_of(&self.reader(GAMES)?.get(&key.into())?).await?))
    }

    pub async fn summaries(&self) -> Result<Vec<Vec<u8>>, JsValue> {
        Ok(records(result_of(&self.reader(GAMES)?.get_all()?).await?))
    }

    pub async fn entries(&self, key: f64) -> Result<Vec<Vec<u8>>, JsValue> {
        let range =
            IdbKeyRange::bound(&Array::of1(&key.into()), &Array::of2(&key.into(), &f64::INFINITY.into()))?;
        Ok(records(result_of(&self.reader(LOG)?.get_all_with_key(&range)?).await?))
    }

    pub fn close(&self) {
        self.0.close();
    }

    fn reader(&self, store: &str) -> Result<IdbObjectStore, JsValue> {
        self.0.transaction_with_str(store)?.object_store(store)
    }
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
