//! The language in use: the page's messages from the start, and the hints' once they have loaded.

use std::cell::{Cell, Ref, RefCell};

use js_sys::{Function, Promise};
use nonet_engine::words::Catalogue;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub struct Wording {
    catalogue: RefCell<Catalogue>,
    fetch_hints: Function,
    has_hints: Cell<bool>,
}

impl Wording {
    pub fn new(page: &str, fetch_hints: Function) -> Self {
        Self { catalogue: Catalogue::parse(page).into(), fetch_hints, has_hints: false.into() }
    }

    pub fn catalogue(&self) -> Ref<'_, Catalogue> {
        self.catalogue.borrow()
    }

    /// Whether the hints' messages are there. After a failure, the next call tries again.
    pub async fn load_hints(&self) -> bool {
        if !self.has_hints.get()
            && let Ok(fetching) = self.fetch_hints.call0(&JsValue::NULL)
            && let Ok(source) = JsFuture::from(fetching.unchecked_into::<Promise>()).await
            && !self.has_hints.replace(true)
        {
            self.catalogue.borrow_mut().add(&source.as_string().unwrap_or_default());
        }
        self.has_hints.get()
    }
}
