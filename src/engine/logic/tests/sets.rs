use super::{assert_sound, exercise};
use crate::logic::Technique::{self, *};
use crate::logic::find::sets::AlmostLockedSets;
use crate::logic::proof::{SetChain, Sets};
use crate::logic::testing::{samples, stuck_samples};
use crate::logic::{Proof, Step, Want, check};
use crate::{Candidate, CellSet, DigitSet, Grid, Layout, Position, Rng};

const TECHNIQUES: [Technique; 9] = [
    WxyzWing,
    VwxyzWing,
    UvwxyzWing,
    SueDeCoq,
    AlsXz,
    AlsXyWing,
    AlsChain,
    DeathBlossom,
    AlignedPairExclusion,
];

/// The proof with a part missing, or with a part that says something else.
fn damage(position: &Position, proof: &Proof) -> Vec<Proof> {
    let Proof::Sets(proof) = proof else { panic!("{proof:?}") };
    let filled = position.grid().filled().first().unwrap();
    let damaged = |way: usize| {
        let mut proof = proof.clone();
        match (&mut proof, way) {
            (Sets::Chain(chain) | Sets::Wing { chain, .. }, _) => match way {
                0 => chain.links.clear(),
                1 => chain.sets[1].insert(filled),
                2 => chain.sets[0] = chain.sets[1],
                _ => chain.sets[0] = CellSet::EMPTY,
            },
            (Sets::Blossom(blossom), 0) => blossom.petals.truncate(1),
            (Sets::Blossom(blossom), 1) => blossom.stem = filled,
            (Sets::Blossom(blossom), 2) => blossom.petals[0].1 = CellSet::only(blossom.stem),
            (Sets::Blossom(blossom), _) => blossom.petals[1].1 = CellSet::EMPTY,
            (Sets::SueDeCoq(proof), 0) => proof.arms[0] = CellSet::EMPTY,
            (Sets::SueDeCoq(proof), 1) => proof.core.insert(filled),
            (Sets::SueDeCoq(proof), 2) => proof.houses[1] = proof.houses[0],
            (Sets::SueDeCoq(proof), _) => proof.arms[1] = proof.arms[0],
            (Sets::AlignedPair(proof), 0) => proof.excluders = CellSet::EMPTY,
            (Sets::AlignedPair(proof), 1) => proof.pair[0] = filled,
            (Sets::AlignedPair(proof), 2) => proof.pair[1] = proof.pair[0],
            (Sets::AlignedPair(proof), _) => proof.excluders.remove(proof.excluders.first().unwrap()),
        }
        Proof::Sets(proof)
    };
    (0..4).map(damaged).collect()
}

fn chain_of(step: &Step) -> &SetChain {
    let Proof::Sets(Sets::Chain(chain) | Sets::Wing { chain, .. }) = &step.proof else { panic!("{step:?}") };
    chain
}

#[test]
fn the_index_lists_every_set_once() {
    for position in samples()[..100].iter().map(|sample| &sample.position) {
        let (layout, mut expected) = (position.layout(), Vec::new());
        for house in layout.houses() {
            let open = layout.cells_of(house) & position.empty_cells();
            for choice in 1..1 << open.len() {
                let chosen = open.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
                let cells: CellSet = chosen.map(|(_, cell)| cell).collect();
                let digits: DigitSet = cells.iter().map(|cell| position.candidates(cell)).collect();
                expected.extend((digits.len() == cells.len() + 1).then_some((cells, digits)));
            }
        }
        expected.sort();
        expected.dedup();
        let mut found: Vec<_> =
            AlmostLockedSets::new(position).iter().map(|set| (set.cells, set.digits)).collect();
        found.sort();
        assert_eq!(found, expected);
    }
}

#[test]
fn steps_are_sound_and_damaged_proofs_are_rejected() {
    for technique in TECHNIQUES {
        exercise(technique, stuck_samples(), 10, damage);
    }
}

#[test]
fn steps_are_sound_in_other_layouts() {
    for technique in TECHNIQUES {
        let others = samples().iter().filter(|sample| !sample.position.layout().is_classic());
        let found = others.filter_map(|sample| Some((sample, technique.first_step(&sample.position)?)));
        assert_eq!(found.take(25).inspect(|(sample, step)| assert_sound(sample, step)).count(), 25);
    }
}

#[test]
fn every_step_is_true_and_has_only_its_own_name() {
    for sample in &stuck_samples()[..8] {
        for technique in TECHNIQUES {
            for step in technique.steps(&sample.position, Want::All) {
                assert!(!step.effects.remove.iter().any(|&gone| sample.is_true(gone)), "{step:?}");
                for name in TECHNIQUES {
                    let named = Step { technique: name, ..step.clone() };
                    assert_eq!(check(&sample.position, &named).is_ok(), name == technique, "{named:?}");
                }
            }
        }
    }
}

#[test]
fn doubly_linked_sets_are_sound() {
    for technique in [WxyzWing, AlsXz] {
        let found = stuck_samples().iter().filter_map(|sample| {
            let mut steps = technique.steps(&sample.position, Want::All).into_iter();
            Some((sample, steps.find(|step| chain_of(step).is_doubly_linked())?))
        });
        assert_eq!(found.take(10).inspect(|(sample, step)| assert_sound(sample, step)).count(), 10);
    }
}

#[test]
fn the_simplest_chain_is_a_shortest_one() {
    for position in stuck_samples()[..20].iter().map(|sample| &sample.position) {
        for technique in [AlsXyWing, AlsChain] {
            let shortest =
                |want| technique.steps(position, want).iter().map(|step| chain_of(step).sets.len()).min();
            assert_eq!(shortest(Want::Simplest), shortest(Want::All));
        }
    }
}

#[test]
fn a_wing_is_rated_by_its_size_and_its_fullest_cell() {
    let ratings = |technique: Technique| {
        let steps =
            stuck_samples()[..300].iter().flat_map(|sample| technique.steps(&sample.position, Want::All));
        steps.map(|step| step.rating()).collect::<std::collections::BTreeSet<_>>()
    };
    assert!(ratings(WxyzWing).into_iter().eq(55..=56));
    assert!(ratings(VwxyzWing).into_iter().eq(62..=64));
    assert!(ratings(UvwxyzWing).into_iter().eq([66]));
}

#[test]
fn searches_end_on_an_empty_grid_with_candidates_struck_out_at_random() {
    let (layout, mut rng) = (Layout::classic(), Rng::new(3));
    for tenths_struck in [0, 3, 6, 8] {
        let mut position = Position::new(&layout, &Grid::empty(9));
        for cell in layout.cells() {
            for digit in layout.digits().iter().filter(|_| rng.below(10) < tenths_struck) {
                position.remove(Candidate::new(cell, digit));
            }
        }
        for technique in TECHNIQUES {
            let steps = technique.steps(&position, Want::Simplest);
            assert!(tenths_struck > 0 || steps.is_empty());
            assert_eq!(technique.first_step(&position).is_some(), !steps.is_empty());
        }
    }
}
