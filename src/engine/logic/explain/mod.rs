//! A step's proof as words and marks. A family's file makes both, so that they speak of the same things.
//!
//! Sentences name marks by shape (shaded, outlined, circled, crossed out), since colour alone fails some readers.

mod chain;
mod colouring;
mod confined;
mod deadly;
mod direct;
mod fish;
mod leftovers;
pub(crate) mod names;
mod net;
mod picture;
mod sets;
mod single;
mod subset;
mod sums;
mod template;
#[cfg(test)]
pub mod tests;
mod transcript;
mod two_links;
mod wing;

use self::picture::Picture;
pub use self::transcript::transcribe;
use super::{Proof, Step};
use crate::marks::Role;
use crate::words::Message;
use crate::{Digit, Explanation, Frame, House, Position};

/// How to teach `step`, which must be one that [`check`](crate::check) accepts in `position`.
pub fn explain(position: &Position, step: &Step) -> Explanation {
    let Stages { look, technique, why } = match &step.proof {
        &Proof::Single(truth) => single::explain(position, step, truth),
        &Proof::Confined(proof) => confined::explain(position, step, proof),
        &Proof::Subset(proof) => subset::explain(position, step, proof),
        Proof::Fish(proof) => fish::explain(position, step, proof),
        Proof::TwoLinks(proof) => two_links::explain(position, step, proof),
        &Proof::Wing(proof) => wing::explain(position, step, proof),
        Proof::Chain(proof) => chain::explain(position, step, proof),
        Proof::Colouring(proof) => colouring::explain(position, step, proof),
        Proof::Deadly(proof) => deadly::explain(position, step, proof),
        Proof::Direct(proof) => direct::explain(position, step, proof),
        Proof::Net(proof) => net::explain(position, step, proof),
        Proof::Sets(proof) => sets::explain(position, step, proof),
        Proof::Template(proof) => template::explain(position, step, proof),
        Proof::Caged(proof) => sums::explain_cage(position, step, proof),
        Proof::Overhang(proof) => sums::explain_overhang(position, step, proof),
        &Proof::Leftovers(proof) => leftovers::explain(position, step, proof),
    };
    Explanation { name: step.technique.name(), look, technique, why }
}

/// An [`Explanation`] without its name.
struct Stages {
    look: Frame,
    technique: Frame,
    why: Vec<Frame>,
}

fn look_at_house(position: &Position, house: House) -> Frame {
    let sentence = Message::new("hint-look-house").with("house", names::house(position.layout(), house));
    Picture::new(position).tint_house(house, Role::Area).saying([sentence])
}

fn look_at_digit(position: &Position, digit: Digit) -> Frame {
    let picture = Picture::new(position).rings(position.grid().cells_with(digit), Role::Cause);
    picture
        .tint(position.places(digit), Role::Area)
        .saying([Message::new("hint-look-digit").with("digit", digit)])
}
