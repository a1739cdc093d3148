use leptos::prelude::*;
use nonet_engine::DigitSet;
use nonet_engine::words::Message;
use nonet_game::Play;

use super::parts::{nothing, span};
use crate::app::App;

/// The ways to fill the selected cell's cage, in a line above the tools.
pub fn line(app: App, play: &Play) -> AnyView {
    let Some((cage, ways)) = play.cage_combinations() else { return nothing() };
    // A large cage has many ways, which fit only without their signs.
    let joint = if cage.cells.len() <= 3 { "+" } else { "" };
    let way = |digits: &DigitSet| {
        span("way", Vec::from_iter(digits.iter().map(|digit| digit.to_char().to_string())).join(joint))
    };
    let name = Message::new(if ways.is_empty() { "cage-impossible" } else { "cage-ways" })
        .with("sum", usize::from(cage.sum));
    let parts: Vec<_> = [span("quiet", app.text(name))].into_iter().chain(ways.iter().map(way)).collect();
    // It takes the focus, so that the keyboard can scroll a long list.
    view! { <div class="combinations" role="group" tabindex="0" aria-label=app.text("cage-combinations")>{parts}</div> }.into_any()
}
