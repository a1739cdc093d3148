//! A step in words alone, for where there is no picture.

use super::{explain, names};
use crate::marks::Mark;
use crate::words::{Argument, Message};
use crate::{Candidate, Cell, CellSet, Level, Position, Step};

/// Lines of sentences: the name and effects, the reason, what the reason calls circled, outlined or marked, and
/// then each inference of a chain or net.
pub fn transcribe(position: &Position, step: &Step) -> Vec<Vec<Message>> {
    let layout = position.layout();
    let is_plain = step.technique.level().is_some_and(|level| level <= Level::Medium);
    let name = |cell: Cell| {
        let message = names::cell(layout, cell);
        Message { id: if is_plain { "cell-in-list" } else { "cell-in-short" }.into(), ..message }
    };
    let candidate = |each: &Candidate| {
        Message::new("candidate-in-cell").with("digit", each.digit).with("cell", name(each.cell))
    };
    let list = |id, items: Vec<Message>| {
        (!items.is_empty()).then(|| Message::new(id).with("items", Argument::all(items)))
    };
    let cells = |id, cells: CellSet| list(id, cells.iter().map(name).collect());

    let explanation = explain(position, step);
    let (mut circled, mut outlined, mut marked) = (CellSet::EMPTY, Vec::new(), Vec::new());
    for &mark in &explanation.why[0].marks {
        match mark {
            Mark::Ring { cell, .. } => circled.insert(cell),
            // A whole house has its name in the sentence.
            Mark::Outline { cells, .. } if cells.len() < layout.size() => outlined.push(cells),
            // A chain marks a candidate once for each link that it is on.
            Mark::Candidate { candidate, .. }
                if !step.effects.remove.contains(&candidate) && !marked.contains(&candidate) =>
            {
                marked.push(candidate)
            }
            _ => {}
        }
    }
    let heading = [
        Some(Message::new("transcript-name").with("name", explanation.name)),
        list("transcript-place", step.effects.place.iter().map(candidate).collect()),
        list("transcript-remove", step.effects.remove.iter().map(candidate).collect()),
    ];
    let mut legend: Vec<_> = cells("transcript-circled", circled).into_iter().collect();
    legend.extend(outlined.into_iter().filter_map(|outline| cells("transcript-outlined", outline)));
    legend.extend(list("transcript-marked", marked.iter().map(candidate).collect()));

    let mut lines = vec![heading.into_iter().flatten().collect()];
    lines.extend(explanation.why.into_iter().map(|frame| frame.sentences));
    lines.insert(2, legend);
    lines.retain(|line: &Vec<Message>| !line.is_empty());
    lines
}
