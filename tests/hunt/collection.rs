//! The best positions so far for each technique.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use nonet_engine::practice::{Walk, easiest, shelf, simplest_step, up_to};
use nonet_engine::{Grid, Ladder, Position, RulesError, Technique, Variant, exact};

const KEPT: usize = 4;
/// Positions to weigh for one technique. More would hardly give a clearer one.
const WEIGHED: usize = 150;

#[derive(Default)]
pub struct Collection {
    entries: BTreeMap<Technique, Vec<Entry>>,
    weighed: BTreeMap<Technique, usize>,
}

struct Entry {
    flaws: Flaws,
    line: String,
    /// Puzzles with one solution are too alike to keep both.
    solution: Option<Grid>,
}

/// What counts against a position, gravest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    easiest: Reverse<Technique>,
    /// Whether its puzzle needs a harder technique too, which suits an order less.
    needs_more: bool,
    step_size: usize,
    candidates: usize,
}

impl Collection {
    pub fn read(text: &str) -> Result<Self, RulesError> {
        let mut collection = Self::default();
        for &technique in Ladder::teaching().rungs() {
            for kept in shelf::read(text, technique) {
                collection.offer(technique, &kept.position(&kept.layout()?));
            }
        }
        Ok(collection)
    }

    pub fn write(&self) -> String {
        self.entries.values().flatten().map(|entry| &*entry.line).collect()
    }

    /// Offers the first stop of each technique.
    pub fn offer_stops(&mut self, walk: &Walk) {
        let mut met = BTreeSet::new();
        for stop in walk.stops.iter().filter(|stop| met.insert(stop.technique)) {
            let weighed = self.weighed.entry(stop.technique).or_default();
            *weighed += 1;
            if *weighed <= WEIGHED {
                self.offer(stop.technique, &stop.position);
            }
        }
    }

    pub fn offer_rare_stops(&mut self, walk: &Walk) {
        for stop in &walk.stops {
            if self.count(stop.technique) < KEPT {
                self.offer(stop.technique, &stop.position);
            }
        }
    }

    pub fn offer(&mut self, technique: Technique, position: &Position) {
        if Variant::of(position.layout().rules()) != technique.variant().unwrap_or(Variant::Classic) {
            return;
        }
        let Some(flaws) = Flaws::of(technique, position) else { return };
        let solution = exact::first_solution(position.layout(), position.grid());
        let entries = self.entries.entry(technique).or_default();
        entries.push(Entry { flaws, line: shelf::line(technique, position), solution });
        entries.sort_by(|one, other| one.flaws.cmp(&other.flaws));
        // Where an easier step is open too, a position serves only as the example, for want of a better.
        let mut solutions = BTreeSet::new();
        entries.retain(|entry| {
            (solutions.is_empty() || entry.flaws.easiest.0 == technique) && solutions.insert(entry.solution)
        });
        entries.truncate(KEPT);
    }

    /// The techniques with too few positions, or classic ones with none whose puzzle needs nothing harder.
    pub fn short(&self) -> Vec<Technique> {
        let needs_more = |rung: Technique| {
            rung > Technique::FullHouse && rung.variant().is_none() && self.entries[&rung][0].flaws.needs_more
        };
        Ladder::teaching().only(|rung| self.count(rung) < KEPT || needs_more(rung)).rungs().to_vec()
    }

    pub fn report(&self) {
        for technique in self.short() {
            let best = self.entries.get(&technique).and_then(|entries| entries.first());
            let easiest = best.map_or("unknown", |entry| entry.flaws.easiest.0.id());
            println!(
                "{}: {} of {KEPT}; its example's easiest step is {easiest}",
                technique.id(),
                self.count(technique)
            );
        }
    }

    /// Of positions where it is the easiest way forward.
    fn count(&self, technique: Technique) -> usize {
        self.entries
            .get(&technique)
            .into_iter()
            .flatten()
            .filter(|entry| entry.flaws.easiest.0 == technique)
            .count()
    }
}

impl Flaws {
    fn of(technique: Technique, position: &Position) -> Option<Self> {
        let (layout, step) = (position.layout(), simplest_step(position, technique)?);
        let mut givens = *position.grid();
        (layout.cells() - position.givens()).iter().for_each(|cell| givens[cell] = None);
        Some(Self {
            easiest: Reverse(easiest(position, technique)?),
            needs_more: !Walk::new(layout, &givens, &up_to(technique)).is_solved,
            step_size: step.proof.family().size(position),
            candidates: layout.digits().iter().map(|digit| position.places(digit).len()).sum(),
        })
    }
}
