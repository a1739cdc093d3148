use leptos::prelude::*;
use nonet_engine::Digit;
use nonet_engine::words::Message;
use nonet_game::{Command, Intent, Key, Pen, Play, colour_name};

use super::button::Button;
use super::cell::hue;
use super::icon::Icon;
use super::parts::{from_play, group, span};
use crate::app::App;

#[component]
pub fn Tools(app: App) -> impl IntoView {
    from_play(app, |app, play| {
        let tool =
            |icon, label: &'static str, intent: Intent| Button::text("tool", label, intent).with_icon(icon);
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
        if !app.owns_page || play.is_picking() {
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
pub fn Keypad(app: App) -> impl IntoView {
    from_play(app, |app, play| {
        let digits = play.game().layout().digits().iter().map(|digit| (Key::Digit(digit), key(play, digit)));
        let erase = Button::text("key erase", "erase", Intent::Press(Key::Erase)).with_icon(Icon::ERASE);
        let draw = |(key, button): (Key, Button)| {
            if play.held() == Some(key) { button.pressed(true) } else { button }.unlabelled().view(app)
        };
        let class = ["keypad", "keypad noting", "keypad noting cornering", "keypad colouring"]
            [play.writing() as usize];
        group(class, digits.chain([(Key::Erase, erase)]).map(draw).collect())
    })
}

fn key(play: &Play, digit: Digit) -> Button {
    let (remaining, press) = (play.remaining(digit), Intent::Press(Key::Digit(digit)));
    let face = span("face", digit.to_char().into());
    if play.writing() == Pen::Colour {
        let label = Message::new("list-more").with("first", digit).with("second", colour_name(digit));
        return Button::text("key", label, press).with(face).with(span(hue(digit), String::new()));
    }
    let label = Message::new("key").with("digit", digit).with("count", remaining);
    Button::text(if remaining == 0 { "key done" } else { "key" }, label, press)
        .with(face)
        .with(span("remaining", remaining.to_string()))
}
