use super::exercise;
use crate::logic::proof::Leftovers;
use crate::logic::testing::variant_samples;
use crate::{Assumption, HouseSet, Layout, Proof, Rules, Technique, Variant};

#[test]
fn leftovers_are_sound_and_their_proofs_exact() {
    exercise(Technique::Leftovers, &variant_samples(Variant::Jigsaw, 12), 40, |_, proof| {
        let &Proof::Leftovers(sound) = proof else { panic!("{proof:?}") };
        let fewer = |houses: HouseSet| houses.without(houses.first().unwrap());
        let damaged = [
            Leftovers { narrows_lines: !sound.narrows_lines, ..sound },
            Leftovers { lines: fewer(sound.lines), ..sound },
            Leftovers { regions: fewer(sound.regions), ..sound },
            Leftovers { lines: sound.regions, regions: sound.lines, ..sound },
        ];
        damaged.map(Proof::Leftovers).into()
    });
}

#[test]
fn boxes_of_any_shape_are_no_jigsaw() {
    for rules in
        [Rules::classic(), Rules::diagonal(), Rules::boxed(2, 2), Rules::boxed(3, 2), Rules::boxed(2, 4)]
    {
        assert!(!Assumption::Jigsaw.suits(&Layout::new(rules).unwrap()));
    }
}
