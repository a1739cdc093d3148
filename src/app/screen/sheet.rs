use leptos::prelude::*;
use nonet_engine::Level;
use nonet_engine::words::Message;
use nonet_game::{Intent, Play, Profile, Status, Summary};

use super::button::Button;
use super::icon::Icon;
use super::words::{duration, level_name, prose};
use super::{group, heading, nothing, span};
use crate::app::{Action, App, Overlay, Sheet};

/// Covers the app and nothing else, which a modal `<dialog>` could not do on a host's page.
pub fn sheet(app: App) -> AnyView {
    let overlay = app.overlay.read();
    let Some(sheet) = overlay.sheet else { return nothing() };
    let play = app.play.read();
    let Some(play) = play.as_ref() else { return nothing() };
    let (title, body) = match sheet {
        Sheet::Menu => ("menu", menu(app, play)),
        Sheet::NewGame => ("new-game", levels(app, play, &overlay)),
        Sheet::Needs => ("needs", needs(app, overlay.profile.as_ref())),
        Sheet::Games => ("games", games(app, &overlay.other_games)),
    };
    let close = Button::icon(Icon::Close, "sheet-close", Action::CloseSheet).view(app);
    view! {
        <div class="scrim" on:click=move |_| app.act(Action::CloseSheet)></div>
        <div class="sheet" role="dialog" aria-modal="true" aria-label=app.text(title)>
            {vec![group("title", vec![heading(app.text(title)), close]), group("choices", body)]}
        </div>
    }
    .into_any()
}

fn menu(app: App, play: &Play) -> Vec<AnyView> {
    let restart =
        if play.game().status() == Status::Won { Action::PlayAgain } else { Action::Play(Intent::Restart) };
    let items = [
        (Icon::Plus, "new-game", Action::Show(Sheet::NewGame)),
        (Icon::Games, "games", Action::Show(Sheet::Games)),
        (Icon::List, "needs", Action::Show(Sheet::Needs)),
        (Icon::Restart, "restart", restart),
        (Icon::Reveal, "reveal-cell", Action::Play(Intent::RevealCell)),
        (Icon::Solution, "show-solution", Action::Play(Intent::ShowSolution)),
    ];
    items
        .into_iter()
        .map(|(icon, label, action)| Button::text("item", label, action).with_icon(icon).view(app))
        .collect()
}

fn levels(app: App, play: &Play, overlay: &Overlay) -> Vec<AnyView> {
    let mut choices = Vec::new();
    for level in Level::ALL {
        let class = if play.game().setup().level == level { "choice current" } else { "choice" };
        let about = Message::new(["level-", level.id(), "-about"].concat());
        let button = Button::text(class, level_name(level), Action::NewGame(level));
        choices.push(
            button.with(span("quiet", app.text(about))).busy(overlay.generating == Some(level)).view(app),
        );
    }
    if play.game().status() == Status::Playing {
        choices.push(prose(app, &["new-game-keeps".into()]));
    }
    choices
}

fn games(app: App, games: &[Summary]) -> Vec<AnyView> {
    if games.is_empty() {
        return vec![prose(app, &["games-none".into()])];
    }
    let choice = |game: &Summary| {
        let empty = game.grid.digits().len() - game.grid.filled().len();
        let about = Message::new("games-progress").with("count", empty).with("time", duration(game.millis));
        let button = Button::text("choice", level_name(game.setup.level), Action::Resume(game.setup.id));
        button.with(span("quiet", app.text(about))).view(app)
    };
    games.iter().map(choice).collect()
}

fn needs(app: App, profile: Option<&Profile>) -> Vec<AnyView> {
    let Some(profile) = profile else { return vec![prose(app, &["needs-working".into()])] };
    let mut rows = vec![prose(app, &[Message::new("needs-rating").with("rating", profile.rating.clone())])];
    for need in &profile.needs {
        let (level, steps) = (level_name(need.level), Message::new("needs-steps").with("count", need.steps));
        let columns = [("", need.name.clone()), ("quiet", level), ("quiet", steps)];
        rows.push(group(
            "need",
            columns.into_iter().map(|(class, words)| span(class, app.text(words))).collect(),
        ));
    }
    rows
}
