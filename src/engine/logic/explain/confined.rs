use super::{Picture, Stages, look_at_house, names};
use crate::logic::Step;
use crate::logic::proof::Confined;
use crate::marks::Role;
use crate::words::Message;
use crate::{DigitSet, HouseSet, Position};

pub fn explain(position: &Position, step: &Step, Confined { digit, base, cover }: Confined) -> Stages {
    let layout = position.layout();
    let say = |id| {
        let message = Message::new(id).with("digit", digit).with("base", names::house(layout, base));
        message.with("cover", names::house(layout, cover))
    };
    let area = Picture::new(position).tint_house(base, Role::Area).notes_in(HouseSet::only(base));
    let why = area
        .clone()
        .outline(layout.cells_of(cover), Role::Partner)
        .discs(layout.cells_of(base), DigitSet::only(digit), Role::Cause)
        .effects(&step.effects);
    Stages {
        look: look_at_house(position, base),
        technique: area.saying([say("hint-confined")]),
        why: vec![why.saying([say("hint-confined-places"), say("hint-confined-why")])],
    }
}
