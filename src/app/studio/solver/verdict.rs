//! Whether the puzzle being typed has no solution, one or several, and what to do about it.

use leptos::prelude::*;
use nonet_engine::diagnosis::{Diagnosis, MOST_COUNTED};
use nonet_engine::marks::{Mark, Role};
use nonet_engine::words::Message;
use nonet_engine::{Cell, CellSet, Digit, Effects, Grid, Rules, Snapshot, link};
use nonet_game::protocol::{Job, Reply};
use nonet_game::{Diagram, Draft};

use crate::app::App;
use crate::later::follow;
use crate::screen::button::Button;
use crate::screen::parts::{group, heading, landmark, live, nothing, shown_if, span};
use crate::screen::sheets::needs;
use crate::screen::words::{level_name, number, prose};
use crate::studio::answer::Answer;
use crate::studio::export::export;
use crate::studio::figure::layout_of;
use crate::studio::frame::recover_focus;

#[derive(Clone, Copy)]
pub struct Verdict {
    draft: RwSignal<Draft>,
    snapshot: Memo<Snapshot>,
    diagnosis: Memo<Option<Diagnosis>>,
    /// Whether the diagnosis is still of earlier givens.
    is_stale: RwSignal<bool>,
    profile: Answer,
    shows_solution: RwSignal<bool>,
    wants_completion: RwSignal<bool>,
    /// The givens just after some were added to make them unique, and which those were.
    added: RwSignal<Option<(Grid, CellSet)>>,
}

impl Verdict {
    pub fn new(app: App, draft: RwSignal<Draft>, snapshot: Memo<Snapshot>) -> Self {
        let puzzle = Memo::new(move |_| snapshot.read().with_givens(snapshot.read().givens));
        let givens = move || {
            Some(puzzle.get()).filter(|puzzle| !puzzle.givens.filled().is_empty() || !puzzle.is_classic())
        };
        let answer = Answer::to(app, move || Some(Job::Diagnose(givens()?.into())));
        let diagnosis = Memo::new(move |_| match answer.latest.get()? {
            Reply::Diagnosis(diagnosis) => Some(diagnosis),
            _ => None,
        });
        let profile = Answer::to(app, move || match answer.current()? {
            Reply::Diagnosis(Diagnosis::Proper(proper)) => {
                Some(Job::Profile(Rules::clone(&puzzle.read_untracked().rules), proper.into()))
            }
            _ => None,
        });
        // The button that led here may go with the old verdict.
        follow(move || diagnosis.get(), move |_| recover_focus(app));
        let (shows_solution, wants_completion, added) =
            (RwSignal::new(false), RwSignal::new(false), RwSignal::new(None));
        follow(givens, move |_| [shows_solution, wants_completion].iter().for_each(|flag| flag.set(false)));
        let completion = Answer::to(app, move || {
            wants_completion.get().then(|| Job::Complete(puzzle.get_untracked().into()))
        });
        follow(
            move || completion.current(),
            move |reply| {
                if let Some(Reply::Grid(grid)) = reply {
                    added.set(Some((grid, grid.filled() - snapshot.read().givens.filled())));
                    let completed = snapshot.read().with_givens(grid);
                    draft.write().replace(completed);
                }
            },
        );
        Self {
            draft,
            snapshot,
            diagnosis,
            is_stale: answer.is_awaited,
            profile,
            shows_solution,
            wants_completion,
            added,
        }
    }

    pub fn diagram(self, cursor: Cell) -> Diagram {
        let mut diagram = Diagram { selected: Some(cursor), ..Diagram::new(self.snapshot.get(), Vec::new()) };
        let givens = diagram.snapshot.givens;
        let rings = |cells: CellSet, role| {
            (cells & givens.filled()).iter().map(move |cell| Mark::Ring { cell, role })
        };
        // Marks for a grid of another size would fall outside this one.
        let diagnosis = self.diagnosis.get().filter(|_| !self.is_stale.get());
        let solution = match &diagnosis {
            Some(Diagnosis::NoSolution { culprits, .. }) => {
                diagram.marks.extend(rings(*culprits, Role::Remove));
                None
            }
            Some(Diagnosis::Several { open, first, .. }) => {
                let is_telling = (*open | givens.filled()).len() < givens.digits().len();
                diagram.marks.extend(
                    is_telling.then(|| Mark::Tint { cells: *open - givens.filled(), role: Role::Area }),
                );
                Some(*first)
            }
            Some(Diagnosis::Proper(puzzle)) => Some(*puzzle.solution()),
            None => None,
        };
        diagram.marks.extend(rings(self.just_added(), Role::Cause));
        if let Some(solution) = solution.filter(|_| self.shows_solution.get()) {
            let place = solution.entries().filter(|entry| givens[entry.cell].is_none()).collect();
            diagram.snapshot.progress = Effects { place, ..Effects::default() };
        }
        diagram
    }

