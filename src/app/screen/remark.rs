use leptos::prelude::*;
use nonet_game::{Checking, Command, Intent, Play, Remark};

use super::button::Button;
use super::icon::Icon;
use super::parts::{group, nothing};
use super::words::prose;
use crate::app::App;

pub fn strip(app: App, play: &Play) -> AnyView {
    let Some(remark) = play.remark() else { return nothing() };
    let action = match remark {
        Remark::Checked { wrong: 0 } => None,
        Remark::Full if play.settings().checking() != Checking::Solution => Some(("check", Command::Check)),
        Remark::Full | Remark::Checked { .. } => Some(("remark-rewind", Command::Rewind)),
    };
    let action = action.map(|(label, command)| Button::text("primary", label, command).view(app));
    let close = Button::icon(Icon::CLOSE, "notice-close", Intent::Dismiss).view(app);
    group(
        "remark strip",
        vec![prose(app, &[remark.message()]), group("actions", action.into_iter().collect()), close],
    )
}
