use super::{Picture, Stages, arrow, digits_of, look_at_cells, names};
use crate::logic::Step;
use crate::logic::proof::AlignedPair;
use crate::marks::Role;
use crate::words::{Argument, Message};
use crate::{Candidate, CellSet, DigitSet, Position};

pub fn explain(position: &Position, step: &Step, AlignedPair { pair, excluders }: AlignedPair) -> Stages {
    let (layout, both) = (position.layout(), pair.into_iter().collect::<CellSet>());
    let cells =
        Picture::new(position).notes(both | excluders).tint(both, Role::Area).outline(excluders, Role::Cause);
    let suppose = |&gone: &Candidate| {
        let Candidate { cell, digit } = gone;
        let other = pair[usize::from(pair[0] == cell)];
        let (options, forced) = (position.candidates(other), excluders & position.places(digit));
        let taken = digits_of(position, forced).without(digit) & options;
        let sentence = Message::new("hint-aligned-pair-suppose")
            .with("cell", names::short_cell(layout, cell))
            .with("digit", digit)
            .with("other", names::short_cell(layout, other))
            .with("options", Argument::any(options));
        let takers = taken.iter().map(|option| (forced & position.places(option), option));
        let picture = takers.fold(cells.clone(), |picture, (takers, option)| {
            picture
                .with([arrow(position, (CellSet::only(cell), digit), (takers, digit), false)])
                .with([arrow(position, (takers, option), (CellSet::only(other), option), false)])
                .discs(takers, DigitSet::only(digit), Role::Partner)
                .discs(takers, DigitSet::only(option), Role::Cause)
        });
        picture
            .disc(gone, Role::Remove)
            .discs(CellSet::only(other), options, Role::Partner)
            .saying([sentence])
    };
    let overview = Message::new("hint-aligned-pair-why").with("removed", step.effects.remove.len());
    let mut why = vec![cells.clone().effects(&step.effects).saying([overview])];
    why.extend(step.effects.remove.iter().map(suppose));
    Stages {
        look: look_at_cells(position, both),
        technique: cells.saying([Message::new("hint-aligned-pair")]),
        why,
    }
}
