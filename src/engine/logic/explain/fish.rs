use super::{Picture, Stages, look_at_digit, names};
use crate::logic::Step;
use crate::logic::proof::Fish;
use crate::marks::Role;
use crate::words::Message;
use crate::{DigitSet, Position};

pub fn explain(position: &Position, step: &Step, &Fish { digit, base, cover }: &Fish) -> Stages {
    let layout = position.layout();
    let say = |id| {
        let message = Message::new(id).with("digit", digit).with("size", base.len());
        message.with("base", names::houses(layout, base)).with("cover", names::houses(layout, cover))
    };
    let body = base.iter().map(|house| position.places_in(house, digit)).collect();
    let area = Picture::new(position).tint_houses(base, Role::Area).notes_in(base);
    let why = area
        .clone()
        .outline_houses(cover, Role::Partner)
        .discs(body, DigitSet::only(digit), Role::Cause)
        .effects(&step.effects);
    Stages {
        look: look_at_digit(position, digit),
        technique: area.saying([say("hint-fish")]),
        why: vec![why.saying([say("hint-fish-places"), say("hint-fish-why")])],
    }
}
