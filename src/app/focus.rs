//! Keeps the keyboard's focus inside the app as controls come and go, since keys are heard only there.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_engine::Cell;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Document, FocusOptions, HtmlElement};

#[derive(Clone, Copy)]
pub struct Focus {
    pub root: NodeRef<Div>,
    /// The control that opened the sheet on show.
    opener: StoredValue<Option<HtmlElement>, LocalStorage>,
}

impl Focus {
    pub fn new() -> Self {
        Self { root: NodeRef::new(), opener: StoredValue::new_local(None) }
    }

    pub fn take(self) {
        self.root().iter().for_each(focus);
    }

    /// Call after a change of state, which Leptos draws before the task below runs. Focus that is elsewhere on
    /// the page stays there.
    pub fn keep(self, to_board: bool, cursor: Option<Cell>) {
        if let Some(root) = self.root().filter(|root| focused_in(root).is_some()) {
            // A part that another part tells to redraw does so one round of tasks later.
            spawn_local(async move { spawn_local(async move { self.settle(&root, to_board, cursor) }) });
        }
    }

    pub fn root(self) -> Option<HtmlElement> {
        Some(self.root.try_get_untracked()??.into())
    }

    fn settle(self, root: &HtmlElement, to_board: bool, cursor: Option<Cell>) {
        let Some(mut opener) = self.opener.try_write_value() else { return };
        let focused = focused_in(root);
        let cursor = || find(root, &["[data-cell='", &cursor?.index().to_string(), "']"].concat());
        let target = if let Some(sheet) = find(root, ".sheet") {
            if focused_in(&sheet).is_some() {
                return;
            }
            *opener = opener.take().or(focused);
            find(&sheet, ".current").or(Some(sheet))
        } else {
            match opener.take().or(focused).filter(|element| element.offset_parent().is_some()) {
                Some(element) if to_board || element.has_attribute("data-cell") => cursor().or(Some(element)),
                Some(element) => Some(element),
                None => find(root, ".studio").or_else(|| find(root, ".primary")).or_else(cursor),
            }
        };
        // Focusing a cell selects it, which comes back here.
        drop(opener);
        focus(target.as_ref().unwrap_or(root));
    }
}

fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

pub fn find(within: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    Some(within.query_selector(selector).ok()??.unchecked_into())
}

pub fn focused_in(within: &HtmlElement) -> Option<HtmlElement> {
    // A shadow root has the same `activeElement` as a document.
    let focused = within.get_root_node().unchecked_into::<Document>().active_element()?;
    within.contains(Some(&focused)).then(|| focused.unchecked_into())
}
