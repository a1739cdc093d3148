use super::exercise;
use crate::Position;
use crate::logic::Technique::*;
use crate::logic::proof::{LinkPair, StrongLink, TwoLinks};
use crate::logic::testing::{open_steps, samples};
use crate::logic::{Proof, explain};

fn damaged_pairs(LinkPair { digit, links: [first, second] }: LinkPair) -> [LinkPair; 3] {
    let elsewhere = StrongLink { house: first.house, ..second };
    let one_ended = StrongLink { far: second.near, ..second };
    [first, elsewhere, one_ended].map(|other| LinkPair { digit, links: [first, other] })
}

fn damage(_: &Position, proof: &Proof) -> Vec<Proof> {
    let &Proof::TwoLinks(sound) = proof else { panic!("{proof:?}") };
    let mut damaged = Vec::from(damaged_pairs(sound.pair).map(|pair| TwoLinks { pair, ..sound }));
    damaged.push(TwoLinks { dual: Some(sound.pair), ..sound });
    if let Some(dual) = sound.dual {
        damaged.extend(damaged_pairs(dual).map(|dual| TwoLinks { dual: Some(dual), ..sound }));
        damaged.push(TwoLinks { dual: None, ..sound });
    }
    damaged.into_iter().map(Proof::TwoLinks).collect()
}

#[test]
fn two_links_are_sound_and_damaged_ones_are_rejected() {
    for technique in
        [Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, DualTwoStringKite, DualEmptyRectangle]
    {
        exercise(technique, samples(), 40, damage);
    }
}

/// A box with two places can be the hinge of either.
#[test]
fn a_dual_is_explained_by_its_own_name() {
    for (technique, id) in
        [(DualTwoStringKite, "hint-dual-kite"), (DualEmptyRectangle, "hint-dual-rectangle")]
    {
        for (sample, step) in open_steps(technique).take(100) {
            assert_eq!(explain(&sample.position, &step).why[0].sentences[0].id, id);
        }
    }
}
