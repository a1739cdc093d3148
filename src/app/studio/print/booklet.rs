//! The puzzles to print, and getting them from the worker.

use std::sync::Arc;

use leptos::prelude::*;
use nonet_engine::{Layout, Level, Puzzle, Snapshot};
use nonet_game::Kind;
use nonet_game::protocol::{Deal, Job, Reply};

use crate::adapters::entropy;
use crate::app::App;
use crate::studio::qr::Qr;
use crate::studio::sharing::link_to;

pub const MOST_PUZZLES: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub layout: Arc<Layout>,
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub code: Option<Qr>,
}

impl Entry {
    pub fn new(layout: Arc<Layout>, puzzle: Puzzle, level: Option<Level>) -> Self {
        let link = link_to(&Snapshot::new(layout.rules().clone(), *puzzle.givens()));
        Self { code: Qr::new(&link), layout, puzzle, level }
    }
}

#[derive(Default, PartialEq)]
pub struct Booklet {
    pub entries: Vec<Entry>,
    /// How many entries it will have.
    pub wanted: usize,
}

impl Booklet {
    pub fn is_ready(&self) -> bool {
        self.wanted > 0 && self.entries.len() == self.wanted
    }
}

/// The level of each of `count` puzzles: the `chosen` ones in equal shares, easiest first.
pub fn spread(chosen: &[Level], count: usize) -> Vec<Level> {
    let rising: Vec<_> = Level::ALL.into_iter().filter(|level| chosen.contains(level)).collect();
    (0..count).filter_map(|place| rising.get(place * rising.len() / count).copied()).collect()
}

/// Fills the booklet with a new puzzle for each of `kinds`, for as long as it `is_wanted`.
pub fn fill(app: App, booklet: RwSignal<Booklet>, kinds: Vec<Kind>, is_wanted: impl Fn() -> bool + 'static) {
    booklet.set(Booklet { entries: Vec::new(), wanted: kinds.len() });
    app.spawn(async move |services| {
        while is_wanted()
            && let Some(&kind) = kinds.get(booklet.with_untracked(|booklet| booklet.entries.len()))
        {
            match app.ask(services, &Job::Generate(kind, entropy()), &is_wanted).await {
                Some(Reply::Deal(deal)) => booklet.update(|Booklet { entries, .. }| {
                    let Deal { rules, puzzle, level } = *deal;
                    if entries.iter().all(|entry| entry.puzzle != puzzle) {
                        entries.extend(
                            Layout::new(rules).map(|layout| Entry::new(layout.into(), puzzle, Some(level))),
                        );
                    }
                }),
                Some(_) => return app.notify("notice-no-puzzle".into()),
                None => return,
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_levels_come_in_even_shares_and_rising_order() {
        for bits in 1..1 << Level::ALL.len() {
            let chosen: Vec<_> =
                Level::ALL.into_iter().rev().filter(|&level| bits >> level as usize & 1 == 1).collect();
            for count in 1..=MOST_PUZZLES {
                let levels = spread(&chosen, count);
                assert!(levels.len() == count && levels.is_sorted());
                assert!(levels.iter().all(|level| chosen.contains(level)));
                for level in &chosen {
                    let share = levels.iter().filter(|&other| other == level).count();
                    assert!((count / chosen.len()..=count.div_ceil(chosen.len())).contains(&share));
                }
            }
        }
    }
}
