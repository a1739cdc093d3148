use super::{assert_sound, exercise};
use crate::logic::Technique::{TemplateDelete, TemplateSet};
use crate::logic::proof::{Claim, Layer, Template};
use crate::logic::testing::{samples, stuck_samples};
use crate::logic::{Proof, Step, Want, check};
use crate::{Candidate, Digit, Grid, HouseKind, Layout, Position};

fn template_of(proof: &Proof) -> &Template {
    let Proof::Template(template) = proof else { panic!("{proof:?}") };
    template
}

fn damage(position: &Position, proof: &Proof) -> Vec<Proof> {
    let sound = template_of(proof);
    let Layer { digit, houses } = sound.subject;
    let fewer = houses.iter().map(|house| Layer { digit, houses: houses.without(house) });
    let others = position.layout().digits().without(digit).iter().map(|digit| Layer { digit, houses });
    let mut damaged: Vec<_> =
        fewer.chain(others).map(|subject| Template { subject, ..sound.clone() }).collect();
    for (index, &claim) in sound.claims.iter().enumerate() {
        let (mut missing, mut greedy) = (sound.clone(), sound.clone());
        missing.claims.remove(index);
        greedy.claims[index] = Claim { cells: position.empty_cells(), ..claim };
        damaged.extend([missing, greedy]);
    }
    damaged.into_iter().map(Proof::Template).collect()
}

#[test]
fn templates_are_sound_and_damaged_ones_are_rejected() {
    exercise(TemplateSet, samples(), 50, damage);
    exercise(TemplateDelete, samples(), 50, damage);
    exercise(TemplateDelete, stuck_samples(), 20, damage);
}

#[test]
fn templates_that_rest_on_other_digits_need_each_claim_in_every_layout() {
    let (mut classic, mut other) = (0, 0);
    for sample in &samples()[..100] {
        let position = &sample.position;
        let steps = [TemplateSet, TemplateDelete].map(|technique| technique.steps(position, Want::All));
        let has_claims = |step: &Step| !template_of(&step.proof).claims.is_empty();
        for step in steps.into_iter().filter_map(|steps| steps.into_iter().find(has_claims)) {
            assert_sound(sample, &step);
            for proof in damage(position, &step.proof) {
                assert!(check(position, &Step { proof, ..step.clone() }).is_err(), "{step:?}");
            }
            *if position.layout().is_classic() { &mut classic } else { &mut other } += 1;
        }
    }
    assert!(classic > 10 && other > 2, "{classic} and {other}");
}

#[test]
fn a_digit_with_every_template_or_with_none_gives_no_step() {
    let layout = Layout::classic();
    let mut position = Position::new(&layout, &Grid::empty(9));
    let has_step = |position: &Position| {
        [TemplateSet, TemplateDelete].iter().any(|rung| rung.first_step(position).is_some())
    };
    assert!(!has_step(&position));
    for cell in layout.cells_of(layout.houses_of_kind(HouseKind::Row).first().unwrap()) {
        position.remove(Candidate::new(cell, Digit::from_index(0)));
    }
    assert!(!has_step(&position));
}
