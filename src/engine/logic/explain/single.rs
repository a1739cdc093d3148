use std::collections::BTreeSet;

use super::{Picture, Stages, look_at_house, names};
use crate::logic::proof::Truth;
use crate::logic::witness::Witnesses;
use crate::logic::{Step, Technique};
use crate::marks::{Mark, Role};
use crate::words::{Argument, Message};
use crate::{Candidate, Cell, CellSet, House, HouseKind, Layout, Position};

pub fn explain(position: &Position, step: &Step, truth: Truth) -> Stages {
    let answer = step.effects.place[0];
    match truth {
        Truth::House(house, _) if step.technique == Technique::FullHouse => {
            last_cell(position, house, answer)
        }
        Truth::House(house, _) => hidden(position, house, answer),
        Truth::Cell(_) => naked(position, answer),
    }
}

fn sentence(layout: &Layout, id: &'static str, house: House, answer: Candidate) -> Message {
    let message = Message::new(id).with("house", names::house(layout, house));
    message.with("digit", answer.digit).with("cell", names::cell(layout, answer.cell))
}

fn last_cell(position: &Position, house: House, answer: Candidate) -> Stages {
    let say = |id| [sentence(position.layout(), id, house, answer)];
    let area = Picture::new(position).tint_house(house, Role::Area);
    Stages {
        look: look_at_house(position, house),
        technique: area.clone().saying(say("hint-full-house")),
        why: vec![area.with([Mark::Answer(answer)]).saying(say("hint-full-house-why"))],
    }
}

fn hidden(position: &Position, house: House, answer: Candidate) -> Stages {
    let layout = position.layout();
    let Witnesses { cells: witnesses, unexplained } = Witnesses::against_cells(position, house, answer.digit);
    let say = |id| sentence(layout, id, house, answer).with("circled", witnesses.len());
    let closed = (layout.cells_of(house) & position.empty_cells()).without(answer.cell);
    let reason = match (witnesses.len(), unexplained) {
        (0, 0) => "hint-hidden-single-last",
        (_, 0) => "hint-hidden-single-seen",
        (0, _) => "hint-hidden-single-earlier",
        _ => "hint-hidden-single-seen-and-earlier",
    };
    let area = Picture::new(position).tint_house(house, Role::Area);
    let (why, rule) = further_rules(area.clone(), layout, closed.iter().map(|cell| (cell, witnesses)));
    let why = why
        .with(witnesses.iter().flat_map(|witness| rays(layout, witness, closed)))
        .rings(witnesses, Role::Cause)
        .with(closed.iter().map(Mark::Cross))
        .with([Mark::Answer(answer)]);
    Stages {
        look: look_at_house(position, house),
        technique: area.saying([say("hint-hidden-single")]),
        why: vec![why.saying(
            [Some(say("hint-hidden-single-missing")), rule, Some(say(reason))].into_iter().flatten(),
        )],
    }
}

/// Outlines and names each cage or extra house that is the only way in which a cell sees any of some others.
fn further_rules<'a>(
    picture: Picture<'a>,
    layout: &Layout,
    sightings: impl Iterator<Item = (Cell, CellSet)>,
) -> (Picture<'a>, Option<Message>) {
    let extra = layout.houses_of_kind(HouseKind::Extra);
    let mut groups = BTreeSet::new();
    for (cell, others) in sightings {
        if !layout.cells_in(layout.houses_of(cell) - extra).intersects(others) {
            let houses =
                extra.iter().map(|house| (names::kind_of_extra(layout, house), layout.cells_of(house)));
            let mut all = houses.chain(layout.cages().iter().map(|cage| ("any-cage", cage.cells)));
            groups.extend(all.find(|(_, cells)| cells.contains(cell) && cells.intersects(others)));
        }
    }
    let kinds = BTreeSet::from_iter(groups.iter().map(|&(kind, _)| kind));
    let rule = Message::new("hint-single-further-rule")
        .with("kinds", Argument::any(kinds.into_iter().map(Message::new)));
    let picture = groups.iter().fold(picture, |picture, &(_, cells)| picture.outline(cells, Role::Extra));
    (picture, (!groups.is_empty()).then_some(rule))
}

/// A ray along each line from `from` to the farthest of `closed` on it, and one to each that it sees otherwise.
pub fn rays(layout: &Layout, from: Cell, closed: CellSet) -> Vec<Mark> {
    let (row, column) = layout.coordinates(from);
    let offset = |cell| {
        let (to_row, to_column) = layout.coordinates(cell);
        (to_row as isize - row as isize, to_column as isize - column as isize)
    };
    let passes_through = |end: Cell, cell: Cell| {
        let ((down, across), (part_down, part_across)) = (offset(end), offset(cell));
        down * part_across == across * part_down
            && down * part_down + across * part_across > part_down.pow(2) + part_across.pow(2)
    };
    let seen = closed & layout.peers(from);
    let ends = seen.iter().filter(|&cell| !seen.iter().any(|end| passes_through(end, cell)));
    ends.map(|to| Mark::Ray { from, to }).collect()
}

fn naked(position: &Position, answer: Candidate) -> Stages {
    let layout = position.layout();
    let region = layout.region_of(answer.cell);
    let Witnesses { cells: witnesses, unexplained } = Witnesses::against_digits(position, answer.cell);
    let seen = witnesses.iter().filter_map(|cell| position.grid()[cell]).collect();
    let earlier = layout.digits().without(answer.digit) - seen;
    let say = |id| sentence(layout, id, region, answer).with("seen", seen).with("earlier", earlier);
    let reasons = [
        (!witnesses.is_empty()).then_some("hint-naked-single-seen"),
        (unexplained > 0).then_some("hint-naked-single-earlier"),
        Some("hint-naked-single-left"),
    ];
    let cell = CellSet::only(answer.cell);
    let area = Picture::new(position)
        .tint(layout.peers(answer.cell) | cell, Role::Area)
        .outline(cell, Role::Partner);
    let (why, rule) = further_rules(area.clone(), layout, witnesses.iter().map(|witness| (witness, cell)));
    let why = why.rings(witnesses, Role::Cause).with([Mark::Answer(answer)]);
    Stages {
        look: look_at_house(position, region),
        technique: area.saying([say("hint-naked-single")]),
        why: vec![why.saying(rule.into_iter().chain(reasons.into_iter().flatten().map(say)))],
    }
}
