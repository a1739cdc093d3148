use super::{assert_sound, samples, stuck_samples};
use crate::logic::testing::Sample;
use crate::{Ladder, Position, Step, Tutor, check};

/// The hints up to and including the next placement.
fn plan(sample: &Sample) -> Vec<Step> {
    let mut steps = Vec::new();
    for step in Tutor::default().path(&mut sample.position.clone()) {
        steps.push(step);
        if !steps[steps.len() - 1].effects.place.is_empty() {
            break;
        }
    }
    steps
}

fn all_hold<'a>(position: &Position, steps: impl IntoIterator<Item = &'a Step>) -> bool {
    let mut position = position.clone();
    steps
        .into_iter()
        .all(|step| check(&position, step).is_ok().then(|| position.apply(&step.effects)).is_some())
}

#[test]
fn the_next_placement_needs_every_hint_before_it() {
    let (mut longer_plans, mut shortcuts) = (0, 0);
    for sample in samples().iter().filter(|sample| sample.position.layout().is_classic()).take(1200) {
        let steps = plan(sample);
        assert!(all_hold(&sample.position, &steps));
        for skipped in 0..steps.len() - 1 {
            let others = steps[..skipped].iter().chain(&steps[skipped + 1..]);
            assert!(
                !all_hold(&sample.position, others),
                "{:?} in {}",
                steps[skipped],
                sample.position.grid()
            );
        }
        longer_plans += usize::from(steps.len() > 2);
        let lowest = Ladder::teaching().first_step(&sample.position).unwrap();
        shortcuts += usize::from(lowest.technique != steps[0].technique);
    }
    assert!(longer_plans > 20 && shortcuts > 20, "{longer_plans} and {shortcuts}");
}

#[test]
fn a_plan_is_dropped_when_the_position_is_another() {
    let mut tutor = Tutor::default();
    for sample in &stuck_samples()[..40] {
        assert_sound(sample, &tutor.next_step(&sample.position, &mut |_| {}).unwrap());
    }
}
