//! The first frame outlines each set in a role of its own. Later frames shade one set at a time.

mod aligned;
mod blossom;
mod chain;
mod sue_de_coq;

use super::{Picture, Stages, names};
use crate::logic::Step;
use crate::logic::proof::Sets;
use crate::marks::{Mark, Node, Role};
use crate::words::{Argument, Message};
use crate::{CellSet, Digit, DigitSet, Frame, Position};

pub fn explain(position: &Position, step: &Step, proof: &Sets) -> Stages {
    match proof {
        Sets::Chain(proof) | Sets::Wing { chain: proof, .. } => chain::explain(position, step, proof),
        Sets::Blossom(proof) => blossom::explain(position, step, proof),
        &Sets::SueDeCoq(proof) => sue_de_coq::explain(position, step, proof),
        &Sets::AlignedPair(proof) => aligned::explain(position, step, proof),
    }
}

fn digits_of(position: &Position, cells: CellSet) -> DigitSet {
    cells.iter().map(|cell| position.candidates(cell)).collect()
}

fn removed_digits(step: &Step) -> DigitSet {
    step.effects.remove.iter().map(|gone| gone.digit).collect()
}

/// Neighbouring sets get different roles.
fn with_roles(sets: impl IntoIterator<Item = CellSet>) -> impl Iterator<Item = (CellSet, Role)> {
    sets.into_iter().zip([Role::Cause, Role::Partner, Role::Extra].into_iter().cycle())
}

fn outlined<'a>(position: &'a Position, sets: impl IntoIterator<Item = CellSet>) -> Picture<'a> {
    with_roles(sets)
        .fold(Picture::new(position), |picture, (set, role)| picture.notes(set).outline(set, role))
}

fn look_at_cells(position: &Position, cells: CellSet) -> Frame {
    let sentence = Message::new("hint-sets-look").with("size", cells.len());
    Picture::new(position).notes(cells).tint(cells, Role::Area).saying([sentence])
}

/// A sentence about `cells`, which it can count and name, along with their digits.
fn about(position: &Position, id: &'static str, cells: CellSet) -> Message {
    Message::new(id)
        .with("size", cells.len())
        .with("cells", Argument::all(names::short_cells(position.layout(), cells)))
        .with("options", Argument::any(digits_of(position, cells)))
}

/// An arrow between the places that two sets have for a digit each.
fn arrow(position: &Position, from: (CellSet, Digit), to: (CellSet, Digit), strong: bool) -> Mark {
    let [from, to] = [from, to].map(|(set, digit)| Node { cells: set & position.places(digit), digit });
    Mark::Link { from, to, strong, arrow: true }
}

/// The frame in which `set` loses a digit to `source`, and so holds the digits `kept` among others.
fn loses(
    position: &Position,
    picture: Picture,
    source: CellSet,
    (lost, set): (Digit, CellSet),
    kept: DigitSet,
    opening: Option<Message>,
) -> Frame {
    let sentence = about(position, "hint-sets-loses", set)
        .with("lost", lost)
        .with("rest", digits_of(position, set).without(lost))
        .with("kept", kept);
    picture
        .tint(set, Role::Area)
        .with([arrow(position, (source, lost), (set, lost), false)])
        .with(kept.iter().map(|digit| arrow(position, (set, lost), (set, digit), true)))
        .discs(source, DigitSet::only(lost), Role::Cause)
        .discs(set, DigitSet::only(lost), Role::Partner)
        .discs(set, kept, Role::Cause)
        .saying(opening.into_iter().chain([sentence]))
}
