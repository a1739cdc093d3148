use super::{assert_sound, exercise, samples, stuck_samples};
use crate::Technique::{self, *};
use crate::logic::proof::{Colouring, Truth};
use crate::{Position, Proof, Want};

const TECHNIQUES: [Technique; 5] = [ColourTrap, ColourWrap, MultiColours1, MultiColours2, Medusa];

fn damage(position: &Position, proof: &Proof) -> Vec<Proof> {
    let Proof::Colouring(sound) = proof else { panic!("{proof:?}") };
    let changed = |change: &dyn Fn(&mut Colouring)| {
        let mut damaged = sound.clone();
        change(&mut damaged);
        Proof::Colouring(damaged)
    };
    let link = sound.clusters[0].links[0];
    let elsewhere = position.empty_cells().without(link.from.cell).first().unwrap();
    vec![
        changed(&|proof| proof.clusters[0].links.clear()),
        changed(&|proof| proof.clusters[0].links[0].truth = Truth::Cell(elsewhere)),
        changed(&|proof| proof.clusters[0].links[0].to = link.from),
        changed(&|proof| _ = proof.clusters.pop()),
    ]
}

#[test]
fn every_kind_is_sound() {
    TECHNIQUES.into_iter().for_each(|technique| exercise(technique, stuck_samples(), 4, damage));
}

#[test]
fn every_open_step_is_sound_on_other_layouts() {
    for sample in samples().iter().filter(|sample| !sample.position.layout().is_classic()).take(100) {
        for step in TECHNIQUES.iter().flat_map(|technique| technique.steps(&sample.position, Want::All)) {
            assert_sound(sample, &step);
        }
    }
}
