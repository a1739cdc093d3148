use leptos::prelude::*;
use nonet_engine::words::Message;

use super::reading;
use crate::app::App;
use crate::screen::parts::{group, span, subheading};

const GESTURES: &[&str] = &["drag", "double", "hold"];
const KEYS: &[&str] = &[
    "move",
    "reach",
    "pick",
    "digit",
    "note",
    "step",
    "erase",
    "pens",
    "fill",
    "undo",
    "hint",
    "inference",
    "check",
    "bookmark",
    "read",
    "cage",
    "pause",
    "close",
];

pub fn shortcuts(app: App) -> AnyView {
    let mut rows = Vec::new();
    for (title, shortcuts) in [("shortcuts-gestures", GESTURES), ("shortcuts-keys", KEYS)] {
        rows.push(subheading(app.text(title)));
        for shortcut in shortcuts {
            let words = |suffix| app.text(Message::new(["shortcut-", shortcut, suffix].concat()));
            let keys = words("-keys").split('|').map(|key| span("cap", key.into())).collect();
            rows.push(group("shortcut", vec![span("", words("")), group("caps", keys)]));
        }
    }
    reading(app.text("shortcuts"), rows)
}
