//! The app as a whole page. `later/address.rs` keeps the page's address in step with it.

use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::adapters::report_panics;
use crate::app::App;
use crate::opening::{FIRST_KIND, Opening};
use crate::preferences::Wording;
use crate::{Host, mount};

pub fn start(root: HtmlElement, language: String, catalogue: &str) {
    report_panics();
    let wording = Wording::new(language, catalogue);
    let host = Host { wording, storage_key: "nonet".into(), engine: Default::default(), owns_page: true };
    let start = |app: App| {
        let has_link = window().location().hash().is_ok_and(|hash| !hash.is_empty());
        app.open(if has_link { Opening::Address } else { Opening::Last(FIRST_KIND) });
    };
    mount(root, host, Box::new(start)).forget();
}

/// Called when the first game is on screen.
pub(crate) fn take_over(app: App) {
    document().get_element_by_id("placeholder").iter().for_each(|empty| empty.remove());
    if app.is_alone {
        app.focus.take();
    }
}
