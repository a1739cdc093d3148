//! Sound steps, each damaged in one way.

use super::{CheckError, check, truths};
use crate::logic::proof::{Confined, Subset, Truth, Wing};
use crate::logic::testing::{Sample, open_steps, plain_techniques, samples, up_to_hard};
use crate::logic::{Proof, Step, Want};
use crate::{Candidate, Effects};

fn sound_steps() -> impl Iterator<Item = (&'static Sample, Step)> {
    plain_techniques().flat_map(|technique| open_steps(technique).take(20))
}

fn assert_rejected(sample: &Sample, step: &Step) {
    assert!(check(&sample.position, step).is_err(), "accepted {step:?} in {}", sample.position.grid());
}

fn placing(candidate: Candidate) -> Effects {
    Effects { place: vec![candidate], remove: Vec::new() }
}

fn removing(candidate: Candidate) -> Effects {
    Effects { place: Vec::new(), remove: vec![candidate] }
}

#[test]
fn a_step_without_effects_is_rejected() {
    for (sample, step) in sound_steps() {
        let idle = Step { effects: Effects::default(), ..step };
        assert_eq!(check(&sample.position, &idle), Err(CheckError::NoEffects));
    }
}

#[test]
fn a_step_that_was_taken_is_rejected() {
    for (sample, step) in sound_steps() {
        let mut after = sample.position.clone();
        after.apply(&step.effects);
        assert_eq!(check(&after, &step), Err(CheckError::NotACandidate));
    }
}

/// The other effect may be wrong, or true and unrelated. So this also shows that a step lists all its effects.
#[test]
fn any_other_effect_is_rejected() {
    for (sample, step) in sound_steps() {
        for candidate in sample.candidates() {
            if !step.effects.remove.contains(&candidate) {
                let mut more = step.clone();
                more.effects.remove.push(candidate);
                assert_rejected(sample, &more);
            }
            if !step.effects.place.contains(&candidate) {
                assert_rejected(sample, &Step { effects: placing(candidate), ..step.clone() });
            }
        }
    }
}

/// A few patterns have two names, as a last cell is also a hidden single.
#[test]
fn a_wrong_name_is_rejected() {
    for (sample, step) in sound_steps() {
        for technique in plain_techniques() {
            let renamed = Step { technique, ..step.clone() };
            if check(&sample.position, &renamed).is_ok() {
                let found = technique.steps(&sample.position, Want::All);
                assert!(found.iter().any(|other| other.effects == step.effects), "{renamed:?}");
            }
        }
    }
}

#[test]
fn a_proof_with_a_part_missing_or_changed_is_rejected() {
    for (sample, step) in sound_steps() {
        for proof in damaged(sample, &step.proof) {
            assert_rejected(sample, &Step { proof, ..step.clone() });
        }
    }
}

fn damaged(sample: &Sample, proof: &Proof) -> Vec<Proof> {
    let layout = sample.position.layout();
    match *proof {
        Proof::Single(Truth::Cell(cell)) => {
            layout.peers(cell).iter().map(|other| Proof::Single(Truth::Cell(other))).collect()
        }
        Proof::Single(Truth::House(house, digit)) => layout
            .digits()
            .without(digit)
            .iter()
            .map(|other| Proof::Single(Truth::House(house, other)))
            .collect(),
        Proof::Confined(sound) => {
            let swapped = Confined { base: sound.cover, cover: sound.base, ..sound };
            [swapped, Confined { cover: sound.base, ..sound }].map(Proof::Confined).into()
        }
        Proof::Subset(sound) => {
            let cells = sound.cells.iter().map(|cell| Subset { cells: sound.cells.without(cell), ..sound });
            let digits =
                sound.digits.iter().map(|digit| Subset { digits: sound.digits.without(digit), ..sound });
            cells
                .chain(digits)
                .chain([Subset { hidden: !sound.hidden, ..sound }])
                .map(Proof::Subset)
                .collect()
        }
        Proof::Wing(sound) => {
            let fewer =
                sound.pincers.iter().map(|cell| Wing { pincers: sound.pincers.without(cell), ..sound });
            fewer.map(Proof::Wing).collect()
        }
        // The larger families damage their own proofs, in `logic/tests/`.
        _ => Vec::new(),
    }
}

/// The shape checks catch most damage first, so the logic is also tested alone.
#[test]
fn truths_force_nothing_false() {
    for (sample, step) in sound_steps() {
        let truths = step.proof.family().truths();
        for candidate in sample.candidates() {
            let wrong = if sample.is_true(candidate) { removing(candidate) } else { placing(candidate) };
            assert_eq!(truths::force(&sample.position, &truths, &wrong), Err(CheckError::DoesNotFollow));
        }
    }
}

/// On the classic grid, a pattern with a spare truth would have been found on a lower rung.
#[test]
fn a_hint_needs_each_of_its_truths() {
    for sample in samples().iter().filter(|sample| sample.position.layout().is_classic()).take(3000) {
        let Some(step) = up_to_hard().simplest_step(&sample.position, &mut |_| {}) else { continue };
        let truths = step.proof.family().truths();
        for dropped in 0..truths.len() {
            let fewer = [&truths[..dropped], &truths[dropped + 1..]].concat();
            assert!(truths::force(&sample.position, &fewer, &step.effects).is_err(), "{step:?}");
        }
    }
}

#[test]
fn a_truth_that_is_already_met_is_rejected() {
    for sample in &samples()[..100] {
        let Candidate { cell, digit } = sample.position.grid().entries().next().unwrap();
        for truth in [Truth::Cell(cell), Truth::House(sample.position.layout().region_of(cell), digit)] {
            assert_eq!(truths::confirm(&sample.position, &[truth]), Err(CheckError::FalseTruth));
        }
    }
}
