//! What to print and how, with the controls that choose it.

use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_engine::{Level, Variant};
use nonet_game::Kind;

use super::booklet::{MOST_PUZZLES, spread};
use super::pages::{Format, PUZZLES_A_PAGE};
use super::paper::Paper;
use crate::app::App;
use crate::screen::parts::{group, heading, live, shown_if};
use crate::screen::words::{level_name, verbatim};
use crate::studio::widgets::{one_of, switches, variants};

const FIRST_COUNT: usize = 12;

#[derive(Clone, Copy)]
pub struct Choices {
    pub is_booklet: RwSignal<bool>,
    /// As typed.
    count: RwSignal<String>,
    variant: RwSignal<Variant>,
    levels: RwSignal<Vec<Level>>,
    /// For the current puzzle, and for a booklet.
    per_page: [RwSignal<usize>; 2],
    paper: RwSignal<Paper>,
    has_solutions: RwSignal<bool>,
    has_codes: RwSignal<bool>,
}

impl Choices {
    pub fn new() -> Self {
        Self {
            is_booklet: RwSignal::new(false),
            count: RwSignal::new(FIRST_COUNT.to_string()),
            variant: RwSignal::new(Variant::Classic),
            levels: RwSignal::new(vec![Level::Easy]),
            per_page: [1, 4].map(RwSignal::new),
            paper: RwSignal::new(Paper::of_region()),
            has_solutions: RwSignal::new(false),
            has_codes: RwSignal::new(true),
        }
    }

    /// None while the field holds anything but a number in range.
    pub fn count(self) -> Option<usize> {
        self.count.read().parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count))
    }

    pub fn plan(self) -> Vec<Kind> {
        let levels = spread(&self.offered_levels(), self.count().unwrap_or(0));
        levels.into_iter().map(|level| Kind { variant: self.variant.get(), level }).collect()
    }

    /// The chosen levels, each moved to the nearest that the variant has.
    fn offered_levels(self) -> Vec<Level> {
        let mut levels = Vec::from_iter(
            self.levels.read().iter().map(|&level| Kind::nearest(self.variant.get(), level).level),
        );
        levels.sort_unstable();
        levels.dedup();
        levels
    }

    pub fn format(self) -> Format {
        Format {
            paper: self.paper.get(),
            per_page: self.per_page().get(),
            has_solutions: self.has_solutions.get(),
            has_codes: self.has_codes.get(),
        }
    }

    fn per_page(self) -> RwSignal<usize> {
        self.per_page[usize::from(self.is_booklet.get())]
    }

    pub fn controls(self, app: App) -> Vec<AnyView> {
        let sources = vec![(false, "print-current".into()), (true, "print-booklet".into())];
        let of_booklet = move || {
            group(
                "stack",
                vec![
                    self.count_field(app),
                    variants(app, self.variant),
                    live(move || self.level_switches(app)),
                ],
            )
        };
        let rooms = || PUZZLES_A_PAGE.map(|room| (room, verbatim(room.to_string()))).into();
        let papers = vec![(Paper::A4, "print-a4".into()), (Paper::Letter, "print-letter".into())];
        let extras = [self.has_solutions, self.has_codes];
        let layout = vec![
            live(move || one_of(app, "print-per-page", rooms(), self.per_page())),
            one_of(app, "print-paper", papers, self.paper),
        ];
        vec![
            one_of(app, "print-source", sources, self.is_booklet),
            live(move || shown_if(self.is_booklet.get(), || untrack(of_booklet))),
            group("abreast", layout),
            switches(
                app,
                "print-extras".into(),
                vec!["print-solutions".into(), "print-codes".into()],
                Callback::new(move |index: usize| extras[index].get()),
                Callback::new(move |index: usize| extras[index].update(|is_on| *is_on = !*is_on)),
            ),
        ]
    }

    fn count_field(self, app: App) -> AnyView {
        let name = app.text(Message::new("print-count").with("most", MOST_PUZZLES));
        let field = view! {
            <input
                type="number"
                inputmode="numeric"
                min="1"
                max=MOST_PUZZLES.to_string()
                value=self.count.get_untracked()
                aria-label=name.clone()
                aria-invalid=move || self.count().is_none().then_some("true")
                on:input=move |event| self.count.set(event_target_value(&event))
            />
        };
        group("setting short", vec![heading(name), field.into_any()])
    }

    /// The last level that is on stays on.
    fn level_switches(self, app: App) -> AnyView {
        let offered = self.variant.get().levels();
        let is_on = move |index: usize| self.offered_levels().contains(&offered[index]);
        let press = move |index: usize| {
            let (mut levels, pressed) = (self.offered_levels(), offered[index]);
            match levels.iter().position(|&level| level == pressed) {
                Some(_) if levels.len() == 1 => return,
                Some(place) => _ = levels.remove(place),
                None => levels.push(pressed),
            }
            self.levels.set(levels);
        };
        let labels = offered.iter().map(|&level| level_name(level)).collect();
        switches(app, "print-levels".into(), labels, Callback::new(is_on), Callback::new(press))
    }
}
