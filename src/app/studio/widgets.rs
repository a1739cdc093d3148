//! Controls that several screens share.

use js_sys::Promise;
use leptos::prelude::*;
use nonet_engine::Variant;
use nonet_engine::words::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::app::App;
use crate::screen::button::Button;
use crate::screen::parts::{group, heading, landmark, live, span};
use crate::screen::words::variant_name;

#[wasm_bindgen]
extern "C" {
    /// Absent where the page is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// A row of buttons, of which one is chosen.
pub fn one_of<T: Clone + PartialEq + Send + Sync + 'static>(
    app: App,
    title: &'static str,
    choices: Vec<(T, Message)>,
    chosen: RwSignal<T>,
) -> AnyView {
    let (values, labels): (Vec<T>, _) = choices.into_iter().unzip();
    let values = StoredValue::new(values);
    let is_on = move |index: usize| values.read_value()[index] == *chosen.read();
    switches(
        app,
        title.into(),
        labels,
        Callback::new(is_on),
        Callback::new(move |index: usize| chosen.set(values.read_value()[index].clone())),
    )
}

pub fn variants(app: App, chosen: RwSignal<Variant>) -> AnyView {
    group(
        "variants",
        vec![one_of(
            app,
            "variant",
            Variant::ALL.map(|variant| (variant, variant_name(variant))).into(),
            chosen,
        )],
    )
}

/// A row of buttons that are each on or off, told apart by their places.
pub fn switches(
    app: App,
    title: Message,
    labels: Vec<Message>,
    is_on: Callback<usize, bool>,
    press: Callback<usize>,
) -> AnyView {
    let name = app.text(title);
    let title = heading(name.clone());
    let buttons = live(move || {
        let button = |(index, label): (usize, &Message)| {
            Button::text("segment", label.clone(), move |_| press.run(index))
                .pressed(is_on.run(index))
                .view(app)
        };
        landmark("segments", "group", Some(name.clone()), labels.iter().enumerate().map(button).collect())
    });
    group("setting", vec![title, buttons])
}

/// Text to take away, under its name, and a button with this label that copies it.
pub fn copyable(
    app: App,
    [name, label]: [&'static str; 2],
    rows: usize,
    text: Signal<String>,
    others: Vec<AnyView>,
) -> AnyView {
    let outcome = RwSignal::new(None);
    let copy = move |app: App| {
        let (text, write) = (text.get_untracked(), write_text(&text.get_untracked()));
        app.spawn(async move |_| {
            let is_copied = match write {
                Ok(write) => JsFuture::from(write).await.is_ok(),
                Err(_) => false,
            };
            outcome.try_set(Some((text, if is_copied { "copy-done" } else { "copy-failed" })));
        });
    };
    let said = move || match &*outcome.read() {
        Some((copied, id)) if *copied == text.get() => span("quiet", app.text(*id)),
        _ => span("quiet", String::new()),
    };
    let field = view! { <textarea readonly rows=rows.to_string() aria-label=app.text(name) prop:value=move || text.get()></textarea> };
    let buttons = [Button::text("primary", label, copy).view(app)].into_iter().chain(others).collect();
    group(
        "stack",
        vec![field.into_any(), group("actions", buttons), landmark("", "status", None, vec![live(said)])],
    )
}

/// Moves `value` from 0 to `last`. `spoken` says the value in words.
pub fn slider(
    app: App,
    name: &'static str,
    value: RwSignal<usize>,
    last: Signal<usize>,
    spoken: Signal<String>,
) -> AnyView {
    let on_input = move |event| event_target_value(&event).parse().into_iter().for_each(|to| value.set(to));
    // The value is set again when the range grows, since the browser cuts it to the range.
    let shown = move || value.get().min(last.get()).to_string();
    view! { <input type="range" min="0" max=move || last.get().to_string() aria-label=app.text(name) aria-valuetext=spoken prop:value=shown on:input=on_input /> }
        .into_any()
}
