use super::{Picture, Stages, look_at_house, names};
use crate::logic::proof::Truth;
use crate::logic::witness::Witnesses;
use crate::logic::{Step, Technique};
use crate::marks::{Mark, Role};
use crate::words::Message;
use crate::{Candidate, Cell, CellSet, House, Layout, Position};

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
    let why = area
        .clone()
        .with(witnesses.iter().flat_map(|witness| rays(layout, witness, closed)))
        .rings(witnesses, Role::Cause)
        .with(closed.iter().map(Mark::Cross))
        .with([Mark::Answer(answer)]);
    Stages {
        look: look_at_house(position, house),
        technique: area.saying([say("hint-hidden-single")]),
        why: vec![why.saying([say("hint-hidden-single-missing"), say(reason)])],
    }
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
    let why = area.clone().rings(witnesses, Role::Cause).with([Mark::Answer(answer)]);
    Stages {
        look: look_at_house(position, region),
        technique: area.saying([say("hint-naked-single")]),
        why: vec![why.saying(reasons.into_iter().flatten().map(say))],
    }
}
