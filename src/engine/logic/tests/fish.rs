use std::collections::BTreeSet;

use super::{assert_sound, exercise};
use crate::logic::Technique::{self, *};
use crate::logic::proof::Fish;
use crate::logic::testing::{Sample, samples, stuck_samples};
use crate::logic::{Proof, Step, Want, check};
use crate::{Candidate, CellSet, Effects, Grid, HouseSet, Layout, Position};

const BASIC: [Technique; 3] = [XWing, Swordfish, Jellyfish];
const FINNED: [Technique; 6] =
    [FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish, FinnedJellyfish, SashimiJellyfish];
const MIXED: [Technique; 9] = [
    FrankenSwordfish,
    FrankenJellyfish,
    FinnedFrankenXWing,
    FinnedFrankenSwordfish,
    FinnedFrankenJellyfish,
    FinnedMutantXWing,
    FinnedMutantJellyfish,
    FinnedMutantSquirmbag,
    FinnedMutantWhale,
];

fn every_name() -> impl Iterator<Item = Technique> {
    BASIC.into_iter().chain(FINNED).chain(MIXED)
}

fn fish_of(proof: &Proof) -> Fish {
    let &Proof::Fish(fish) = proof else { panic!("{proof:?}") };
    fish
}

fn damage(_: &Position, proof: &Proof) -> Vec<Proof> {
    let sound = fish_of(proof);
    let bases = sound.base.iter().map(|house| Fish { base: sound.base.without(house), ..sound });
    let covers = sound.cover.iter().map(|house| Fish { cover: sound.cover.without(house), ..sound });
    let twins = [sound.cover, sound.base, HouseSet::EMPTY].map(|twin| Fish { twin: Some(twin), ..sound });
    bases.chain(covers).chain(twins).chain([Fish { cover: sound.base, ..sound }]).map(Proof::Fish).collect()
}

/// The first open step that `is_sought` accepts.
fn example(technique: Technique, is_sought: impl Fn(&Position, Fish) -> bool) -> (&'static Sample, Step) {
    let in_sample = |sample: &'static Sample| {
        let mut steps = technique.steps(&sample.position, Want::All).into_iter();
        Some((sample, steps.find(|step| is_sought(&sample.position, fish_of(&step.proof)))?))
    };
    samples().iter().find_map(in_sample).unwrap_or_else(|| panic!("no such {technique:?}"))
}

#[test]
fn every_fish_is_sound_and_a_damaged_one_is_rejected() {
    every_name().for_each(|technique| exercise(technique, samples(), 10, damage));
    FINNED.into_iter().for_each(|technique| exercise(technique, stuck_samples(), 5, damage));
}

#[test]
fn fish_are_sound_in_other_layouts() {
    let mut met = 0;
    for sample in samples().iter().filter(|sample| !sample.position.layout().is_classic()).take(150) {
        for step in every_name().filter_map(|technique| technique.first_step(&sample.position)) {
            assert_sound(sample, &step);
            met += 1;
        }
    }
    assert!(met > 100);
}

#[test]
fn a_fish_has_one_name() {
    for technique in every_name() {
        let (sample, step) = example(technique, |_, _| true);
        let accepts = |&technique: &_| check(&sample.position, &Step { technique, ..step.clone() }).is_ok();
        assert_eq!(every_name().filter(accepts).collect::<Vec<_>>(), [technique]);
    }
}

#[test]
fn a_siamese_pair_needs_both_halves_and_is_never_a_hint() {
    for technique in [SashimiXWing, FinnedSwordfish, FinnedFrankenSwordfish, FinnedMutantJellyfish] {
        let (sample, step) = example(technique, |_, fish| fish.twin.is_some());
        assert_sound(sample, &step);
        for half in fish_of(&step.proof).halves() {
            assert!(check(&sample.position, &Step { proof: Proof::Fish(half), ..step.clone() }).is_err());
        }
        let hints = technique.steps(&sample.position, Want::Simplest);
        assert!(hints.iter().all(|hint| fish_of(&hint.proof).twin.is_none()));
    }
}

#[test]
fn endo_fins_and_cannibals_are_found() {
    for technique in [FinnedFrankenSwordfish, FinnedMutantJellyfish] {
        let (sample, step) =
            example(technique, |position, fish| !fish.anatomy(position).endo_fins.is_empty());
        assert_sound(sample, &step);
        let (sample, step) = example(technique, |position, fish| {
            let parts = fish.anatomy(position);
            parts.targets.intersects(parts.body)
        });
        assert_sound(sample, &step);
    }
}

fn choices(houses: HouseSet, count: usize) -> Vec<HouseSet> {
    if count == 0 {
        return vec![HouseSet::EMPTY];
    }
    let ending_in = |last: crate::House| {
        choices(houses & HouseSet::lowest(last.index()), count - 1)
            .into_iter()
            .map(move |rest| rest.with(last))
    };
    houses.iter().flat_map(ending_in).collect()
}

/// Every fish of `size` that has a target, by trying each base with each cover.
fn by_brute_force(position: &Position, size: usize) -> Vec<Fish> {
    let (layout, mut found) = (position.layout(), Vec::new());
    for digit in layout.digits() {
        let open =
            layout.houses().iter().filter(|&house| position.places_in(house, digit).len() > 1).collect();
        for base in choices(open, size) {
            let places: CellSet = base.iter().map(|house| position.places_in(house, digit)).collect();
            let crossing = (open - base).iter().filter(|&house| layout.cells_of(house).intersects(places));
            let fish = choices(crossing.collect(), size).into_iter().map(|cover| Fish {
                digit,
                base,
                cover,
                twin: None,
            });
            found.extend(fish.filter(|fish| !fish.anatomy(position).targets.is_empty()));
        }
    }
    found
}

#[test]
fn the_search_misses_no_small_fish() {
    let mut met = 0;
    for Sample { position, .. } in &stuck_samples()[..12] {
        let listed: BTreeSet<_> = every_name()
            .flat_map(|technique| technique.steps(position, Want::All))
            .map(|step| (step.technique, step.effects.remove))
            .collect();
        for fish in [2, 3].into_iter().flat_map(|size| by_brute_force(position, size)) {
            let remove = fish.anatomy(position).targets.iter().map(|cell| Candidate::new(cell, fish.digit));
            let effects = Effects { place: Vec::new(), remove: remove.collect() };
            for technique in every_name() {
                let step = Step { technique, proof: Proof::Fish(fish), effects: effects.clone() };
                if check(position, &step).is_ok() {
                    assert!(
                        listed.contains(&(technique, step.effects.remove)),
                        "{fish:?} in {}",
                        position.grid()
                    );
                    met += 1;
                }
            }
        }
    }
    assert!(met > 20);
}

#[test]
fn an_empty_grid_has_no_fish() {
    let layout = Layout::classic();
    let position = Position::new(&layout, &Grid::empty(9));
    assert!(every_name().all(|technique| technique.steps(&position, Want::All).is_empty()));
}
