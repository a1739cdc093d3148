//! The course: its list of lessons, and what the screens under it share.

pub mod introduction;
pub mod lesson;
pub mod order;
pub mod practice;

use leptos::prelude::*;
use nonet_engine::Technique;
use nonet_engine::words::Message;
use nonet_game::{Course, Feat};

use super::frame::Screen;
use crate::app::App;
use crate::preferences::COURSE;
use crate::screen::button::{Button, Go};
use crate::screen::icon::Icon;
use crate::screen::parts::{group, heading, span};
use crate::screen::words::{level_name, variant_name};

pub fn screen(app: App) -> Screen {
    let course = course(app);
    let known = Course::lessons().filter(|&technique| course.knows(technique)).count();
    let progress =
        app.text(Message::new("learn-progress").with("done", known).with("count", Course::lessons().count()));
    let bar = view! { <progress max=Course::lessons().count().to_string() value=known.to_string() aria-label=progress.clone()></progress> };
    let next = match course.next_lesson() {
        _ if known == 0 && !course.has(Feat::Introduction) => {
            Some((Message::new("intro"), Go::to("learn/intro")))
        }
        next => next.map(|next| (title(next), to_lesson(next))),
    };
    let next = next.map(|(name, go)| {
        Button::text("primary", Message::new("learn-next").with("lesson", name), go).view(app)
    });
    let mut body = vec![
        group("stack", vec![span("quiet", progress), bar.into_any()]),
        group(
            "actions",
            next.into_iter().chain([Button::text("secondary", "order", Go::to("order")).view(app)]).collect(),
        ),
        row(
            app,
            "intro".into(),
            Go::to("learn/intro"),
            course.has(Feat::Introduction).then_some("learn-done"),
        ),
    ];
    for (name, lessons) in chapters() {
        let lesson = |technique| {
            let is_practised = course.has(Feat::Practised(technique));
            let state = course.knows(technique).then_some(if is_practised {
                "learn-practised"
            } else {
                "learn-read"
            });
            row(app, title(technique), to_lesson(technique), state)
        };
        let lessons = lessons.into_iter().map(lesson);
        body.push(group("lessons", [heading(app.text(name))].into_iter().chain(lessons).collect()));
    }
    Screen::new("learn", body)
}

/// The lessons under their headings: a level, or a variant.
fn chapters() -> Vec<(Message, Vec<Technique>)> {
    let name = |technique: &Technique| {
        technique.variant().map_or_else(|| level_name(technique.level()), variant_name)
    };
    let lessons: Vec<_> = Course::lessons().collect();
    lessons
        .chunk_by(|one, other| name(one) == name(other))
        .map(|chapter| (name(&chapter[0]), chapter.into()))
        .collect()
}

fn row(app: App, name: Message, go: Go, state: Option<&'static str>) -> AnyView {
    let button = Button::text("fold lesson", name, go);
    match state {
        Some(state) => button.with(group("row", vec![span("quiet", app.text(state)), Icon::CHECK.view()])),
        None => button,
    }
    .view(app)
}

/// A technique that has a lesson.
pub fn taught(id: &str) -> Option<Technique> {
    Course::lessons().find(|technique| technique.id() == id)
}

/// Hints give both kinds of hidden single one name, but a list must tell them apart.
pub fn title(technique: Technique) -> Message {
    match technique {
        Technique::HiddenSingleBox | Technique::HiddenSingleLine => {
            Message::new(["title-", technique.id()].concat())
        }
        _ => technique.name(),
    }
}

fn to_lesson(technique: Technique) -> Go {
    Go(["learn/", technique.id()].concat())
}

pub fn to_practice(technique: Technique) -> Go {
    Go(["practice/", technique.id()].concat())
}

fn course(app: App) -> Course {
    Course::parse(&app.services().shelf.get(COURSE).unwrap_or_default())
}

fn achieve(app: App, feat: Feat) {
    app.services().shelf.put(COURSE, &course(app).with(feat).to_string());
}
