use web_sys::Storage;

/// Named settings in `localStorage`. Where that is blocked or full, a choice lasts as long as the page.
pub struct Shelf {
    prefix: String,
    storage: Option<Storage>,
}

impl Shelf {
    pub fn new(storage_key: &str) -> Self {
        Self {
            prefix: [storage_key, "."].concat(),
            storage: leptos::prelude::window().local_storage().ok().flatten(),
        }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&[&self.prefix, name].concat()).ok()?
    }

    pub fn put(&self, name: &str, value: &str) {
        self.storage.iter().for_each(|storage| _ = storage.set_item(&[&self.prefix, name].concat(), value));
    }

    /// The setting that a key of `localStorage` holds, if it is one of this shelf's.
    pub fn name_of<'a>(&self, key: &'a str) -> Option<&'a str> {
        key.strip_prefix(&self.prefix)
    }
}
