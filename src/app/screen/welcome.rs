use leptos::prelude::*;
use nonet_game::Status;

use super::button::Button;
use super::icon::Icon;
use super::parts::{live, shown_if};
use crate::app::App;
use crate::later::follow;

/// The name under which it is stored that the player has been here before.
const WELCOMED: &str = "welcomed";

/// Offers the introduction in the bar, through the visit in which the player makes their first move.
pub fn welcome(app: App) -> AnyView {
    let is_offered = RwSignal::new(app.is_alone && app.services().shelf.get(WELCOMED).is_none());
    let has_played =
        move || app.play.read().as_ref().is_some_and(|play| play.game().status() != Status::Fresh);
    follow(
        move || has_played() || !is_offered.get(),
        move |is_done| _ = is_done.then(|| app.services().shelf.put(WELCOMED, "yes")),
    );
    let accept = move |app: App| {
        is_offered.set(false);
        app.go("learn/intro");
    };
    live(move || {
        shown_if(is_offered.get(), || {
            Button::text("welcome", "intro", accept).with_icon(Icon::LEARN).view(app)
        })
    })
}
