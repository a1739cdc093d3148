use std::time::Duration;

use leptos::prelude::*;
use nonet_game::{Intent, Play};

use super::button::Button;
use super::icon::Icon;
use super::words::{duration, level_name};
use super::{from_play, group, live};
use crate::adapters::steady_now;
use crate::app::{Action, App, Sheet};

/// Often enough that the seconds seem to tick evenly.
const TIMER_POLL: Duration = Duration::from_millis(200);

#[component]
pub fn Bar(app: App) -> impl IntoView {
    let poll = Trigger::new();
    if let Ok(interval) = set_interval_with_handle(move || poll.notify(), TIMER_POLL) {
        on_cleanup(move || interval.clear());
    }
    let timer = live(move || {
        poll.track();
        let time = duration(app.play.read().as_ref().map_or(0, |play| play.millis(steady_now())));
        view! { <span class="timer" role="timer" aria-label=app.text("timer")>{time}</span> }.into_any()
    });
    view! {
        <header class="bar">
            {from_play(app, level)}
            {timer}
            {from_play(app, buttons)}
        </header>
    }
}

/// The button's target stretches over the level's name.
fn level(app: App, play: &Play) -> AnyView {
    let name = view! { <h1>{app.text(level_name(play.game().setup().level))}</h1> }.into_any();
    group("level", vec![name, Button::icon(Icon::Down, "new-game", Action::Show(Sheet::NewGame)).view(app)])
}

fn buttons(app: App, play: &Play) -> AnyView {
    let (icon, label) = if play.is_paused() { (Icon::Resume, "resume") } else { (Icon::Pause, "pause") };
    let pause = Button::icon(icon, label, Action::Play(Intent::TogglePause));
    let menu = Button::icon(Icon::Menu, "menu", Action::Show(Sheet::Menu));
    group("row", vec![pause.view(app), menu.view(app)])
}
