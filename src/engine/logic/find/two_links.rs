use std::ops::ControlFlow::Continue;

use super::{Flow, Sink};
use crate::HouseKind::{Column, Region, Row};
use crate::logic::Technique;
use crate::logic::proof::{LinkPair, Proof, StrongLink, TwoLinks};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Effects, House, HouseSet, Layout, Position};

/// Two houses with two places each: a Skyscraper, a two-string kite or a turbot fish.
pub fn plain(position: &Position, sink: &mut Sink) -> Flow {
    plain_pairs(position, sink.technique(), |pair| offer(position, sink, pair))
}

/// A line with two places, and a box whose places lie on one row and one column.
pub fn empty_rectangle(position: &Position, sink: &mut Sink) -> Flow {
    rectangle_pairs(position, |pair| offer(position, sink, pair))
}

/// Two kites, or two empty rectangles, that turn on the same cells of a box.
pub fn dual(position: &Position, sink: &mut Sink) -> Flow {
    let of_kites = sink.technique() == Technique::DualTwoStringKite;
    let mut halves = Vec::new();
    let note = |pair: LinkPair| {
        let [first, second] = pair.links;
        let hinge = second.near | if of_kites { first.near } else { second.far };
        let cells = targets(position.layout(), pair) & position.places(pair.digit);
        let removed: Vec<_> = cells.iter().map(|cell| Candidate::new(cell, pair.digit)).collect();
        if !removed.is_empty() {
            halves.push((pair, hinge, removed));
        }
        Continue(())
    };
    if of_kites {
        plain_pairs(position, Technique::TwoStringKite, note)
    } else {
        rectangle_pairs(position, note)
    }?;
    for (index, (pair, hinge, removed)) in halves.iter().enumerate() {
        for (dual, other_hinge, also_removed) in &halves[index + 1..] {
            if hinge == other_hinge && !removed.iter().any(|gone| also_removed.contains(gone)) {
                let effects = Effects { place: Vec::new(), remove: [&removed[..], also_removed].concat() };
                sink.offer(Proof::TwoLinks(TwoLinks { pair: *pair, dual: Some(*dual) }), effects)?;
            }
        }
    }
    Continue(())
}

fn plain_pairs(position: &Position, technique: Technique, mut visit: impl FnMut(LinkPair) -> Flow) -> Flow {
    let layout = position.layout();
    for digit in layout.digits() {
        let mut later = houses_with_two_places(position, digit);
        for house in later {
            later.remove(house);
            for (near, first) in both_ways(position, house, digit) {
                let joinable = layout.peers(near) & position.places(digit);
                for other in later {
                    let places = position.places_in(other, digit);
                    if places.intersects(first.near | first.far) {
                        continue;
                    }
                    for end in places & joinable {
                        let second =
                            StrongLink { house: other, near: CellSet::only(end), far: places.without(end) };
                        if name(layout, first, second) == Some(technique) {
                            visit(LinkPair { digit, links: [first, second] })?;
                        }
                    }
                }
            }
        }
    }
    Continue(())
}

fn name(layout: &Layout, first: StrongLink, second: StrongLink) -> Option<Technique> {
    let share = |cells, kind| layout.shared_houses(cells).intersects(layout.houses_of_kind(kind));
    let (near, far) = (first.near | second.near, first.far | second.far);
    let parallel = |across| match (share(near, across), share(far, across)) {
        // That is an X-Wing.
        (true, true) => None,
        (true, false) => Some(Technique::Skyscraper),
        (false, _) => Some(Technique::TurbotFish),
    };
    match (layout.kind(first.house), layout.kind(second.house)) {
        (Row, Row) => parallel(Column),
        (Column, Column) => parallel(Row),
        (Row, Column) if share(near, Region) => Some(Technique::TwoStringKite),
        _ => Some(Technique::TurbotFish),
    }
}

fn rectangle_pairs(position: &Position, mut visit: impl FnMut(LinkPair) -> Flow) -> Flow {
    let layout = position.layout();
    for digit in layout.digits() {
        let linked = houses_with_two_places(position, digit);
        for (along, across) in [(Row, Column), (Column, Row)] {
            let (parallel, crossing) = (layout.houses_of_kind(along), layout.houses_of_kind(across));
            for (end, first) in (linked & parallel).iter().flat_map(|line| both_ways(position, line, digit)) {
                let bridge: CellSet = (layout.houses_of(end) & crossing)
                    .iter()
                    .map(|line| position.places_in(line, digit))
                    .collect();
                let reached: HouseSet = bridge.iter().map(|cell| layout.houses_of(cell)).collect();
                for house in reached & layout.houses_of_kind(Region) {
                    let places = position.places_in(house, digit);
                    let (near, far) = (places & bridge, places - bridge);
                    if !far.is_empty()
                        && !places.intersects(first.near | first.far)
                        && layout.shared_houses(far).intersects(parallel)
                        && !layout.shared_houses(places).intersects(parallel)
                    {
                        visit(LinkPair { digit, links: [first, StrongLink { house, near, far }] })?;
                    }
                }
            }
        }
    }
    Continue(())
}

fn houses_with_two_places(position: &Position, digit: Digit) -> HouseSet {
    position.layout().houses().iter().filter(|&house| position.places_in(house, digit).len() == 2).collect()
}

/// The link in a house with two places, from each end in turn.
fn both_ways(
    position: &Position,
    house: House,
    digit: Digit,
) -> impl Iterator<Item = (Cell, StrongLink)> + use<> {
    let places = position.places_in(house, digit);
    places
        .iter()
        .map(move |end| (end, StrongLink { house, near: CellSet::only(end), far: places.without(end) }))
}

fn targets(layout: &Layout, LinkPair { links: [first, second], .. }: LinkPair) -> CellSet {
    layout.shared_peers(first.far | second.far) - first.near - second.near
}

fn offer(position: &Position, sink: &mut Sink, pair: LinkPair) -> Flow {
    let proof = Proof::TwoLinks(TwoLinks { pair, dual: None });
    sink.remove(position, proof, targets(position.layout(), pair), DigitSet::only(pair.digit))
}
