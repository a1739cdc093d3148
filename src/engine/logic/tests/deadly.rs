use super::{Sample, assert_sound, exercise, samples, stuck_samples};
use crate::Technique::{self, *};
use crate::logic::proof::{Deadly, DeadlyPattern, WayOut};
use crate::{Assumption, Position, Proof, Rng, Want, check};

fn damage(position: &Position, proof: &Proof) -> Vec<Proof> {
    let Proof::Deadly(sound) = proof else { panic!("{proof:?}") };
    let patterns = match &sound.pattern {
        &DeadlyPattern::Loop { cells, digits } => {
            let broken = cells.iter().map(|cell| DeadlyPattern::Loop { cells: cells.without(cell), digits });
            let more = (position.layout().digits() - digits).iter();
            broken
                .chain(more.map(|digit| DeadlyPattern::Loop { cells, digits: digits.with(digit) }))
                .collect()
        }
        DeadlyPattern::Grave { extras } => vec![DeadlyPattern::Grave { extras: extras[1..].into() }],
    };
    let mut damaged: Vec<_> = patterns.into_iter().map(|pattern| Deadly { pattern, ..*sound }).collect();
    if sound.way_out != WayOut::OneCell {
        damaged.push(Deadly { way_out: WayOut::OneCell, ..sound.clone() });
    }
    damaged.into_iter().map(Proof::Deadly).collect()
}

fn techniques() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|technique| technique.assumes() == Assumption::Uniqueness)
}

/// Stuck positions with some false candidates struck out, as a player might. Rare kinds are commoner there.
fn thinned_samples() -> Vec<Sample> {
    let mut rng = Rng::new(3);
    let thin = |sample: &Sample| {
        let mut position = sample.position.clone();
        let struck = sample.candidates().filter(|&candidate| !sample.is_true(candidate) && rng.below(4) == 0);
        struck.for_each(|candidate| position.remove(candidate));
        Sample { position, solution: sample.solution }
    };
    stuck_samples().iter().cycle().take(6000).map(thin).collect()
}

#[test]
fn every_kind_is_sound() {
    let thinned = thinned_samples();
    for technique in techniques() {
        let is_grave = matches!(technique, BugPlusOne | Bug);
        exercise(technique, if is_grave { stuck_samples() } else { &thinned }, 3, damage);
    }
}

#[test]
fn every_open_step_is_sound_on_every_layout_that_allows_it() {
    for sample in samples()[..2000].iter().chain(&thinned_samples()[..500]) {
        for step in techniques().flat_map(|technique| technique.steps(&sample.position, Want::All)) {
            assert!(sample.position.layout().rules().extra_houses.is_empty());
            assert_sound(sample, &step);
        }
    }
}

#[test]
fn a_rectangle_through_givens_is_not_deadly() {
    let found = |sample: &'static Sample| Some((sample, AvoidableRectangle1.first_step(&sample.position)?));
    let (sample, step) = samples().iter().chain(stuck_samples()).find_map(found).unwrap();
    let all_given = Position::new(sample.position.layout(), sample.position.grid());
    assert!(check(&all_given, &step).is_err());
    assert_eq!(AvoidableRectangle1.first_step(&all_given), None);
}
