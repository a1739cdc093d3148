use leptos::prelude::*;
use nonet_engine::Level;
use nonet_engine::words::Message;
use nonet_game::Status;

use crate::app::App;
use crate::screen::button::Button;
use crate::screen::parts::{from_play, group, span};
use crate::screen::words::{level_name, prose};

pub fn levels(app: App) -> AnyView {
    app.restock_soon();
    from_play(app, |app, play| {
        let choice = |level: Level| {
            let class = if play.game().setup().level == Some(level) { "choice current" } else { "choice" };
            let about = Message::new(["level-", level.id(), "-about"].concat());
            Button::text(class, level_name(level), move |app: App| app.new_game(level))
                .with(span("quiet", app.text(about)))
                .busy(app.overlay.read().generating == Some(level))
                .view(app)
        };
        let mut choices = Vec::from(Level::ALL.map(choice));
        choices.extend(
            (play.game().status() == Status::Playing).then(|| prose(app, &["new-game-keeps".into()])),
        );
        group("choices", choices)
    })
}