    pub fn view(self, app: App) -> AnyView {
        let words = live(move || {
            let (title, sentences) = self.words(app);
            group(
                "stack",
                vec![group("title", vec![heading(app.text(title)), self.grade(app)]), prose(app, &sentences)],
            )
        });
        group(
            "verdict stack",
            vec![
                landmark("", "status", None, vec![words]),
                live(move || group("actions", self.actions(app))),
            ],
        )
    }

    /// What there is room for further down: the techniques, and the puzzle as text.
    pub fn details(self, app: App) -> AnyView {
        let techniques = live(move || match self.profile.current() {
            Some(Reply::Profile(profile)) => group("needs", needs::rows(app, &profile)),
            _ => nothing(),
        });
        group("stack", vec![techniques, export(app, Signal::derive(move || Some(self.snapshot.get())))])
    }

    fn just_added(self) -> CellSet {
        self.added
            .get()
            .filter(|(grid, _)| *grid == self.snapshot.read().givens)
            .map_or(CellSet::EMPTY, |added| added.1)
    }

    fn grade(self, app: App) -> AnyView {
        let grade = match self.profile.current() {
            Some(Reply::Profile(profile)) => Message::new("solver-grade")
                .with("level", level_name(profile.needs.iter().map(|need| need.level).max()))
                .with("rating", profile.rating),
            _ if self.profile.is_awaited.get() => "needs-working".into(),
            _ => return nothing(),
        };
        span("quiet", app.text(grade))
    }

    fn words(self, app: App) -> (Message, Vec<Message>) {
        let counted = |id, cells: CellSet| Message::new(id).with("count", cells.len());
        match self.diagnosis.get() {
            None if self.is_stale.get() => ("needs-working".into(), Vec::new()),
            None => ("solver-empty".into(), vec!["solver-empty-about".into()]),
            Some(Diagnosis::NoSolution { culprits, corrections }) => {
                let advice =
                    if corrections.is_empty() { "solver-no-correction" } else { "solver-corrections" };
                ("solver-none".into(), vec![counted("solver-culprits", culprits), advice.into()])
            }
            Some(Diagnosis::Several { count, open, .. }) => {
                let title = Message::new(if count.is_some() { "solver-several" } else { "solver-countless" });
                let is_all = (open | self.snapshot.read().givens.filled()).len()
                    >= self.snapshot.read().givens.digits().len();
                let about = if is_all { "solver-all-open".into() } else { counted("solver-open", open) };
                (title.with("number", number(app, count.unwrap_or(MOST_COUNTED) as usize)), vec![about])
            }
            Some(Diagnosis::Proper(_)) => {
                let added = Some(self.just_added()).filter(|added| !added.is_empty());
                ("solver-one".into(), added.map(|added| counted("solver-added", added)).into_iter().collect())
            }
        }
    }

    fn actions(self, app: App) -> Vec<AnyView> {
        let toggle = |label: &'static str| {
            let press = move |_| self.shows_solution.update(|shows| *shows = !*shows);
            Button::text("secondary", label, press).pressed(self.shows_solution.get()).view(app)
        };
        match self.diagnosis.get() {
            None => Vec::new(),
            Some(Diagnosis::NoSolution { corrections, .. }) => {
                corrections.into_iter().map(|(cell, digit)| self.correction(app, cell, digit)).collect()
            }
            Some(Diagnosis::Several { .. }) => {
                let complete =
                    Button::text("primary", "solver-complete", move |_| self.wants_completion.set(true));
                vec![complete.busy(self.wants_completion.get()).view(app), toggle("solver-first")]
            }
            Some(Diagnosis::Proper(puzzle)) => {
                let play = move |app: App| app.play_snapshot(self.snapshot.get_untracked());
                let walk = move |app: App| {
                    app.go(&["walk/", &link::write(&self.snapshot.read_untracked())].concat())
                };
                let buttons = move || {
                    let [play, walk] = [
                        Button::text("primary", "solver-play", play),
                        Button::text("secondary", "walk", walk),
                    ];
                    vec![play.view(app), walk.view(app), toggle("solver-solution")].into_any()
                };
                vec![shown_if(!puzzle.givens().is_full(), buttons)]
            }
        }
    }

    fn correction(self, app: App, cell: Cell, digit: Option<Digit>) -> AnyView {
        let (row, column) = layout_of(&self.snapshot.read_untracked()).coordinates(cell);
        let label = digit.map_or_else(
            || "solver-erase".into(),
            |digit| Message::new("solver-change").with("digit", digit),
        );
        let label = label.with("row", row + 1).with("column", column + 1);
        Button::text("secondary", label, move |_| {
            _ = (!self.is_stale.get()).then(|| self.draft.write().set(cell, digit))
        })
        .view(app)
    }
}
