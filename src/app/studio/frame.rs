//! What every screen of the studio has around it.

use leptos::prelude::*;
use nonet_engine::words::Message;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::app::App;
use crate::focus::find;
use crate::screen::button::Button;
use crate::screen::icon::Icon;
use crate::screen::parts::{group, title};

pub struct Screen {
    title: Message,
    class: &'static str,
    body: Vec<AnyView>,
    parent: Option<String>,
}

impl Screen {
    pub fn new(title: impl Into<Message>, body: Vec<AnyView>) -> Self {
        Self { title: title.into(), class: "body", body, parent: None }
    }

    /// A picture, with the rest below it, or beside it where there is room.
    pub fn paired(title: impl Into<Message>, picture: AnyView, rest: Vec<AnyView>) -> Self {
        Self::new(title, vec![picture, group("stack", rest)]).in_two_columns()
    }

    /// For a body that will come to be a picture and the rest.
    pub fn in_two_columns(self) -> Self {
        Self { class: "body paired", ..self }
    }

    /// Puts words above all else.
    pub fn led_by(mut self, words: AnyView) -> Self {
        self.body.insert(0, words);
        self
    }

    /// Adds a button that leads back to this place.
    pub fn under(self, parent: &str) -> Self {
        Self { parent: Some(parent.into()), ..self }
    }

    pub fn view(self, app: App) -> AnyView {
        let name = app.text(self.title);
        if app.is_alone {
            let page_title = document().title();
            document().set_title(&[&name, " – Nonet"].concat());
            on_cleanup(move || document().set_title(&page_title));
        }
        spawn_local(async move {
            let screen = app.focus.root().and_then(|root| find(&root, ".studio"));
            screen.filter(|_| !app.owns_page || app.is_alone).iter().for_each(|screen| _ = screen.focus());
        });
        let back = self
            .parent
            .map(|parent| Button::icon(Icon::BACK, "place-back", move |app: App| app.go(&parent)).view(app));
        let top = vec![
            title(app, name.clone()),
            Button::icon(Icon::CLOSE, "place-close", App::show_game).view(app),
        ];
        // The body takes the focus, so that the keyboard can scroll it.
        let body = view! { <div class=self.class role="group" tabindex="0" aria-label=name.clone()>{self.body}</div> };
        view! { <div class="studio" role="region" tabindex="-1" aria-label=name>{vec![group("top", back.into_iter().chain(top).collect()), body.into_any()]}</div> }
            .into_any()
    }
}

/// Scrolls a part of the screen into view, once it has been drawn.
pub fn reveal(app: App, selector: &'static str) {
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        let part = app.focus.root().and_then(|root| find(&root, selector));
        part.iter().for_each(|part| part.scroll_into_view_with_scroll_into_view_options(&options));
    });
}

/// Takes the focus back if it fell to the page when a control went, since keys are heard only in the app.
pub fn recover_focus(app: App) {
    request_animation_frame(move || {
        if app.is_alone && document().active_element() == document().body().map(Into::into) {
            app.focus
                .root()
                .and_then(|root| find(&root, ".studio"))
                .iter()
                .for_each(|screen| _ = screen.focus());
        }
    });
}
