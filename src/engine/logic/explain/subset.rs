use super::{Picture, Stages, look_at_house, names};
use crate::logic::Step;
use crate::logic::proof::Subset;
use crate::marks::Role;
use crate::words::{Argument, Message};
use crate::{CellSet, DigitSet, HouseSet, Position};

pub fn explain(position: &Position, step: &Step, Subset { house, cells, digits, hidden }: Subset) -> Stages {
    let layout = position.layout();
    let removed = &step.effects.remove;
    let outside = removed.iter().map(|gone| gone.cell).collect::<CellSet>() - layout.cells_of(house);
    let others =
        layout.shared_houses(cells).iter().filter(|&other| layout.cells_of(other).intersects(outside));
    let houses = others.collect::<HouseSet>().with(house);
    let say = |id| {
        Message::new(id)
            .with("size", cells.len())
            .with("house", names::house(layout, house))
            .with("houses", names::houses(layout, houses))
            .with("digits", digits)
            .with("options", Argument::any(digits))
            .with("removed", removed.iter().map(|gone| gone.digit).collect::<DigitSet>())
    };
    let [technique, pattern, consequence] = if hidden {
        ["hint-hidden-subset", "hint-hidden-subset-places", "hint-hidden-subset-why"]
    } else {
        ["hint-naked-subset", "hint-naked-subset-cells", "hint-naked-subset-why"]
    };
    let area = |houses| Picture::new(position).tint_houses(houses, Role::Area).notes_in(houses);
    let why =
        area(houses).outline(cells, Role::Cause).discs(cells, digits, Role::Cause).effects(&step.effects);
    Stages {
        look: look_at_house(position, house),
        technique: area(HouseSet::only(house)).saying([say(technique)]),
        why: vec![why.saying([say(pattern), say(consequence)])],
    }
}
