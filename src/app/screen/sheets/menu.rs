use leptos::prelude::*;
use nonet_game::{Command, Play, Status};

use crate::app::{App, Sheet};
use crate::screen::button::{Button, Go, Press};
use crate::screen::icon::Icon;
use crate::screen::parts::{from_play, group, subheading};

/// A command that closes the sheet, to show what it did.
pub struct Closing(pub Command);

impl Press for Closing {
    fn press(&self, app: App) {
        app.close_sheet();
        self.0.press(app);
    }

    fn is_open(&self, play: &Play) -> bool {
        self.0.is_open(play)
    }
}

pub fn menu(app: App) -> AnyView {
    from_play(app, |app, play| {
        let restart = match play.game().status() {
            Status::Won => item(app, Icon::RESTART, "restart", App::play_again),
            _ => item(app, Icon::RESTART, "restart", Closing(Command::Restart)),
        };
        let mut places = vec![
            item(app, Icon::PLUS, "new-game", Sheet::NewGame),
            item(app, Icon::GAMES, "games", Sheet::Games),
            item(app, Icon::SETTINGS, "settings", Sheet::Settings),
            item(app, Icon::KEYBOARD, "shortcuts", Sheet::Shortcuts),
        ];
        let screens = [
            (Icon::CALENDAR, "daily"),
            (Icon::LEARN, "learn"),
            (Icon::CHART, "stats"),
            (Icon::SOLVER, "solver"),
            (Icon::SHARE, "share"),
            (Icon::PRINT, "print"),
            (Icon::CODE, "embed"),
        ];
        let screens = screens.into_iter().filter(|_| app.owns_page);
        places.splice(2..2, screens.map(|(icon, place)| item(app, icon, place, Go::to(place))));
        let this_game = vec![
            item(app, Icon::FILL, "fill-notes", Closing(Command::FillNotes)),
            item(app, Icon::BOOKMARK, "bookmarks", Sheet::Bookmarks),
            item(app, Icon::CHECK, "check", Closing(Command::Check)),
            item(app, Icon::REWIND, "rewind", Closing(Command::Rewind)),
            item(app, Icon::REVEAL, "reveal-cell", Closing(Command::RevealCell)),
            item(app, Icon::SOLUTION, "show-solution", Closing(Command::ShowSolution)),
            item(app, Icon::LIST, "needs", Sheet::Needs),
            restart,
        ];
        group(
            "choices",
            vec![group("items", places), subheading(app.text("menu-game")), group("items", this_game)],
        )
    })
}

fn item(app: App, icon: Icon, label: &'static str, action: impl Press) -> AnyView {
    Button::text("item", label, action).with_icon(icon).view(app)
}
