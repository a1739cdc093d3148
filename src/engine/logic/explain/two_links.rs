use super::{Picture, Stages, look_at_digit, names};
use crate::logic::Step;
use crate::logic::proof::TwoLinks;
use crate::marks::Role;
use crate::words::Message;
use crate::{DigitSet, HouseSet, Position};

pub fn explain(position: &Position, step: &Step, &TwoLinks { digit, links }: &TwoLinks) -> Stages {
    let layout = position.layout();
    let [first, second] = links;
    let houses = HouseSet::only(first.house).with(second.house);
    let (near, far) = (first.near | second.near, first.far | second.far);
    let say = |id| {
        let message = Message::new(id).with("digit", digit).with("removed", step.effects.remove.len());
        message
            .with("first", names::house(layout, first.house))
            .with("second", names::house(layout, second.house))
    };
    let [technique, pattern] = if (near | far).len() == 4 {
        ["hint-two-links", "hint-two-links-places"]
    } else {
        ["hint-two-links-grouped", "hint-two-links-grouped-places"]
    };
    let area = Picture::new(position).tint_houses(houses, Role::Area).notes_in(houses);
    let why = area
        .clone()
        .link(digit, first.far, first.near, true)
        .link(digit, first.near, second.near, false)
        .link(digit, second.near, second.far, true)
        .discs(near, DigitSet::only(digit), Role::Partner)
        .discs(far, DigitSet::only(digit), Role::Cause)
        .outline(far, Role::Cause)
        .effects(&step.effects);
    Stages {
        look: look_at_digit(position, digit),
        technique: area.saying([say(technique)]),
        why: vec![why.saying([say(pattern), say("hint-two-links-why"), say("hint-one-of-outlined")])],
    }
}
