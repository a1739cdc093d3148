use leptos::prelude::*;
use nonet_engine::Variant;
use nonet_engine::words::Message;
use nonet_game::{Kind, Status};

use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::parts::{group, landmark, live, span};
use crate::screen::words::{level_name, prose, variant_name};

pub fn levels(app: App) -> AnyView {
    let (current, status) = app.peek(|play| (play.game().setup().kind(), play.game().status())).unzip();
    let chosen = RwSignal::new(app.peek(|play| play.game().setup().variant()).unwrap_or(Variant::Classic));
    follow(move || chosen.get(), move |variant| app.restock_soon(variant));
    live(move || {
        let tab = |variant| {
            Button::text("segment", variant_name(variant), move |_| chosen.set(variant))
                .pressed(chosen.get() == variant)
                .view(app)
        };
        let choice = |kind: Kind| {
            let class = if current.flatten() == Some(kind) { "choice current" } else { "choice" };
            let prefix = if kind.variant == Variant::Killer { "killer-" } else { "level-" };
            Button::text(class, level_name(kind.level), move |app: App| app.new_game(kind))
                .with(span("quiet", app.text(Message::new([prefix, kind.level.id(), "-about"].concat()))))
                .busy(app.overlay.read().generating == Some(kind))
                .view(app)
        };
        let mut rows = vec![landmark(
            "segments variants",
            "group",
            Some(app.text("variant")),
            Variant::ALL.map(tab).into(),
        )];
        let rule = (chosen.get() != Variant::Classic)
            .then(|| Message::new(["variant-", chosen.get().id(), "-about"].concat()));
        rows.extend(rule.map(|rule| prose(app, &[rule])));
        rows.extend(Kind::all_of(chosen.get()).map(choice));
        rows.extend((status == Some(Status::Playing)).then(|| prose(app, &["new-game-keeps".into()])));
        group("choices levels", rows)
    })
}
