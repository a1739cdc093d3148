use std::iter::once;

use super::{Picture, Stages, look_at_house, names};
use crate::logic::Step;
use crate::logic::proof::Wing;
use crate::marks::Role;
use crate::words::{Argument, Message};
use crate::{CellSet, DigitSet, Position};

pub fn explain(position: &Position, step: &Step, Wing { digit, pivot, pincers }: Wing) -> Stages {
    let layout = position.layout();
    let (hub, cells) = (CellSet::only(pivot), pincers.with(pivot));
    let others = position.candidates(pivot).without(digit);
    let say = |id| {
        let message = Message::new(id).with("options", Argument::any(position.candidates(pivot)));
        message.with("digit", digit).with("removed", step.effects.remove.len())
    };
    let pincer_with = |shared| pincers & position.places(shared);
    let branches = others.iter().flat_map(|shared| {
        let cells = pincer_with(shared).iter().map(|pincer| names::cell(layout, pincer));
        cells.map(move |cell| say("hint-wing-branch").with("shared", shared).with("cell", cell))
    });
    let sentences = once(say("hint-wing-pivot")).chain(branches).chain(once(say("hint-one-of-outlined")));
    let area = Picture::new(position).tint(hub, Role::Area);
    let mut why = area
        .clone()
        .outline(cells & position.places(digit), Role::Cause)
        .discs(cells, DigitSet::only(digit), Role::Cause)
        .discs(cells, others, Role::Partner)
        .effects(&step.effects);
    for shared in others {
        why = why.link(shared, hub, pincer_with(shared), false);
    }
    Stages {
        look: look_at_house(position, layout.region_of(pivot)),
        technique: area.notes(layout.peers(pivot) | hub).saying([say("hint-wing")]),
        why: vec![why.saying(sentences)],
    }
}
