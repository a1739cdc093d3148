use super::{assert_sound, exercise};
use crate::logic::proof::{Net, NetRule, Refutation, Supposition, Truth, length_surcharge};
use crate::logic::testing::{Sample, samples, stuck_samples, up_to_hard};
use crate::logic::{CheckError, Ladder, Proof, Step, Technique, Technique::*, Want, check, explain};
use crate::{Grid, Layout, Position};

const NETS: [Technique; 8] = [
    DigitForcingChain,
    Nishio,
    CellForcingChain,
    HouseForcingChain,
    DynamicNet,
    DynamicNetPlus,
    NestedNet,
    CaseAnalysis,
];

fn net_of(proof: &Proof) -> &Net {
    let Proof::Net(net) = proof else { panic!("{proof:?}") };
    net
}

/// Each way to spoil one part of a supposition, however deep it lies.
fn spoil(supposition: &Supposition) -> Vec<Supposition> {
    let mut spoilt = Vec::new();
    for (index, inference) in supposition.inferences.iter().enumerate() {
        let mut change = |edit: &dyn Fn(&mut Supposition)| {
            spoilt.push(supposition.clone());
            edit(spoilt.last_mut().unwrap());
        };
        change(&|copy| copy.inferences[index].fact = inference.fact.opposite());
        if index + 1 < supposition.inferences.len() {
            change(&|copy| drop(copy.inferences.remove(index)));
        }
        if !inference.premises.is_empty() {
            change(&|copy| copy.inferences[index].premises.truncate(inference.premises.len() - 1));
        }
        match &inference.rule {
            NetRule::Refuted(inner) => {
                for inner in spoil_refutation(inner).into_iter().step_by(7) {
                    change(&|copy| copy.inferences[index].rule = NetRule::Refuted(inner.clone().into()));
                }
            }
            &NetRule::Pair { truths: [truth, _], covers } => {
                change(&|copy| copy.inferences[index].rule = NetRule::Pair { truths: [truth; 2], covers });
            }
            &NetRule::Confined { truth, .. } => {
                change(&|copy| copy.inferences[index].rule = NetRule::Confined { truth, cover: truth });
            }
            NetRule::Clash | NetRule::Last(_) | NetRule::Sum(_) => {}
        }
    }
    spoilt.push(Supposition { assumed: supposition.assumed.opposite(), ..supposition.clone() });
    spoilt
}

fn spoil_refutation(refutation: &Refutation) -> Vec<Refutation> {
    let with = |supposition| Refutation { supposition, ..refutation.clone() };
    let unfinished = Refutation { premises: refutation.premises[1..].to_vec(), ..refutation.clone() };
    spoil(&refutation.supposition).into_iter().map(with).chain([unfinished]).collect()
}

fn damage(_: &Position, proof: &Proof) -> Vec<Proof> {
    let nets: Vec<_> = match net_of(proof) {
        Net::Refutation(refutation) => {
            spoil_refutation(refutation).into_iter().map(Net::Refutation).collect()
        }
        &Net::Cases { split, ref cases } => {
            let firsts = spoil(&cases[0]).into_iter().map(|first| [&[first], &cases[1..]].concat());
            firsts.chain([cases[1..].to_vec(), Vec::new()]).map(|cases| Net::Cases { split, cases }).collect()
        }
    };
    nets.into_iter().map(Proof::Net).collect()
}

fn simplest(technique: Technique) -> impl Iterator<Item = (&'static Sample, Step)> {
    stuck_samples().iter().filter_map(move |sample| {
        Some((sample, technique.steps(&sample.position, Want::Simplest).into_iter().next()?))
    })
}

#[test]
fn each_name_is_sound_and_needs_every_part_of_its_proof() {
    for technique in NETS {
        exercise(technique, stuck_samples(), 12, damage);
    }
}

#[test]
fn all_steps_are_sound_in_other_layouts() {
    let is_stuck = |sample: &&Sample| up_to_hard().first_step(&sample.position).is_none();
    let others = samples().iter().filter(|sample| !sample.position.layout().is_classic());
    let mut met = 0;
    for sample in others.filter(is_stuck).take(8) {
        for step in NETS.iter().flat_map(|technique| technique.steps(&sample.position, Want::All)).step_by(10)
        {
            assert_sound(sample, &step);
            met += 1;
        }
    }
    assert!(met > 50);
}

