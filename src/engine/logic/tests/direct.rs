use super::{exercise, samples};
use crate::Technique::{DirectClaiming, DirectHiddenPair, DirectHiddenTriple, DirectPointing};
use crate::logic::proof::{Confined, Direct, Opening, Subset};
use crate::marks::Mark;
use crate::{Position, Proof, explain};

fn damage(position: &Position, proof: &Proof) -> Vec<Proof> {
    let &Proof::Direct(sound) = proof else { panic!("{proof:?}") };
    let opening = match sound.opening {
        Opening::Confined(part) => Opening::Confined(Confined { base: part.cover, cover: part.base, ..part }),
        Opening::Subset(part) => {
            Opening::Subset(Subset { digits: part.digits.iter().skip(1).collect(), ..part })
        }
    };
    let digits =
        position.layout().digits().without(sound.digit).iter().map(|digit| Direct { digit, ..sound });
    digits.chain([Direct { opening, ..sound }]).map(Proof::Direct).collect()
}

#[test]
fn direct_forms_are_sound_and_show_no_notes() {
    for technique in [DirectPointing, DirectClaiming, DirectHiddenPair, DirectHiddenTriple] {
        exercise(technique, samples(), 60, damage);
        let found =
            samples().iter().find_map(|sample| Some((sample, technique.first_step(&sample.position)?)));
        let (sample, step) = found.unwrap();
        let mut marks = explain(&sample.position, &step).why.into_iter().flat_map(|frame| frame.marks);
        assert!(!marks.any(|mark| matches!(mark, Mark::Notes { .. })));
    }
}
