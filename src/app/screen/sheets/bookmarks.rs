use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::Command;

use super::menu::Closing;
use super::thumbnail::thumbnail;
use crate::app::App;
use crate::screen::button::Button;
use crate::screen::icon::Icon;
use crate::screen::parts::{from_play, group, span};
use crate::screen::words::{duration, empty_cells, prose};

pub fn bookmarks(app: App) -> AnyView {
    from_play(app, |app, play| {
        let game = play.game();
        let mut rows = vec![
            prose(app, &["bookmarks-about".into()]),
            Button::text("primary", "bookmark-add", Command::Bookmark).with_icon(Icon::BOOKMARK).view(app),
        ];
        for bookmark in game.bookmarks().into_iter().rev() {
            let grid = game.board_at(bookmark.stamp).grid(game.layout());
            let time = duration(bookmark.millis.checked_sub(game.restarted_at()).unwrap_or(bookmark.millis));
            let words = |id| Message::new(id).with("time", time.clone());
            let go_back = Button::text(
                "choice pictured",
                words("bookmark-return"),
                Closing(Command::Return(Some(bookmark.stamp))),
            )
            .with(span("quiet", app.text(Message::new("cells-left").with("count", empty_cells(&grid)))))
            .with(thumbnail(game.layout(), game.givens(), &grid));
            let remove = Button::icon(Icon::CLOSE, words("bookmark-remove"), Command::Unmark(bookmark.stamp));
            rows.push(group("bookmark", vec![go_back.view(app), remove.view(app)]));
        }
        group("choices", rows)
    })
}
