use super::{Picture, Stages, names};
use crate::logic::proof::Leftovers;
use crate::marks::Role;
use crate::words::{Argument, Message};
use crate::{DigitSet, Position, Step};

pub fn explain(
    position: &Position,
    step: &Step,
    Leftovers { lines, regions, narrows_lines }: Leftovers,
) -> Stages {
    let layout = position.layout();
    let (band, pieces) = (layout.cells_in(lines), layout.cells_in(regions));
    let removed: DigitSet = step.effects.remove.iter().map(|gone| gone.digit).collect();
    let say = |id| {
        let message = Message::new(id).with("count", lines.len()).with("lines", names::houses(layout, lines));
        message.with("removed", Argument::any(removed))
    };
    let area = Picture::new(position).tint(band, Role::Area);
    let compared = area.clone().outline(pieces, Role::Partner).notes(band ^ pieces);
    let (source, conclusion) = match narrows_lines {
        true => (pieces - band, "hint-leftovers-lines"),
        false => (band - pieces, "hint-leftovers-regions"),
    };
    let why = compared.clone().rings(source - position.empty_cells(), Role::Cause).discs(
        source,
        layout.digits(),
        Role::Cause,
    );
    Stages {
        look: area.saying([say("hint-look-lines")]),
        technique: compared.saying([say("hint-leftovers")]),
        why: vec![why.effects(&step.effects).saying([say("hint-leftovers-match"), say(conclusion)])],
    }
}
