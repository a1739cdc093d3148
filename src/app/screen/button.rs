use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::{Command, Intent, Play};
use web_sys::File;

use super::icon::Icon;
use super::parts::span;
use crate::app::{App, Sheet};

/// What a button does.
pub trait Press: 'static {
    fn press(&self, app: App);

    fn is_open(&self, _: &Play) -> bool {
        true
    }
}

impl Press for Intent {
    fn press(&self, app: App) {
        app.intend(*self);
    }

    fn is_open(&self, play: &Play) -> bool {
        play.offers(*self)
    }
}

impl Press for Command {
    fn press(&self, app: App) {
        app.command(*self);
    }

    fn is_open(&self, play: &Play) -> bool {
        play.allows(*self)
    }
}

impl Press for Sheet {
    fn press(&self, app: App) {
        app.show(*self);
    }
}

/// Leads to a screen of the studio.
pub struct Go(pub String);

impl Go {
    pub fn to(place: &str) -> Self {
        Self(place.into())
    }
}

impl Press for Go {
    fn press(&self, app: App) {
        app.go(&self.0);
    }
}

impl<F: Fn(App) + 'static> Press for F {
    fn press(&self, app: App) {
        self(app);
    }
}

/// Every button in the app.
pub struct Button {
    class: &'static str,
    action: Box<dyn Press>,
    icon: Option<Icon>,
    label: Message,
    /// Whether the label is written out, or only names the button.
    shows_label: bool,
    extra: Vec<AnyView>,
    is_pressed: Option<bool>,
    is_busy: bool,
}

impl Button {
    pub fn text(class: &'static str, label: impl Into<Message>, action: impl Press) -> Self {
        Self::new(class, label.into(), Box::new(action))
    }

    pub fn icon(icon: Icon, label: impl Into<Message>, action: impl Press) -> Self {
        Self::new("plain", label.into(), Box::new(action)).with_icon(icon).unlabelled()
    }

    fn new(class: &'static str, label: Message, action: Box<dyn Press>) -> Self {
        Self {
            class,
            action,
            icon: None,
            label,
            shows_label: true,
            extra: Vec::new(),
            is_pressed: None,
            is_busy: false,
        }
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn unlabelled(self) -> Self {
        Self { shows_label: false, ..self }
    }

    pub fn with(mut self, extra: AnyView) -> Self {
        self.extra.push(extra);
        self
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn busy(self, is_busy: bool) -> Self {
        Self { is_busy, ..self }
    }

    pub fn view(self, app: App) -> AnyView {
        let Self { class, action, icon, label, shows_label, extra, is_pressed, is_busy } = self;
        let label = app.text(label);
        let name = (!shows_label).then(|| label.clone());
        let mut children = Vec::new();
        children.extend(icon.map(Icon::view));
        children.extend(shows_label.then(|| span("label", label)));
        children.extend(extra);
        // `aria-disabled` and not `disabled`, which would drop the keyboard's focus.
        let is_open = app.peek(|play| action.is_open(play)) != Some(false);
        view! {
            <button
                type="button"
                class=class
                title=name.clone().filter(|_| icon.is_some())
                aria-label=name
                aria-disabled=(!is_open).then_some("true")
                aria-pressed=is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })
                aria-busy=is_busy.then_some("true")
                on:click=move |_| if is_open { action.press(app) }
            >
                {children}
            </button>
        }
        .into_any()
    }
}

/// A button that asks for a file.
pub fn file_chooser(app: App, label: &'static str, chosen: Box<dyn Fn(File)>) -> AnyView {
    let input = NodeRef::<leptos::html::Input>::new();
    let on_change = move |_| {
        let Some(input) = input.get_untracked() else { return };
        input.files().and_then(|files| files.get(0)).into_iter().for_each(&chosen);
        // The same file may be chosen again.
        input.set_value("");
    };
    let button = Button::text("secondary", label, move |_| {
        input.get_untracked().iter().for_each(|input| input.click())
    });
    vec![
        button.view(app),
        view! { <input type="file" hidden node_ref=input on:change=on_change /> }.into_any(),
    ]
    .into_any()
}
