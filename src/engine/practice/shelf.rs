//! The shipped positions. Each line of `positions.txt` is a technique's id and a [link](crate::link), so it holds
//! whatever order the finders search in. The `hunt` command writes it, with each technique's clearest first.

use super::candidates;
use crate::{Effects, Position, Snapshot, Technique, link};

pub(super) const SHIPPED: &str = include_str!("positions.txt");

pub(super) fn shipped(technique: Technique) -> impl Iterator<Item = Snapshot> {
    read(SHIPPED, technique)
}

/// The positions that `text` has for `technique`.
pub fn read(text: &str, technique: Technique) -> impl Iterator<Item = Snapshot> {
    let links = text.lines().filter_map(move |line| line.strip_prefix(technique.id())?.strip_prefix(' '));
    links.filter_map(|fragment| link::read(fragment)?.ok())
}

pub fn line(technique: Technique, position: &Position) -> String {
    format!("{} {}\n", technique.id(), link::write(&snapshot(position)))
}

/// With no notes, and only the eliminations that the digits on the board do not make.
pub(super) fn snapshot(position: &Position) -> Snapshot {
    let mut givens = *position.grid();
    let place: Vec<_> = givens.entries().filter(|entry| !position.givens().contains(entry.cell)).collect();
    place.iter().for_each(|placed| givens[placed.cell] = None);
    let plain = Position::new(position.layout(), position.grid());
    let remove = candidates(&plain).filter(|&candidate| !position.has(candidate)).collect();
    Snapshot {
        progress: Effects { place, remove },
        ..Snapshot::new(position.layout().rules().clone(), givens)
    }
}
