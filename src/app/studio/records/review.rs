use std::time::Duration;

use leptos::prelude::*;
use nonet_engine::words::Message;
use nonet_engine::{Cell, Level, Snapshot};
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Diagram, Game, GameId, MomentKind, Origin, Pause, Review};

use super::calendar::in_words;
use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::icon::Icon;
use crate::screen::parts::{group, heading, live, nothing, shown_if, span};
use crate::screen::words::{duration, game_name, prose};
use crate::studio::answer::Answer;
use crate::studio::figure::figure;
use crate::studio::frame::{Screen, reveal};
use crate::studio::learn::{title, to_practice};
use crate::studio::reasoning::Reasoning;
use crate::studio::sharing::{link_to, share_button};
use crate::studio::widgets::{copyable, slider};

const REPLAY_STEP: Duration = Duration::from_millis(250);
const WIDTH: u64 = 1000;

#[derive(Clone, Copy)]
struct Replay {
    review: StoredValue<Review>,
    /// How many moments have passed.
    passed: RwSignal<usize>,
    is_running: RwSignal<bool>,
    /// The pause whose easiest step is on show.
    pause: RwSignal<Option<Pause>>,
}

pub fn screen(app: App, id: &str) -> Option<Screen> {
    let id = GameId::from_number(id.parse::<u64>().ok()? as f64);
    let loaded = RwSignal::new(None::<Option<Game>>);
    app.spawn(async move |services| {
        let game = match app.peek(|play| play.game().clone()).filter(|game| game.setup().id == id) {
            Some(game) => Some(game),
            None => {
                services.library.ensure_connected().await;
                services.library.load(id).await.ok()
            }
        };
        loaded.try_set(Some(game.filter(|game| game.status().is_over())));
    });
    let body = live(move || match loaded.get() {
        None => nothing(),
        Some(None) => prose(app, &["review-missing".into()]),
        Some(Some(game)) => untrack(|| review(app, game)),
    });
    Some(Screen::new("review", vec![body]).in_two_columns())
}

fn review(app: App, game: Game) -> AnyView {
    let (layout, review) = (game.layout().clone(), Review::new(game));
    let (passed, pauses) = (RwSignal::new(review.moments.len()), review.pauses.clone());
    let replay = Replay {
        review: StoredValue::new(review),
        passed,
        is_running: RwSignal::new(false),
        pause: RwSignal::new(None),
    };
    follow(
        move || passed.get(),
        move |passed| _ = replay.pause.write().take_if(|pause| pause.after != passed),
    );
    let steps: Vec<_> = pauses.into_iter().map(|pause| (pause, replay.easiest_step(app, pause))).collect();
    let rows = steps
        .iter()
        .map(|&(pause, answer)| live(move || replay.pause_row(app, pause, answer)))
        .collect::<Vec<_>>();
    let step = Memo::new(move |_| {
        match steps.iter().find(|step| Some(step.0) == replay.pause.get())?.1.current()? {
            Reply::Step(technique, explanation) => Some((technique, *explanation)),
            _ => None,
        }
    });
    let reasoning = Reasoning::new(Signal::derive(move || Some(step.get()?.1)));
    let diagram = Signal::derive(move || {
        let review = replay.review.read_value();
        let Some((technique, _)) = step.get() else { return review.diagram(passed.get()) };
        let position = Snapshot { notes: Vec::new(), ..review.sound_position(passed.get()) };
        let needs_notes = technique.level() > Some(Level::Easy);
        Diagram::new(
            if needs_notes { position.with_all_notes(review.game().layout()) } else { position },
            reasoning.marks(),
        )
    });
    let mut rest = vec![
        replay.controls(app),
        replay.legend(app),
        reasoning.view(app),
        heading(app.text("review-pauses")),
    ];
    rest.extend(rows);
    rest.extend(app.owns_page.then(|| result(app, replay.review.read_value().game())));
    vec![figure(app, layout, diagram, RwSignal::new(Cell::from_index(0))), group("stack", rest)].into_any()
}

impl Replay {
    fn easiest_step(self, app: App, pause: Pause) -> Answer {
        let review = self.review.read_value();
        let request = Job::Easiest(review.sound_position(pause.after).into());
        Answer::to(app, move || Some(request.clone()))
    }

    fn pause_row(self, app: App, pause: Pause, answer: Answer) -> AnyView {
        let technique =
            if let Some(Reply::Step(technique, _)) = answer.current() { Some(technique) } else { None };
        let show = move |app| {
            self.is_running.set(false);
            self.passed.set(pause.after);
            self.pause.set(Some(pause));
            reveal(app, ".diagram");
        };
        let label = Message::new("review-pause")
            .with("length", duration(pause.millis))
            .with("time", duration(pause.from));
        let step = technique.map_or_else(
            || "needs-working".into(),
            |technique| Message::new("review-easiest").with("technique", title(technique)),
        );
        let class = if self.pause.get() == Some(pause) { "choice current" } else { "choice" };
        let practise = technique
            .map(|technique| Button::text("secondary", "practise", to_practice(technique)).view(app));
        group(
            "pause",
            [Button::text(class, label, show).with(span("quiet", app.text(step))).view(app)]
                .into_iter()
                .chain(practise)
                .collect(),
        )
    }

