use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_engine::{Digit, DigitSet};
use nonet_game::{Command, Intent, Key, Pen, Play, colour_name};

use super::button::Button;
use super::cell::hue;
use super::icon::Icon;
use super::parts::{group, group_by, keyed, span};
use crate::app::App;

#[component]
pub fn Tools(app: App) -> impl IntoView {
    let shown = |play: &Play| {
        let offers = [Intent::Undo, Intent::Redo, Intent::TogglePicking].map(|intent| play.offers(intent));
        (offers, play.pen(), play.is_picking(), play.hint().is_waiting(), play.settings())
    };
    keyed(app, shown, |app, play| {
        let tool = |icon, label: &'static str, intent: Intent| {
            let is_basic = matches!(intent, Intent::Undo | Intent::TogglePen(Pen::Note));
            Button::text(if is_basic { "tool basic" } else { "tool" }, label, intent).with_icon(icon)
        };
        let pen = |icon, label, pen| tool(icon, label, Intent::TogglePen(pen)).pressed(play.pen() == pen);
        let mut tools = vec![
            tool(Icon::UNDO, "undo", Intent::Undo),
            tool(Icon::REDO, "redo", Intent::Redo),
            pen(Icon::NOTES, "notes", Pen::Note),
        ];
        // A mode that a shortcut turned on shows its tool, whatever the settings.
        if play.settings().has_all_tools() || matches!(play.pen(), Pen::Corner | Pen::Colour) {
            tools
                .extend([pen(Icon::CORNER, "corner", Pen::Corner), pen(Icon::COLOUR, "colour", Pen::Colour)]);
        }
        if !app.is_alone || play.is_picking() {
            tools.push(tool(Icon::PICK, "pick", Intent::TogglePicking).pressed(play.is_picking()));
        }
        tools.push(
            Button::text("tool accent", "hint", Command::Hint)
                .with_icon(Icon::HINT)
                .busy(play.hint().is_waiting()),
        );
        let class = if tools.len() > 5 { "tools many" } else { "tools" };
        group(class, tools.into_iter().map(|tool| tool.view(app)).collect())
    })
}

#[component]
pub fn Keypad(app: App, digits: DigitSet) -> impl IntoView {
    let class = |_, play: &Play| {
        ["keypad", "keypad noting", "keypad noting cornering", "keypad colouring"][play.writing() as usize]
    };
    let keys = digits.iter().map(Key::Digit).chain([Key::Erase]);
    group_by(app, class, keys.map(|key| view! { <KeyView app key /> }.into_any()).collect())
}

#[component]
fn KeyView(app: App, key: Key) -> impl IntoView {
    let shown = move |play: &Play| {
        let remaining = if let Key::Digit(digit) = key { play.remaining(digit) } else { 0 };
        (remaining, play.writing() == Pen::Colour, play.held() == Some(key), play.is_open())
    };
    keyed(app, shown, move |app, play| {
        let button = match key {
            Key::Digit(digit) => digit_key(play, digit),
            Key::Erase => Button::text("key erase", "erase", Intent::Press(key)).with_icon(Icon::ERASE),
        };
        if play.held() == Some(key) { button.pressed(true) } else { button }.unlabelled().view(app)
    })
}

fn digit_key(play: &Play, digit: Digit) -> Button {
    let (remaining, press) = (play.remaining(digit), Intent::Press(Key::Digit(digit)));
    // The space keeps the digit and its count two words, as they are in the key's name.
    let face = span("face", format!("{} ", digit.to_char()));
    if play.writing() == Pen::Colour {
        let label = Message::new("list-more").with("first", digit).with("second", colour_name(digit));
        return Button::text("key", label, press).with(face).with(span(hue(digit), String::new()));
    }
    let label = Message::new("key").with("digit", digit).with("count", remaining);
    Button::text(if remaining == 0 { "key done" } else { "key" }, label, press)
        .with(face)
        .with(span("remaining", remaining.to_string()))
}
