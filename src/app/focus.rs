//! Keeps the keyboard's focus inside the app as controls come and go, since keys are heard only there.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Document, FocusOptions, HtmlElement};

const SELECTED_CELL: &str = "[aria-selected=true]";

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
    pub fn keep(self, to_board: bool) {
        if let Some(root) = self.root().filter(|root| focused_in(root).is_some()) {
            wasm_bindgen_futures::spawn_local(async move { self.settle(&root, to_board) });
        }
    }

    fn root(self) -> Option<HtmlElement> {
        Some(self.root.try_get_untracked()??.into())
    }

    fn settle(self, root: &HtmlElement, to_board: bool) {
        let Some(mut opener) = self.opener.try_write_value() else { return };
        let focused = focused_in(root);
        let target = if let Some(sheet) = find(root, ".sheet") {
            if focused_in(&sheet).is_some() {
                return;
            }
            *opener = opener.take().or(focused);
            find(&sheet, ".current")
                .or_else(|| find(&sheet, ".choices button"))
                .or_else(|| find(&sheet, "button"))
        } else {
            match opener.take().or(focused).filter(|element| element.offset_parent().is_some()) {
                Some(element) if to_board || element.has_attribute("data-cell") => {
                    find(root, SELECTED_CELL).or(Some(element))
                }
                Some(element) => Some(element),
                None => find(root, ".primary").or_else(|| find(root, SELECTED_CELL)),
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

fn find(within: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    Some(within.query_selector(selector).ok()??.unchecked_into())
}

fn focused_in(within: &HtmlElement) -> Option<HtmlElement> {
    // A shadow root has the same `activeElement` as a document.
    let focused = within.get_root_node().unchecked_into::<Document>().active_element()?;
    within.contains(Some(&focused)).then(|| focused.unchecked_into())
}