#[test]
fn every_pattern_occurs_inside_a_net() {
    let mut ids = std::collections::HashSet::new();
    for sample in &stuck_samples()[..15] {
        for step in DynamicNetPlus.steps(&sample.position, Want::All) {
            let sentences =
                explain(&sample.position, &step).why.into_iter().flat_map(|frame| frame.sentences);
            if sentences.filter(|sentence| ids.insert(sentence.id.to_string())).count() > 0 {
                assert_sound(sample, &step);
            }
        }
    }
    for pattern in ["confined", "naked-pair", "hidden-pair", "x-wing"] {
        assert!(ids.contains(&format!("hint-net-{pattern}")), "no {pattern}");
    }
}

#[test]
fn case_analysis_alone_finishes_what_singles_cannot() {
    let ladder: Ladder = [HiddenSingleBox, HiddenSingleLine, NakedSingle, CaseAnalysis].into_iter().collect();
    for sample in &stuck_samples()[..60] {
        let mut position = sample.position.clone();
        while let Some(step) = ladder.first_step(&position) {
            assert_eq!(check(&position, &step), Ok(()));
            position.apply(&step.effects);
        }
        assert_eq!(position.grid(), &sample.solution);
    }
}

#[test]
fn a_proof_does_not_pass_under_a_simpler_name() {
    let pairs = [
        (DynamicNetPlus, DynamicNet),
        (NestedNet, DynamicNetPlus),
        (CellForcingChain, HouseForcingChain),
        (HouseForcingChain, DigitForcingChain),
        (CellForcingChain, Nishio),
        (DynamicNet, NestedNet),
    ];
    for (found, technique) in pairs {
        let (sample, step) = simplest(found).next().unwrap();
        assert_eq!(check(&sample.position, &Step { technique, ..step }), Err(CheckError::Name));
    }
}

#[test]
fn the_simplest_has_the_lowest_rating_of_all() {
    for technique in [Nishio, CellForcingChain, HouseForcingChain] {
        for (sample, step) in simplest(technique).take(10) {
            let all = technique.steps(&sample.position, Want::All);
            assert_eq!(all.iter().map(Step::rating).min(), Some(step.rating()));
        }
    }
    let (sample, step) = simplest(NestedNet).next().unwrap();
    assert!(step.rating() >= 95 + length_surcharge(step.proof.family().size(&sample.position)));
}

#[test]
fn a_net_fails_where_a_candidate_that_it_relies_on_being_gone_is_back() {
    let mut rejected = 0;
    for (sample, step) in simplest(DynamicNet).take(40) {
        let fuller = Position::new(sample.position.layout(), sample.position.grid());
        let grew = |truth: &Truth| !truth.candidates(&fuller).eq(truth.candidates(&sample.position));
        let relies = step.proof.family().truths().iter().any(grew);
        assert_eq!(check(&fuller, &step).is_err(), relies);
        rejected += usize::from(relies);
    }
    assert!(rejected > 0);
}

#[test]
fn each_frame_of_a_big_net_stays_small() {
    for (sample, step) in simplest(NestedNet).take(10) {
        let why = explain(&sample.position, &step).why;
        assert!(why.len() > step.proof.family().size(&sample.position));
        assert!(why.iter().all(|frame| frame.marks.len() < 100));
    }
}

#[test]
fn searches_end_on_empty_and_contradictory_positions() {
    let layout = Layout::classic();
    let empty = Position::new(&layout, &Grid::empty(9));
    assert!(NETS.iter().all(|technique| technique.steps(&empty, Want::All).is_empty()));

    for sample in &stuck_samples()[..3] {
        let mut broken = sample.position.clone();
        let lost = sample.candidates().find(|&candidate| sample.is_true(candidate)).unwrap();
        broken.remove(lost);
        for step in NETS.iter().flat_map(|technique| technique.steps(&broken, Want::All)) {
            assert_eq!(check(&broken, &step), Ok(()), "{step:?}");
        }
    }
}
