//! Hunts for practice positions: `hunt SECONDS SEED FILE [TECHNIQUE…]`. It adds to what FILE has.
//!
//! Random puzzles supply most techniques. For each that is still short, or each that is named, it then swaps givens
//! towards a position where that technique has a step and the easiest step is as hard as can be. A variant's
//! techniques come from its generated puzzles.

mod collection;
mod swap;

use std::cmp::Reverse;
use std::error::Error;
use std::time::{Duration, Instant};

use nonet_engine::exact::minimal_puzzle;
use nonet_engine::practice::{Walk, up_to, variant_puzzles};
use nonet_engine::{Grid, Ladder, Layout, Rng, Technique};

use self::collection::Collection;
use self::swap::{Pool, swapped};

const USAGE: &str = "usage: hunt SECONDS SEED FILE [TECHNIQUE…]";
/// Random puzzles between one climb and the next.
const SURVEYED: usize = 200;
const SURVEYED_IN_VARIANT: usize = 30;
/// Swaps in a row that gain nothing, after which a climb ends.
const PATIENCE: usize = 600;
/// Puzzles bred for hardness in one round, and how many of them are then solved by logic.
const BRED: usize = 1000;
const WALKED: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [seconds, seed, file, ids @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let named = ids.iter().map(|id| Technique::from_id(id).ok_or(format!("no technique is called {id}")));
    let named: Vec<_> = named.collect::<Result<_, _>>()?;

    let layout = &Layout::classic();
    let mut hunt = Hunt {
        layout,
        collection: Collection::read(&std::fs::read_to_string(file)?)?,
        pool: Pool::default(),
        rng: Rng::new(seed.parse()?),
        end: Instant::now() + Duration::from_secs(seconds.parse()?),
    };
    while Instant::now() < hunt.end {
        if named.is_empty() {
            hunt.survey();
        }
        let mut short = hunt.collection.short();
        short.retain(|technique| named.is_empty() || named.contains(technique));
        hunt.rng.shuffle(&mut short);
        match short.first() {
            Some(&target) if target.variant().is_some() => hunt.survey_variant(target),
            Some(&target) if target > Technique::DynamicNet => hunt.harden(target),
            Some(&target) => hunt.climb(target),
            None => hunt.end = Instant::now(),
        }
        // A run that is cut short keeps its finds.
        std::fs::write(file, hunt.collection.write())?;
    }
    hunt.collection.report();
    Ok(())
}

struct Hunt<'a> {
    layout: &'a Layout,
    collection: Collection,
    pool: Pool,
    rng: Rng,
    end: Instant,
}

impl Hunt<'_> {
    fn survey(&mut self) {
        for _ in 0..SURVEYED {
            let givens = self.near(None);
            // The shorter ladder stops at each single.
            for ladder in [up_to(Technique::NakedSingle), Ladder::teaching()] {
                self.collection.offer_stops(&Walk::new(self.layout, &givens, &ladder));
            }
        }
    }

    fn survey_variant(&mut self, target: Technique) {
        for (layout, puzzle) in variant_puzzles(target, self.rng.seed()).take(SURVEYED_IN_VARIANT) {
            let walk = Walk::new(&layout, puzzle.givens(), &up_to(target));
            walk.first(target).into_iter().for_each(|stop| self.collection.offer(target, &stop.position));
        }
    }

    /// Keeps each swap that leaves `target` a step at a stop that is no easier.
    fn climb(&mut self, target: Technique) {
        let ladder = up_to(target);
        let (mut best, mut idle) = (None::<(Technique, Grid)>, 0);
        while (best.is_none() || idle < PATIENCE) && Instant::now() < self.end {
            let (reached, parent) = best.unzip();
            let givens = self.near(parent);
            idle += 1;
            if parent == Some(givens) {
                continue;
            }
            let walk = Walk::new(self.layout, &givens, &ladder);
            self.collection.offer_rare_stops(&walk);
            let mut stops: Vec<_> =
                walk.stops.iter().filter(|stop| Some(stop.technique) >= reached).collect();
            stops.sort_by_key(|stop| Reverse(stop.technique));
            let Some(stop) = stops.iter().find(|stop| target.first_step(&stop.position).is_some()) else {
                continue;
            };
            if Some(stop.technique) > reached {
                self.collection.offer(target, &stop.position);
                idle = 0;
            }
            if stop.technique == target && walk.is_solved {
                return self.collection.offer(target, &stop.position);
            }
            best = Some((stop.technique, givens));
        }
    }

    /// Breeds the pool on, and walks its latest members.
    fn harden(&mut self, target: Technique) {
        let (mut taken, end) = (Vec::new(), self.end);
        for _ in (0..BRED).take_while(|_| Instant::now() < end) {
            // New blood keeps the pool from closing in on one family.
            let parent = self.pool.any(&mut self.rng).filter(|_| self.rng.below(4) > 0);
            let givens = self.near(parent);
            taken.extend(self.pool.offer(self.layout, givens).then_some(givens));
        }
        for givens in taken.iter().rev().take(WALKED).take_while(|_| Instant::now() < end) {
            let walk = Walk::new(self.layout, givens, &Ladder::teaching());
            self.collection.offer_stops(&walk);
            if let Some(stop) = walk.hardest().and_then(|hardest| walk.first(hardest)) {
                self.collection.offer(target, &stop.position);
            }
        }
    }

    /// A minimal puzzle a swap away from `parent`, or else a random one.
    fn near(&mut self, parent: Option<Grid>) -> Grid {
        match parent {
            Some(parent) => swapped(self.layout, &parent, &mut self.rng),
            None => {
                *minimal_puzzle(self.layout, &mut self.rng).expect("the classic grid can be filled").givens()
            }
        }
    }
}
