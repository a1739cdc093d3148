use std::time::Duration;

use leptos::prelude::*;
use nonet_game::{Checking, Command, Intent, Play};

use super::button::Button;
use super::icon::Icon;
use super::parts::{from_play, group, landmark, live, shown_if, span};
use super::words::{duration, level_name};
use crate::adapters::steady_now;
use crate::app::{App, Sheet};

/// Often enough that the seconds seem to tick evenly.
const TIMER_POLL: Duration = Duration::from_millis(200);

#[component]
pub fn Bar(app: App) -> impl IntoView {
    let poll = Trigger::new();
    if let Ok(interval) = set_interval_with_handle(move || poll.notify(), TIMER_POLL) {
        on_cleanup(move || interval.clear());
    }
    let timer = live(move || {
        shown_if(app.settings.get().shows_timer(), || {
            poll.track();
            app.play.track();
            let time = duration(app.peek(|play| play.millis(steady_now())).unwrap_or(0));
            landmark("timer", "timer", Some(app.text("timer")), vec![span("", time)])
        })
    });
    group("bar", vec![from_play(app, level), timer, from_play(app, buttons)])
}

/// The button's target stretches over the level's name.
fn level(app: App, play: &Play) -> AnyView {
    let name = view! { <h1>{app.text(level_name(play.game().setup().level))}</h1> }.into_any();
    group("level", vec![name, Button::icon(Icon::DOWN, "new-game", Sheet::NewGame).view(app)])
}

fn buttons(app: App, play: &Play) -> AnyView {
    let (icon, label) = if play.is_paused() { (Icon::RESUME, "resume") } else { (Icon::PAUSE, "pause") };
    let pause = Button::icon(icon, label, Intent::TogglePause);
    let menu = Button::icon(Icon::MENU, "menu", Sheet::Menu);
    let is_unchecked = play.settings().checking() != Checking::Solution;
    let check = shown_if(is_unchecked, || Button::icon(Icon::CHECK, "check", Command::Check).view(app));
    group("row", vec![check, pause.view(app), menu.view(app)])
}
