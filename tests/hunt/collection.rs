//! The best positions so far for each technique.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use nonet_engine::practice::{Walk, easiest, shelf, simplest_step, up_to};
use nonet_engine::{Grid, Ladder, Layout, Position, Technique, exact};

const KEPT: usize = 4;
/// Positions to weigh for one technique. More would hardly give a clearer one.
const WEIGHED: usize = 150;

#[derive(Default)]
pub struct Collection<'a> {
    entries: BTreeMap<Technique, Vec<Entry<'a>>>,
    weighed: BTreeMap<Technique, usize>,
}

struct Entry<'a> {
    flaws: Flaws,
    position: Position<'a>,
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

impl<'a> Collection<'a> {
    pub fn read(layout: &'a Layout, text: &str) -> Self {
        let mut collection = Self::default();
        for &technique in Ladder::teaching().rungs() {
            shelf::read(text, technique).for_each(|kept| collection.offer(technique, &kept.position(layout)));
        }
        collection
    }

    pub fn write(&self) -> String {
        let lines = self.entries.iter().flat_map(|(&technique, entries)| {
            entries.iter().map(move |entry| shelf::line(technique, &entry.position))
        });
        lines.collect()
    }

    /// Offers the first stop of each technique.
    pub fn offer_stops(&mut self, walk: &Walk<'a>) {
        let mut met = BTreeSet::new();
        for stop in walk.stops.iter().filter(|stop| met.insert(stop.technique)) {
            let weighed = self.weighed.entry(stop.technique).or_default();
            *weighed += 1;
            if *weighed <= WEIGHED {
                self.offer(stop.technique, &stop.position);
            }
        }
    }

    pub fn offer_rare_stops(&mut self, walk: &Walk<'a>) {
        for stop in &walk.stops {
            if self.count(stop.technique) < KEPT {
                self.offer(stop.technique, &stop.position);
            }
        }
    }

    pub fn offer(&mut self, technique: Technique, position: &Position<'a>) {
        let Some(flaws) = Flaws::of(technique, position) else { return };
        let solution = exact::first_solution(position.layout(), position.grid());
        let entries = self.entries.entry(technique).or_default();
        entries.push(Entry { flaws, position: position.clone(), solution });
        entries.sort_by(|one, other| one.flaws.cmp(&other.flaws));
        // Where an easier step is open too, a position serves only as the example, for want of a better.
        let mut solutions = BTreeSet::new();
        entries.retain(|entry| {
            (solutions.is_empty() || entry.flaws.easiest.0 == technique) && solutions.insert(entry.solution)
        });
        entries.truncate(KEPT);
    }

    /// The techniques with too few positions, or with none whose puzzle needs nothing harder.
    pub fn short(&self) -> Vec<Technique> {
        let needs_more = |rung| rung > Technique::FullHouse && self.entries[&rung][0].flaws.needs_more;
        Ladder::teaching()
            .suiting(&Layout::classic())
            .only(|rung| self.count(rung) < KEPT || needs_more(rung))
            .rungs()
            .to_vec()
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
