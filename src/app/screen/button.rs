use leptos::prelude::*;
use nonet_engine::words::Message;

use super::icon::Icon;
use super::span;
use crate::app::{Action, App};

/// Every button in the app.
pub struct Button {
    class: &'static str,
    action: Action,
    icon: Option<Icon>,
    label: Message,
    /// Whether the label is written out, or only names the button.
    shows_label: bool,
    extra: Vec<AnyView>,
    is_pressed: Option<bool>,
    is_busy: bool,
}

impl Button {
    pub fn text(class: &'static str, label: impl Into<Message>, action: Action) -> Self {
        Self::new(class, label.into(), action)
    }

    pub fn icon(icon: Icon, label: &'static str, action: Action) -> Self {
        Self::new("plain", label.into(), action).with_icon(icon).unlabelled()
    }

    fn new(class: &'static str, label: Message, action: Action) -> Self {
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
        let is_open = match action {
            Action::Play(intent) => app.peek(|play| play.offers(intent)) == Some(true),
            _ => true,
        };
        view! {
            <button
                type="button"
                class=class
                title=name.clone().filter(|_| icon.is_some())
                aria-label=name
                aria-disabled=(!is_open).then_some("true")
                aria-pressed=is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })
                aria-busy=is_busy.then_some("true")
                on:click=move |_| if is_open { app.act(action) }
            >
                {children}
            </button>
        }
        .into_any()
    }
}
