//! Puzzles to order.

use leptos::prelude::*;
use nonet_engine::practice::Order;
use nonet_engine::{Level, Technique};
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Course, Origin};

use super::{chapters, course, title};
use crate::adapters::entropy;
use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::parts::{group, landmark, live, shown_if};
use crate::screen::words::prose;
use crate::studio::answer::Answer;
use crate::studio::frame::Screen;
use crate::studio::widgets::{one_of, switches};

pub fn screen(app: App) -> Screen {
    let course = course(app);
    let is_known = |technique: &Technique| course.knows(*technique) || technique.level() <= Some(Level::Easy);
    let ticked = RwSignal::new(
        Course::lessons()
            .filter(|technique| technique.variant().is_none())
            .filter(is_known)
            .collect::<Vec<_>>(),
    );
    let (needed, is_only) = (RwSignal::new(None), RwSignal::new(false));
    let order = Signal::derive(move || match is_only.get() {
        true => Some(ticked.get()).filter(|ticked| !ticked.is_empty()).map(Order::Only),
        false => needed.get().map(Order::Needing),
    });
    let kinds = vec![(false, "order-needing".into()), (true, "order-only".into())];
    let mut body = vec![one_of(app, "order-kind", kinds, is_only)];
    for (name, lessons) in chapters() {
        // Ticked techniques make a classic puzzle.
        let is_classic = lessons[0].variant().is_none();
        let (titles, lessons) = (lessons.iter().copied().map(title).collect(), StoredValue::new(lessons));
        let at = move |place: usize| lessons.read_value()[place];
        let is_on = move |place| {
            if is_only.get() { ticked.read().contains(&at(place)) } else { needed.get() == Some(at(place)) }
        };
        let press = move |place| match is_only.get() {
            true if is_on(place) => ticked.write().retain(|&technique| technique != at(place)),
            true => ticked.write().push(at(place)),
            false => needed.set(Some(at(place))),
        };
        let chips = switches(app, name, titles, Callback::new(is_on), Callback::new(press));
        body.push(
            view! { <div class="chips" hidden=move || is_only.get() && !is_classic>{chips}</div> }.into_any(),
        );
    }
    body.push(group("foot", vec![order_button(app, "primary", "order-make", order)]));
    Screen::new("order", body).under("learn")
}

/// Starts the game that `order` asks for, or says that none was found.
pub fn order_button(
    app: App,
    class: &'static str,
    label: &'static str,
    order: Signal<Option<Order>>,
) -> AnyView {
    let (seed, is_unchosen) = (RwSignal::new(None), RwSignal::new(false));
    follow(
        move || order.get(),
        move |_| {
            seed.set(None);
            is_unchosen.set(false);
        },
    );
    let answer = Answer::to(app, move || {
        let seed = seed.get()?;
        Some(Job::Order(order.get_untracked()?, seed))
    });
    follow(
        move || answer.current(),
        move |reply| {
            if let Some(Reply::Deal(deal)) = reply {
                app.play_deal(&app.services(), *deal, Origin::Generated);
            }
        },
    );
    let make = move |_| {
        is_unchosen.set(order.read().is_none());
        seed.set(Some(entropy()));
    };
    let button = live(move || Button::text(class, label, make).busy(answer.is_awaited.get()).view(app));
    let outcome = live(move || {
        let words = if is_unchosen.get() { "order-unchosen" } else { "order-none" };
        shown_if(is_unchosen.get() || answer.current() == Some(Reply::Nothing), || {
            prose(app, &[words.into()])
        })
    });
    group("stack", vec![landmark("", "status", None, vec![outcome]), group("actions", vec![button])])
}
