//! These steps are for players who write no notes, so their pictures show placed digits, rays and crosses.

use super::single::rays;
use super::{Picture, Stages, look_at_house, names};
use crate::logic::proof::{Direct, Opening};
use crate::logic::witness::Witnesses;
use crate::marks::{Mark, Role};
use crate::words::Message;
use crate::{Candidate, CellSet, DigitSet, House, Position, Step};

pub fn explain<'a>(
    position: &'a Position<'a>,
    step: &Step,
    &Direct { opening, house, digit }: &Direct,
) -> Stages {
    let layout = position.layout();
    let answer = step.effects.place[0];
    let (base, digits, cells, cover, ids) = match opening {
        Opening::Confined(pattern) => {
            let ids = ["hint-confined", "hint-direct-confined", "hint-direct-confined-single"];
            (pattern.base, DigitSet::only(digit), position.places_in(pattern.base, digit), pattern.cover, ids)
        }
        Opening::Subset(pattern) => {
            let ids = ["hint-hidden-subset", "hint-direct-subset", "hint-direct-subset-single"];
            (house, pattern.digits, pattern.cells, house, ids)
        }
    };
    let say = |id| {
        let houses = [("base", base), ("cover", cover), ("house", house)];
        let named = houses
            .into_iter()
            .fold(Message::new(id), |all, (name, each)| all.with(name, names::house(layout, each)));
        named
            .with("digit", digit)
            .with("digits", digits)
            .with("size", cells.len())
            .with("cell", names::cell(layout, answer.cell))
    };
    let [technique, pattern, single] = ids.map(say);
    let area = |house| Picture::new(position).tint_house(house, Role::Area);
    let pattern_on = |picture: Picture<'a>| {
        let in_cell =
            |cell| (position.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit));
        let discs = cells
            .iter()
            .flat_map(in_cell)
            .map(|candidate| Mark::Candidate { candidate, role: Role::Partner });
        picture.outline(cells, Role::Partner).with(discs)
    };

    let (first, is_all_seen) = confinement(area(base), position, base, digits, cells);
    let because = say(if is_all_seen { "hint-direct-seen" } else { "hint-direct-earlier" });
    let closed_by_pattern = position.places_in(house, digit).without(answer.cell);
    let finish = |picture, sentences: Vec<Message>| {
        let (picture, _) =
            confinement(picture, position, house, DigitSet::only(digit), cells.with(answer.cell));
        let from = cells.first().filter(|_| base != house);
        let picture = picture.with(from.into_iter().flat_map(|from| rays(layout, from, closed_by_pattern)));
        pattern_on(picture).with([Mark::Answer(answer)]).saying(sentences)
    };
    Stages {
        look: look_at_house(position, base),
        technique: area(base).saying([technique]),
        why: vec![
            finish(area(house).tint_house(base, Role::Area), vec![pattern.clone(), single.clone()]),
            pattern_on(first).saying([pattern, because]),
            finish(area(house), vec![single]),
        ],
    }
}

/// Shows what keeps `digits` out of all of `house` but `kept`, and says whether placed digits alone do.
fn confinement<'a>(
    picture: Picture<'a>,
    position: &Position,
    house: House,
    digits: DigitSet,
    kept: CellSet,
) -> (Picture<'a>, bool) {
    let layout = position.layout();
    let closed = (layout.cells_of(house) & position.empty_cells()) - kept;
    let witnesses: Vec<_> =
        digits.iter().map(|digit| Witnesses::against_cells(position, house, digit)).collect();
    let rings: CellSet = witnesses.iter().map(|each| each.cells).collect();
    let rays = rings.iter().flat_map(|ring| rays(layout, ring, closed));
    let picture = picture.with(rays).rings(rings, Role::Cause).with(closed.iter().map(Mark::Cross));
    (picture, !rings.is_empty() && witnesses.iter().all(|each| each.unexplained == 0))
}
