//! Days as the browser's calendar has them. Only [`today`] knows the time zone.

use std::collections::BTreeSet;

use js_sys::{Date, JSON};
use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_game::daily::Day;

use crate::app::App;
use crate::screen::button::Button;
use crate::screen::icon::Icon;
use crate::screen::parts::{group, heading, landmark, live, span};
use crate::screen::words::verbatim;

const DAY_MILLIS: f64 = 86_400_000.0;
const WEEK: u32 = 7;
/// A Monday.
const FIRST_DAY: Day = Day(4);

pub fn today() -> Day {
    let now = Date::new_0();
    at(now.get_time() - now.get_timezone_offset() * 60_000.0)
}

/// From `2027-01-31`.
pub fn parse(text: &str) -> Option<Day> {
    Some(at(Date::parse(text)))
        .filter(|&day| String::from(midnight(day).to_iso_string()).split('T').next() == Some(text))
}

pub fn in_words(app: App, day: Day) -> String {
    format(app, day, r#""dateStyle":"long""#)
}

fn at(millis: f64) -> Day {
    Day((millis / DAY_MILLIS) as u32)
}

fn midnight(day: Day) -> Date {
    Date::new(&(f64::from(day.0) * DAY_MILLIS).into())
}

fn format(app: App, day: Day, options: &str) -> String {
    let options = JSON::parse(&format!(r#"{{"timeZone":"UTC",{options}}}"#)).unwrap_or_default();
    midnight(day).to_locale_date_string(&app.wording.read().language, &options).into()
}

/// The first day of the month that is `months` after that of `day`.
fn month_start(day: Day, months: i32) -> Day {
    let date = midnight(day);
    at(Date::utc(date.get_utc_full_year().into(), f64::from(date.get_utc_month()) + f64::from(months)))
}

/// A month in which any day up to today can be chosen.
pub fn calendar(app: App, chosen: RwSignal<Day>, won: Signal<BTreeSet<Day>>) -> AnyView {
    let month = RwSignal::new(month_start(chosen.get_untracked(), 0));
    let turn = move |icon, label: &'static str, by| {
        let press =
            move |_| month.update(|month| *month = month_start(*month, by).min(month_start(today(), 0)));
        Button::icon(icon, label, press).view(app)
    };
    let name = live(move || heading(format(app, month.get(), r#""year":"numeric","month":"long""#)));
    let days = live(move || {
        let (first, won) = (month.get(), won.read());
        let names = (0..WEEK)
            .map(|place| span("quiet", format(app, Day(FIRST_DAY.0 + place), r#""weekday":"narrow""#)));
        let gaps = (0..(first.0 + WEEK - FIRST_DAY.0) % WEEK).map(|_| span("", String::new()));
        let day = |day: Day| {
            let number = (day.0 - first.0 + 1).to_string();
            if day > today() {
                return span("quiet", number);
            }
            let (class, label) = match won.contains(&day) {
                true => ("day solved", Message::new("daily-day-solved").with("date", in_words(app, day))),
                false => ("day", verbatim(in_words(app, day))),
            };
            Button::text(class, label, move |_| chosen.set(day))
                .unlabelled()
                .with(span("", number))
                .pressed(chosen.get() == day)
                .view(app)
        };
        group("days", names.chain(gaps).chain((first.0..month_start(first, 1).0).map(Day).map(day)).collect())
    });
    let top = vec![
        turn(Icon::BACK, "daily-earlier", -1),
        landmark("count", "status", None, vec![name]),
        turn(Icon::FORWARD, "daily-later", 1),
    ];
    group("calendar", vec![group("pager", top), days])
}
