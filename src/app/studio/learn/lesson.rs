use leptos::prelude::*;
use nonet_engine::practice::Order;
use nonet_engine::words::Message;
use nonet_engine::{Cell, Technique};
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Course, Diagram, Feat};

use super::order::order_button;
use super::{achieve, title, to_lesson, to_practice};
use crate::app::App;
use crate::screen::button::Button;
use crate::screen::parts::{group, heading, live, nothing};
use crate::screen::words::prose;
use crate::studio::answer::Answer;
use crate::studio::figure::{figure, layout_of};
use crate::studio::frame::Screen;
use crate::studio::reasoning::Reasoning;

pub fn screen(app: App, technique: Technique) -> Screen {
    achieve(app, Feat::Read(technique));
    let answer = Answer::to(app, move || Some(Job::Example(technique)));
    let example =
        Memo::new(
            move |_| if let Reply::Exercise(example) = answer.latest.get()? { Some(*example) } else { None },
        );
    let reasoning = Reasoning::new(Signal::derive(move || Some(example.get()?.explanation)));
    let board = live(move || {
        let Some(example) = example.get() else { return group("diagram", vec![nothing()]) };
        let layout = layout_of(&example.snapshot);
        let diagram = Signal::derive(move || Diagram::new(example.snapshot.clone(), reasoning.marks()));
        figure(app, layout, diagram, RwSignal::new(Cell::from_index(0)))
    });
    let words = |part| prose(app, &[Message::new(["lesson-", technique.id(), "-", part].concat())]);
    let section = |part| {
        group("section", vec![heading(app.text(Message::new(["learn-", part].concat()))), words(part)])
    };
    let next = Course::lessons().skip_while(|&lesson| lesson != technique).nth(1);
    let next = next.map(|next| {
        Button::text("secondary", Message::new("learn-next").with("lesson", title(next)), to_lesson(next))
            .view(app)
    });
    let rest = vec![
        reasoning.view(app),
        section("why"),
        section("spot"),
        group(
            "actions",
            [Button::text("primary", "practise", to_practice(technique)).view(app)]
                .into_iter()
                .chain(next)
                .collect(),
        ),
        order_button(app, "secondary", "order-needing-it", Signal::stored(Some(Order::Needing(technique)))),
    ];
    Screen::paired(title(technique), board, rest).led_by(words("idea")).under("learn")
}
