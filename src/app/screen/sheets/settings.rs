use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::Setting;

use crate::adapters::assets;
use crate::app::App;
use crate::preferences::LANGUAGE;
use crate::screen::button::Button;
use crate::screen::parts::{group, landmark, span, subheading};
use crate::screen::words::language_names;

/// It has no live part of its own, so that a change of language leaves the focus where it is.
pub fn settings(app: App) -> AnyView {
    let mut rows = Vec::new();
    for setting in Setting::ALL {
        let chosen = app.settings.get().get(setting);
        let words = |choice: &str| Message::new(["setting-", setting.id(), "-", choice].concat());
        let choices = setting.choices().iter().map(|&choice| (choice.into(), words(choice))).collect();
        rows.push(row(app, setting.id(), choices, chosen));
        rows.extend(
            (setting == Setting::Input)
                .then(|| span("quiet about", app.text(words(&[chosen, "-about"].concat())))),
        );
    }
    let mut languages = vec![(String::new(), "setting-language-browser".into())];
    languages.extend(language_names());
    let wanted = app.wording.read().wanted.clone().or_else(|| app.services().shelf.get(LANGUAGE));
    let chosen = wanted.filter(|wanted| !wanted.is_empty()).map(|wanted| assets::language(&wanted));
    rows.push(row(app, LANGUAGE, languages, &chosen.unwrap_or_default()));
    group("choices settings", rows)
}

fn row(app: App, name: &'static str, choices: Vec<(String, Message)>, chosen: &str) -> AnyView {
    let title = app.text(Message::new(["setting-", name].concat()));
    let class = if choices.len() > 2 { "setting" } else { "setting short" };
    let button = |(choice, words): (String, Message)| {
        let is_chosen = choice == chosen;
        Button::text("segment", words, move |app: App| app.choose(name, &choice)).pressed(is_chosen).view(app)
    };
    let buttons = choices.into_iter().map(button).collect();
    group(class, vec![subheading(title.clone()), landmark("segments", "group", Some(title), buttons)])
}
