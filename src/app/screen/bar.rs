use std::time::Duration;

use leptos::prelude::*;
use nonet_game::{Checking, Command, Intent, Play};

use super::button::Button;
use super::icon::Icon;
use super::parts::{group, keyed, landmark, shown_if, span, title};
use super::words::{duration, game_name};
use super::{Part, slot};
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
    let time = move |play: &Play| {
        poll.track();
        play.settings().shows_timer().then(|| play.millis(steady_now()) / 1000)
    };
    let controls = |play: &Play| (play.is_paused(), play.is_open(), play.settings());
    let parts = vec![
        keyed(app, |play| play.game().setup().level, level),
        slot(app, Part::Welcome),
        keyed(app, time, timer),
        keyed(app, controls, buttons),
    ];
    group("bar", parts)
}

fn timer(app: App, play: &Play) -> AnyView {
    shown_if(play.settings().shows_timer(), || {
        landmark(
            "timer",
            "timer",
            Some(app.text("timer")),
            vec![span("", duration(play.millis(steady_now())))],
        )
    })
}

/// The button's target stretches over the level's name.
fn level(app: App, play: &Play) -> AnyView {
    let name = title(app, app.text(game_name(play.game().setup())));
    let class = if play.game().layout().is_classic() { "level" } else { "level varied" };
    group(class, vec![name, Button::icon(Icon::DOWN, "new-game", Sheet::NewGame).view(app)])
}

fn buttons(app: App, play: &Play) -> AnyView {
    let (icon, label) = if play.is_paused() { (Icon::RESUME, "resume") } else { (Icon::PAUSE, "pause") };
    let pause = Button::icon(icon, label, Intent::TogglePause);
    let menu = Button::icon(Icon::MENU, "menu", Sheet::Menu);
    let is_unchecked = play.settings().checking() != Checking::Solution;
    let check = shown_if(is_unchecked, || Button::icon(Icon::CHECK, "check", Command::Check).view(app));
    group("row", vec![check, pause.view(app), menu.view(app)])
}
