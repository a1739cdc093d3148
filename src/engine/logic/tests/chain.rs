use std::collections::BTreeSet;

use super::{assert_sound, exercise};
use crate::Technique::{self, *};
use crate::logic::proof::{Bond, Chain, ChainEnding};
use crate::logic::testing::{samples, stuck_samples};
use crate::{Candidate, Digit, Grid, Layout, Position, Proof, Step, Want, check};

const NAMES: [Technique; 12] = [
    WWing,
    RemotePair,
    XChain,
    XyChain,
    ThreeStrongLinks,
    FourStrongLinks,
    ContinuousLoop,
    Aic,
    DiscontinuousLoop,
    GroupedContinuousLoop,
    GroupedAic,
    GroupedDiscontinuousLoop,
];

fn chain(proof: &Proof) -> &Chain {
    let Proof::Chain(chain) = proof else { panic!("{proof:?}") };
    chain
}

fn damage(position: &Position, proof: &Proof) -> Vec<Proof> {
    let whole = chain(proof);
    let changed = |change: &dyn Fn(&mut Chain)| {
        let mut chain = whole.clone();
        change(&mut chain);
        Proof::Chain(chain)
    };
    let other = |digit: Digit| Digit::from_index((digit.index() + 1) % position.layout().size());
    let mut damaged = vec![changed(&|chain| chain.links.clear()), changed(&|chain| chain.links.truncate(1))];
    for (index, &link) in whole.links.iter().enumerate() {
        damaged.extend([
            changed(&|chain| chain.links[index].to = link.from),
            changed(&|chain| chain.links[index].from.cells = Default::default()),
            changed(&|chain| chain.links[index].bond = Bond::Set(position.empty_cells())),
            changed(&|chain| chain.links.insert(index, link)),
        ]);
        if !matches!(link.bond, Bond::Set(_)) {
            damaged.push(changed(&|chain| chain.links[index].to.digit = other(link.to.digit)));
        }
    }
    let ending = if whole.ending == ChainEnding::Open { ChainEnding::Ring } else { ChainEnding::Open };
    if !whole.is_on_one_digit() {
        damaged.push(changed(&|chain| chain.ending = ending));
    }
    damaged
}

#[test]
fn each_name_is_found_proved_and_explained() {
    for technique in NAMES {
        exercise(technique, stuck_samples(), if technique == RemotePair { 2 } else { 15 }, damage);
    }
}

#[test]
fn every_chain_is_sound_on_every_layout() {
    let others = samples().iter().filter(|sample| !sample.position.layout().is_classic());
    let (mut with_sets, mut placements) = (0, 0);
    for sample in others.take(12).chain(&stuck_samples()[..3]) {
        for technique in NAMES {
            let steps = technique.steps(&sample.position, Want::All);
            for step in &steps {
                assert_eq!(check(&sample.position, step), Ok(()), "{step:?}");
                assert!(!step.effects.remove.iter().any(|&gone| sample.is_true(gone)), "{step:?}");
                with_sets += usize::from(chain(&step.proof).has_set());
                placements += step.effects.place.len();
            }
            steps.last().inspect(|step| assert_sound(sample, step));
        }
    }
    assert!(with_sets > 0 && placements > 0);
}

/// How many strong links it takes for `assumed` to rule itself out, with none of the finder's short cuts.
fn links_to_refute(position: &Position, assumed: Candidate) -> Option<usize> {
    let layout = position.layout();
    let in_cell = |cell, digits: crate::DigitSet| digits.iter().map(move |digit| Candidate::new(cell, digit));
    let weak = |&Candidate { cell, digit }: &Candidate| {
        let peers = (layout.peers(cell) & position.places(digit)).iter();
        peers
            .map(move |peer| Candidate::new(peer, digit))
            .chain(in_cell(cell, position.candidates(cell).without(digit)))
    };
    let strong = |Candidate { cell, digit }| {
        let left = layout
            .houses_of(cell)
            .iter()
            .filter_map(move |house| position.places_in(house, digit).without(cell).single());
        let last = position.candidates(cell).without(digit).single();
        left.map(move |place| Candidate::new(place, digit))
            .chain(last.map(|digit| Candidate::new(cell, digit)))
    };
    let mut true_ones = BTreeSet::from([assumed]);
    (1..20).find(|_| {
        let implied: Vec<_> = true_ones.iter().flat_map(weak).flat_map(strong).collect();
        true_ones.extend(implied);
        true_ones.iter().flat_map(weak).any(|gone| gone == assumed)
    })
}

#[test]
fn the_simplest_chain_is_the_shortest_and_none_is_missed() {
    for sample in &stuck_samples()[..40] {
        let shortest =
            sample.candidates().filter_map(|assumed| links_to_refute(&sample.position, assumed)).min();
        let steps = Aic.steps(&sample.position, Want::Simplest);
        assert_eq!(steps.first().map(|step| chain(&step.proof).links.len()), shortest);
        assert_eq!(Aic.first_step(&sample.position).is_some(), shortest.is_some());
    }
}

#[test]
fn a_chain_does_not_pass_under_the_name_of_another_shape() {
    for (technique, wrong) in [
        (XyChain, XChain),
        (XChain, XyChain),
        (WWing, RemotePair),
        (Aic, GroupedAic),
        (GroupedAic, Aic),
        (ContinuousLoop, Aic),
    ] {
        let (position, step) = first_of(technique);
        assert_eq!(check(position, &Step { technique: wrong, ..step }), Err(crate::CheckError::Name));
    }
}

fn first_of(technique: Technique) -> (&'static Position<'static>, Step) {
    let mut positions = stuck_samples().iter().map(|sample| &sample.position);
    positions.find_map(|position| Some((position, technique.first_step(position)?))).unwrap()
}

#[test]
fn longer_and_more_mixed_chains_rate_higher() {
    let rating = |technique, links| {
        let steps = stuck_samples()
            .iter()
            .flat_map(|sample| Technique::steps(technique, &sample.position, Want::All));
        steps.into_iter().find(|step| chain(&step.proof).links.len() == links).unwrap().rating()
    };
    assert_eq!(
        [rating(XChain, 3), rating(WWing, 3), rating(XyChain, 4), rating(XyChain, 7)],
        [67, 71, 72, 74]
    );
}

#[test]
fn an_empty_grid_has_no_chain() {
    let layout = Layout::classic();
    let position = Position::new(&layout, &Grid::empty(9));
    assert!(NAMES.iter().all(|technique| technique.steps(&position, Want::All).is_empty()));
}
