use super::{Picture, Stages, names};
use crate::logic::proof::{Deadly, DeadlyPattern, WayOut};
use crate::marks::Role;
use crate::words::{Argument, Message};
use crate::{CellSet, Digit, DigitSet, HouseSet, Position, Step};

pub fn explain(position: &Position, step: &Step, proof: &Deadly) -> Stages {
    let pattern = &proof.pattern;
    let (cells, roof) = (pattern.cells(position), pattern.roof(position));
    let filled = cells - position.empty_cells();
    let (shaded, [look, technique, danger]) = match *pattern {
        DeadlyPattern::Grave { .. } => {
            (roof, ["hint-grave-look", "hint-grave", "hint-grave-danger"].map(Message::new))
        }
        DeadlyPattern::Loop { digits, .. } => {
            let danger = if filled.is_empty() { "hint-deadly-danger" } else { "hint-deadly-danger-placed" };
            let ids = ["hint-deadly-look", "hint-deadly", danger];
            (cells, ids.map(|id| Message::new(id).with("digits", digits)))
        }
    };
    let area = Picture::new(position).tint(shaded, Role::Area).notes(cells);
    let mut deadly = area.clone().rings(filled, Role::Cause);
    if let DeadlyPattern::Loop { digits, .. } = *pattern {
        deadly = deadly.discs(cells, digits, Role::Cause);
    }
    let escapes = roof.iter().fold(deadly.clone(), |picture, cell| {
        picture.discs(CellSet::only(cell), pattern.extras_in(position, cell), Role::Extra)
    });

    let (picture, summary, details) = way_out(position, step, proof, escapes.clone());
    let whole = picture.clone().effects(&step.effects);
    let mut why = vec![whole.clone().saying([danger.clone(), summary])];
    if let Some([premise, conclusion]) = details {
        why.push(escapes.saying([danger, Message::new("hint-deadly-one-solution")]));
        why.extend([picture.saying([premise]), whole.saying([conclusion])]);
    }
    Stages { look: area.saying([look]), technique: deadly.saying([technique]), why }
}

/// Draws the way out, and says it in short and, if it takes more than one inference, as premise and conclusion.
fn way_out<'a>(
    position: &'a Position,
    step: &Step,
    Deadly { pattern, way_out }: &Deadly,
    picture: Picture<'a>,
) -> (Picture<'a>, Message, Option<[Message; 2]>) {
    let layout = position.layout();
    let (roof, extras) = (pattern.roof(position), pattern.extra_digits(position));
    let removed: DigitSet = step.effects.remove.iter().map(|gone| gone.digit).collect();
    let listed = |cells| Argument::all(names::short_cells(layout, cells));
    let say = |id| {
        let message = Message::new(id).with("roof", listed(roof)).with("extras", Argument::any(extras));
        message.with("removed", Argument::any(removed)).with("count", step.effects.remove.len())
    };
    let in_full = |picture, [summary, premise, conclusion]: [Message; 3]| {
        (picture, summary, Some([premise, conclusion]))
    };
    let outlined = picture.clone().outline(roof, Role::Extra);
    match *way_out {
        WayOut::OneCell if step.effects.place.is_empty() => (outlined, say("hint-deadly-one-cell"), None),
        WayOut::OneCell => (outlined, say("hint-deadly-one-candidate"), None),
        WayOut::OneDigit(_) => (outlined, say("hint-deadly-one-digit"), None),
        WayOut::Naked { house, cells, digits } | WayOut::Hidden { house, cells, digits } => {
            let ids = if matches!(way_out, WayOut::Naked { .. }) {
                ["hint-deadly-naked", "hint-deadly-naked-cells", "hint-deadly-naked-why"]
            } else {
                ["hint-deadly-hidden", "hint-deadly-hidden-places", "hint-deadly-hidden-why"]
            };
            let houses = layout.shared_houses(cells | roof);
            let picture =
                outlined.notes_in(houses).tint(cells, Role::Partner).discs(cells, digits, Role::Partner);
            let sentences = ids.map(|id| {
                let message =
                    say(id).with("cells", listed(cells)).with("size", cells.len()).with("digits", digits);
                message
                    .with("house", names::house(layout, house))
                    .with("houses", names::houses(layout, houses))
            });
            in_full(picture, sentences)
        }
        WayOut::Locked { house, digit } => {
            let ids = ["hint-deadly-locked", "hint-deadly-locked-places", "hint-deadly-locked-why"];
            let sentences =
                ids.map(|id| say(id).with("digit", digit).with("house", names::house(layout, house)));
            in_full(links(position, outlined, HouseSet::only(house), digit), sentences)
        }
        WayOut::Diagonal { lines, digit } => {
            let ids = ["hint-deadly-diagonal", "hint-deadly-lines", "hint-deadly-diagonal-why"];
            let sentences =
                ids.map(|id| say(id).with("digit", digit).with("lines", names::houses(layout, lines)));
            in_full(links(position, outlined, lines, digit), sentences)
        }
        WayOut::Corner { corner, lines, digit } => {
            let ids = ["hint-deadly-corner", "hint-deadly-lines", "hint-deadly-corner-why"];
            let sentences = ids.map(|id| {
                let message = say(id).with("digit", digit).with("lines", names::houses(layout, lines));
                message.with("corner", names::short_cell(layout, corner))
            });
            in_full(
                links(position, picture.outline(CellSet::only(corner), Role::Extra), lines, digit),
                sentences,
            )
        }
    }
}

/// Joins the two places for `digit` in each of `houses`.
fn links<'a>(position: &Position, picture: Picture<'a>, houses: HouseSet, digit: Digit) -> Picture<'a> {
    houses.iter().fold(picture.notes_in(houses), |picture, house| {
        let mut places = position.places_in(house, digit).iter().map(CellSet::only);
        match (places.next(), places.next()) {
            (Some(from), Some(to)) => picture.link(digit, from, to, true),
            _ => picture,
        }
    })
}
