//! Hunts for practice positions: `hunt SECONDS SEED FILE [TECHNIQUE…]`. It adds to what FILE has.
//!
//! Random puzzles supply most techniques. For each that is still short, or each that is named, it then swaps givens
//! towards a position where that technique has a step and the easiest step is as hard as can be.

mod collection;

use std::cmp::Reverse;
use std::error::Error;
use std::time::{Duration, Instant};

use nonet_engine::exact::{self, Digger};
use nonet_engine::practice::{Walk, up_to};
use nonet_engine::{Cell, CellSet, Ladder, Layout, Rng, Technique, shuffled};

use self::collection::Collection;

const USAGE: &str = "usage: hunt SECONDS SEED FILE [TECHNIQUE…]";
/// Random puzzles between one climb and the next.
const SURVEYED: usize = 200;
/// Swaps in a row that gain nothing, after which a climb ends.
const PATIENCE: usize = 600;
const HARDENING_SWAPS: usize = 8000;
/// The exact solver's work depends on luck, so it is summed over this many disguises.
const DISGUISES: u64 = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [seconds, seed, file, ids @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let named = ids.iter().map(|id| Technique::from_id(id).ok_or(format!("no technique is called {id}")));
    let named: Vec<_> = named.collect::<Result<_, _>>()?;

    let layout = &Layout::classic();
    let mut hunt = Hunt {
        layout,
        collection: Collection::read(layout, &std::fs::read_to_string(file)?),
        rng: Rng::new(seed.parse()?),
        end: Instant::now() + Duration::from_secs(seconds.parse()?),
    };
    while Instant::now() < hunt.end {
        if named.is_empty() {
            hunt.survey();
        }
        let mut short = hunt.collection.short();
        short.retain(|technique| named.is_empty() || named.contains(technique));
        if short.is_empty() {
            break;
        }
        let target = short[hunt.rng.below(short.len())];
        if target > Technique::DynamicNet { hunt.harden(target) } else { hunt.climb(target) }
    }
    std::fs::write(file, hunt.collection.write())?;
    hunt.collection.report();
    Ok(())
}

struct Hunt<'a> {
    layout: &'a Layout,
    collection: Collection<'a>,
    rng: Rng,
    end: Instant,
}

impl<'a> Hunt<'a> {
    fn survey(&mut self) {
        for _ in 0..SURVEYED {
            let draft = self.fresh();
            // The shorter ladder stops at each single.
            for ladder in [up_to(Technique::NakedSingle), Ladder::teaching()] {
                self.collection.offer_stops(&Walk::new(self.layout, draft.givens(), &ladder));
            }
        }
    }

    /// Keeps each swap that leaves `target` a step at a stop that is no easier.
    fn climb(&mut self, target: Technique) {
        let ladder = up_to(target);
        let (mut best, mut idle) = (None::<(Technique, Digger)>, 0);
        while (best.is_none() || idle < PATIENCE) && Instant::now() < self.end {
            let reached = best.as_ref().map(|best| best.0);
            let draft = match &best {
                Some((_, draft)) => self.swapped(draft.clone()),
                None => self.fresh(),
            };
            idle += 1;
            if best.as_ref().is_some_and(|best| best.1.givens() == draft.givens()) {
                continue;
            }
            let walk = Walk::new(self.layout, draft.givens(), &ladder);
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
            best = Some((stop.technique, draft));
        }
    }

    /// The deepest nets are too slow to climb on. This climbs on the exact solver's work, and walks only the summit.
    fn harden(&mut self, target: Technique) {
        let layout = self.layout;
        let work = |draft: &Digger, disguises| -> u64 {
            (0..disguises)
                .map(|seed| exact::work(layout, &shuffled(draft.givens(), &mut Rng::new(seed))))
                .sum()
        };
        let (mut best, mut most) = (self.fresh(), 0);
        for _ in 0..HARDENING_SWAPS {
            let draft = self.swapped(best.clone());
            // A tenth of the disguises turns most drafts away, and a small loss is let through to leave a low peak.
            if draft.givens() != best.givens()
                && 20 * work(&draft, DISGUISES / 10) >= most
                && let total = work(&draft, DISGUISES)
                && total >= most - most / 8
            {
                (best, most) = (draft, total.max(most));
            }
        }
        let walk = Walk::new(layout, best.givens(), &Ladder::teaching());
        self.collection.offer_stops(&walk);
        if let Some(stop) = walk.hardest().and_then(|hardest| walk.first(hardest)) {
            self.collection.offer(target, &stop.position);
        }
    }

    fn fresh(&mut self) -> Digger<'a> {
        let full = Digger::new(self.layout, &mut self.rng).expect("the classic grid can be filled");
        self.swapped(full)
    }

    /// Puts a few givens back, and then takes out every one that can go, those last.
    fn swapped(&mut self, mut draft: Digger<'a>) -> Digger<'a> {
        let mut cells: Vec<Cell> = self.layout.cells().iter().collect();
        self.rng.shuffle(&mut cells);
        let filled = draft.givens().filled();
        let (mut order, mut back): (Vec<_>, Vec<_>) = cells.iter().partition(|&&cell| filled.contains(cell));
        back.truncate(2 + self.rng.below(3));
        draft.restore(back.iter().copied().collect());
        order.extend(back);
        for cell in order {
            draft.try_remove(CellSet::only(cell));
        }
        draft
    }
}
