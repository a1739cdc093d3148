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
        Message::new(id)
            .with("digit", digit)
            .with("pivot", names::cell(layout, pivot))
            .with("options", Argument::any(position.candidates(pivot)))
            .with("others", Argument::any(others))
            .with("removed", step.effects.remove.len())
    };
    let [technique, consequence] = if position.candidates(pivot).contains(digit) {
        ["hint-xyz-wing", "hint-xyz-wing-why"]
    } else {
        ["hint-xy-wing", "hint-xy-wing-why"]
    };
    let area = Picture::new(position).tint(hub, Role::Area);
    let mut why = area
        .clone()
        .outline(cells & position.places(digit), Role::Cause)
        .discs(cells, DigitSet::only(digit), Role::Cause)
        .discs(cells, others, Role::Partner)
        .effects(&step.effects);
    for shared in others {
        why = why.link(shared, hub, pincers & position.places(shared), false);
    }
    Stages {
        look: look_at_house(position, layout.region_of(pivot)),
        technique: area.notes(layout.peers(pivot) | hub).saying([say(technique)]),
        why: vec![why.saying([say("hint-wing-pivot"), say(consequence), say("hint-sees-outlined")])],
    }
}
