use leptos::prelude::window;
use wasm_bindgen::prelude::*;

/// The regions whose paper is US Letter, by Unicode's CLDR.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type Locale;

    #[wasm_bindgen(catch, constructor)]
    fn new(tag: &str) -> Result<Locale, JsValue>;

    /// Adds the likeliest region to a tag that has none.
    #[wasm_bindgen(method)]
    fn maximize(locale: &Locale) -> Locale;

    #[wasm_bindgen(method, getter)]
    fn region(locale: &Locale) -> Option<String>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub fn of_region() -> Self {
        let region = || Locale::new(&window().navigator().language()?).ok()?.maximize().region();
        if region().is_some_and(|region| LETTER_REGIONS.contains(&&*region)) {
            Self::Letter
        } else {
            Self::A4
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}
