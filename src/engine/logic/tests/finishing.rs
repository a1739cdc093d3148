//! Hints alone finish every variant, by nets that use cage sums if need be.

use crate::logic::explain::tests::assert_well_explained;
use crate::logic::proof::{Inference, Net, NetRule};
use crate::logic::testing::{Sample, minimal_killer};
use crate::{
    Cage, Ladder, Layout, Level, Position, Proof, Rng, Rules, Step, Technique, Tutor, Variant, check,
    generate_variant, rate,
};

/// Follows the hints to the solution, checking each, and gives the hardest technique among them.
fn hardest_hint(mut sample: Sample) -> Technique {
    let (mut tutor, mut hardest) = (Tutor::default(), Technique::FullHouse);
    while let Some(step) = tutor.next_step(&sample.position, &mut |_| {}) {
        assert_eq!(check(&sample.position, &step), Ok(()), "{step:?}");
        assert_well_explained(&sample.position, &step);
        sample.position.apply(&step.effects);
        hardest = hardest.max(step.technique);
    }
    assert_eq!(*sample.position.grid(), sample.solution);
    hardest
}

#[test]
fn hints_alone_finish_each_variant_within_its_level() {
    for variant in Variant::ALL.into_iter().filter(|&variant| variant != Variant::Classic) {
        for &level in variant.levels() {
            let (rules, puzzle) = generate_variant(variant, level, 1).unwrap();
            let layout = Box::leak(Box::new(Layout::new(rules).unwrap()));
            let sample =
                Sample { position: Position::new(layout, puzzle.givens()), solution: *puzzle.solution() };
            assert_eq!(hardest_hint(sample).level(), Some(level), "{variant:?}");
            assert!(rate(layout, &puzzle).tenths > 0);
        }
    }
}

#[test]
fn hints_alone_finish_killers_that_no_level_shaped() {
    let killer = |size, largest, seed| minimal_killer(Rules::usual(size), largest, &mut Rng::new(seed));
    let small = (0..20).map(|seed| killer(6, 6, seed));
    let killers = small.chain((80..85).map(|seed| killer(9, 5, seed)));
    assert!(killers.map(hardest_hint).max() >= Some(Technique::DynamicNet));
}

/// What a net does between its suppositions.
fn within_nets() -> Ladder {
    Ladder::teaching().only(|rung| rung.level() <= Some(Level::Easy) || rung == Technique::CageFit)
}

#[test]
fn case_analysis_finishes_a_killer_with_no_innies_or_outies() {
    let ladder = Ladder::from_iter(within_nets().rungs().iter().copied().chain([Technique::CaseAnalysis]));
    let (mut rng, mut analyses) = (Rng::new(6), 0);
    for size in [6, 6, 6, 6, 9, 9] {
        let mut sample = minimal_killer(Rules::usual(size), 4, &mut rng);
        while let Some(step) = ladder.first_step(&sample.position) {
            assert_eq!(check(&sample.position, &step), Ok(()), "{step:?}");
            analyses += usize::from(step.technique == Technique::CaseAnalysis);
            sample.position.apply(&step.effects);
        }
        assert_eq!(*sample.position.grid(), sample.solution);
    }
    assert!(analyses > 0);
}

#[test]
fn a_net_needs_each_premise_of_a_cage_sum_and_the_sum_itself() {
    let mut position = minimal_killer(Rules::classic(), 7, &mut Rng::new(34)).position;
    let (mut tutor, mut rejected) = (Tutor::default(), 0);
    while let Some(step) = tutor.next_step(&position, &mut |_| {}) {
        if let Proof::Net(sound) = &step.proof {
            for net in with_a_damaged_sum(sound) {
                assert!(
                    check(&position, &Step { proof: Proof::Net(net), ..step.clone() }).is_err(),
                    "{step:?}"
                );
                rejected += 1;
            }
        }
        position.apply(&step.effects);
    }
    assert!(rejected > 0);
}

fn with_a_damaged_sum(sound: &Net) -> Vec<Net> {
    let mut damaged = Vec::new();
    for (case, supposition) in sound.suppositions().iter().enumerate() {
        for (index, inference) in supposition.inferences.iter().enumerate() {
            let NetRule::Sum(cage) = inference.rule else { continue };
            let mut damage = |change: &dyn Fn(&mut Inference)| {
                let mut copy = sound.clone();
                let supposition = match &mut copy {
                    Net::Refutation(refutation) => &mut refutation.supposition,
                    Net::Cases { cases, .. } => &mut cases[case],
                };
                change(&mut supposition.inferences[index]);
                damaged.push(copy);
            };
            damage(&|copy| copy.rule = NetRule::Sum(Cage { sum: 0, ..cage }));
            for premise in 0..inference.premises.len() {
                damage(&|copy| _ = copy.premises.remove(premise));
            }
        }
    }
    damaged
}
