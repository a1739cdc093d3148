use super::{Sample, assert_sound, exercise, samples, stuck_samples};
use crate::Technique::{self, *};
use crate::logic::proof::{Deadly, DeadlyPattern, WayOut};
use crate::{Assumption, Position, Proof, Want, check};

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

#[test]
fn every_kind_is_sound() {
    for technique in techniques() {
        let count = match technique {
            UniqueRectangle5 | AvoidableRectangle1 | AvoidableRectangle2 => 1,
            _ => 5,
        };
        let has_none = |sample: &Sample| technique.first_step(&sample.position).is_none();
        let from = if stuck_samples().iter().all(has_none) { samples() } else { stuck_samples() };
        exercise(technique, from, count, damage);
    }
}

#[test]
fn every_open_step_is_sound_on_every_layout_that_allows_it() {
    for sample in &samples()[..3000] {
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
