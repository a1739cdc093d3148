//! Every technique, on the layouts that it was not written for.

use super::assert_sound;
use crate::logic::testing::{Sample, killer_samples, variant_samples};
use crate::words::locales::english;
use crate::{Assumption, Explanation, Ladder, Level, Step, Technique, Variant, Want, explain};

/// Checks some steps of each technique. The slow searches get few positions.
fn audit(samples: &[Sample]) {
    let singles = Ladder::teaching().only(Technique::is_single);
    let mut met = 0;
    // A case analysis needs one solution, and a position that nothing else can move.
    for &technique in Technique::ALL.iter().filter(|&&technique| technique != Technique::CaseAnalysis) {
        let count = match technique.level() {
            Some(Level::Extreme) | None => 6,
            Some(Level::Master) => 20,
            _ => 150,
        };
        let suitable = samples
            .iter()
            .filter(|sample| technique.is_single() || singles.first_step(&sample.position).is_none());
        for sample in suitable.take(count) {
            for step in technique.steps(&sample.position, Want::Simplest).iter().take(2) {
                assert_sound(sample, step);
                assert_speaks_of_no_missing_box(sample, step);
                met += 1;
            }
        }
    }
    assert!(met > 100, "only {met} steps");
}

fn assert_speaks_of_no_missing_box(Sample { position, .. }: &Sample, step: &Step) {
    if Assumption::Jigsaw.suits(position.layout()) {
        let Explanation { look, technique, why, .. } = explain(position, step);
        for sentence in [look, technique].iter().chain(&why).flat_map(|frame| &frame.sentences) {
            let text = english().catalogue.text(sentence);
            assert!(!text.contains("box"), "{text}");
        }
    }
}

#[test]
fn every_step_on_a_small_grid_is_sound() {
    audit(&variant_samples(Variant::Four, 100));
    audit(&variant_samples(Variant::Six, 600));
}

#[test]
fn every_step_with_diagonals_is_sound() {
    audit(&variant_samples(Variant::Diagonal, 12));
}

#[test]
fn every_step_on_a_jigsaw_is_sound() {
    audit(&variant_samples(Variant::Jigsaw, 12));
}

#[test]
fn every_step_on_a_killer_is_sound() {
    audit(killer_samples());
}