    fn controls(self, app: App) -> AnyView {
        let last = self.review.read_value().moments.len();
        let tick = move || {
            if self.is_running.try_get_untracked() == Some(true) {
                self.passed.update(|passed| *passed = last.min(*passed + 1));
                self.is_running.set(self.passed.get_untracked() < last);
            }
        };
        if let Ok(interval) = set_interval_with_handle(tick, REPLAY_STEP) {
            on_cleanup(move || interval.clear());
        }
        let toggle = move |_| {
            self.passed.update(|passed| *passed %= last.max(1));
            self.is_running.update(|is_running| *is_running = !*is_running);
        };
        let button = live(move || {
            let (icon, label) =
                if self.is_running.get() { (Icon::PAUSE, "pause") } else { (Icon::RESUME, "review-replay") };
            Button::text("secondary", label, toggle).with_icon(icon).unlabelled().view(app)
        });
        let now = Signal::derive(move || {
            let moment = self.passed.get().checked_sub(1).map(|last| self.review.read_value().moments[last]);
            let kind = moment.map_or(MomentKind::Other, |moment| moment.kind);
            let id = ["review-at", "review-at-mistake", "review-at-hint", "review-at"][kind as usize];
            let words = Message::new(id).with("time", duration(moment.map_or(0, |moment| moment.millis)));
            app.text(words.with("number", self.passed.get()).with("count", last))
        });
        let middle = vec![
            live(move || span("quiet", now.get())),
            slider(app, "review-replay", self.passed, Signal::stored(last), now),
        ];
        group(
            "stack",
            vec![group("pager", vec![button, group("travel", middle)]), live(move || self.timeline())],
        )
    }

    /// Time runs left to right. Pauses are bands, right digits ticks, and mistakes and hints marks above and below.
    fn timeline(self) -> AnyView {
        let review = self.review.read_value();
        let x = |millis: u32| u64::from(millis) * WIDTH / u64::from(review.game().millis().max(1));
        let marks = |kind, shape: &str| {
            review
                .moments
                .iter()
                .filter(|moment| moment.kind == kind)
                .map(|moment| format!("M{} {shape}", x(moment.millis)))
                .collect()
        };
        let now = self.passed.get().checked_sub(1).map_or(0, |last| review.moments[last].millis);
        let paths: [(_, String); 5] = [
            (
                "pauses",
                review
                    .pauses
                    .iter()
                    .map(|pause| format!("M{} 30H{}v40H{0}z", x(pause.from), x(pause.from + pause.millis)))
                    .collect(),
            ),
            ("ticks", marks(MomentKind::Progress, "36v28")),
            ("mistakes", marks(MomentKind::Mistake, "28l-13-24h26z")),
            ("hints", marks(MomentKind::Hint, "86h0")),
            ("now", format!("M0 70H{WIDTH}M{} 22v56", x(now))),
        ];
        let paths: Vec<_> =
            paths.into_iter().map(|(class, path)| view! { <path class=class d=path /> }.into_any()).collect();
        view! { <svg class="timeline" viewBox=format!("-15 0 {} 100", WIDTH + 30) aria-hidden="true">{paths}</svg> }.into_any()
    }

    /// Each button leads to the next moment of its kind.
    fn legend(self, app: App) -> AnyView {
        let button = |(class, id, kind): (_, &'static str, _)| {
            let places: Vec<usize> = (1..)
                .zip(&self.review.read_value().moments)
                .filter(|(_, moment)| moment.kind == kind)
                .map(|found| found.0)
                .collect();
            let label = Message::new(id).with("count", places.len());
            let is_any = !places.is_empty();
            let next = move |_| {
                self.passed.update(|passed| {
                    *passed = *places.iter().find(|&place| place > passed).unwrap_or(&places[0])
                })
            };
            shown_if(is_any, || Button::text(class, label, next).view(app))
        };
        let kinds = [
            ("secondary mistakes", "review-mistakes", MomentKind::Mistake),
            ("secondary hints", "review-hints", MomentKind::Hint),
        ];
        group("actions moments", kinds.map(button).into())
    }
}

/// It holds no digit of the solution, and its link only the givens.
fn result(app: App, game: &Game) -> AnyView {
    let (setup, tally) = (game.setup(), game.tally());
    let name = match setup.origin {
        Origin::Daily(day) => Message::new("result-daily").with("date", in_words(app, day)),
        _ => "result-game".into(),
    };
    let counts = [("review-mistakes", tally.mistakes), ("review-hints", tally.hints)];
    let [mistakes, hints] = counts.map(|(id, count)| Message::new(id).with("count", count));
    let summary = game.summary(0);
    let words = Message::new("result")
        .with("name", name)
        .with("level", game_name(setup))
        .with("time", duration(summary.millis));
    let (text, url) =
        (app.text(words.with("mistakes", mistakes).with("hints", hints)), link_to(&setup.snapshot()));
    let both = Signal::stored([text.as_str(), &url].join("\n"));
    shown_if(summary.is_win(), || {
        let share = share_button(app, Signal::stored(text), Signal::stored(url));
        group(
            "stack",
            vec![
                heading(app.text("result-share")),
                copyable(app, ["result-share", "copy"], 3, both, share.into_iter().collect()),
            ],
        )
    })
}
