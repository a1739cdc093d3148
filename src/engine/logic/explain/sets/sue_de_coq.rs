use super::{Picture, Stages, digits_of, look_at_cells, names};
use crate::Position;
use crate::logic::Step;
use crate::logic::proof::SueDeCoq;
use crate::marks::Role;
use crate::words::Message;

const ROLES: [Role; 2] = [Role::Cause, Role::Partner];

pub fn explain(position: &Position, step: &Step, SueDeCoq { houses, core, arms }: SueDeCoq) -> Stages {
    let (cells, own) = (core | arms[0] | arms[1], arms.map(|arm| digits_of(position, arm)));
    let free = digits_of(position, core) - own[0] - own[1];
    // A digit of the crossing alone is bound by either house, so it can be counted with the first.
    let bound = [own[0] | free, own[1]];
    let names = houses.map(|house| names::house(position.layout(), house));
    let say = |id| {
        Message::new(id)
            .with("size", cells.len())
            .with("first", names[0].clone())
            .with("second", names[1].clone())
            .with("first-count", bound[0].len())
            .with("second-count", bound[1].len())
    };
    let outlines = Picture::new(position)
        .notes(cells)
        .outline(core, Role::Extra)
        .outline(arms[0], ROLES[0])
        .outline(arms[1], ROLES[1]);
    let area = outlines.clone().tint_houses(houses.into_iter().collect(), Role::Area);
    let whole = (0..2)
        .fold(area.clone(), |picture, side| picture.discs(core | arms[side], bound[side], ROLES[side]))
        .effects(&step.effects);
    let in_house = |side: usize| {
        let sentence = Message::new("hint-sue-de-coq-house")
            .with("house", names[side].clone())
            .with("digits", bound[side])
            .with("count", bound[side].len());
        let picture = outlines.clone().tint_house(houses[side], Role::Area);
        picture.discs(core | arms[side], bound[side], ROLES[side]).saying([sentence])
    };
    let either_house = (!free.is_empty()).then(|| Message::new("hint-sue-de-coq-free").with("digits", free));
    Stages {
        look: look_at_cells(position, core),
        technique: area.saying([say("hint-sue-de-coq")]),
        why: vec![
            whole.clone().saying([say("hint-sue-de-coq-why")]),
            in_house(0),
            in_house(1),
            whole.saying([say("hint-sue-de-coq-all-used")].into_iter().chain(either_house)),
        ],
    }
}
