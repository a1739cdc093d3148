//! The W-Wing is sought far more often than longer chains, so it is matched without building their graph.

use super::effects::Removals;
use super::twins;
use crate::logic::Proof;
use crate::logic::find::{Flow, Sink, cells_with_candidates};
use crate::logic::proof::{Bond, Chain, ChainEnding, ChainLink};
use crate::marks::Node;
use crate::{Cell, CellSet, Digit, Position};

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    let mut pairs = cells_with_candidates(position, 2);
    for first in pairs {
        pairs.remove(first);
        for second in twins(position, first, pairs) {
            for digit in position.candidates(first) {
                if let Some((chain, removals)) = wing(position, [first, second], digit) {
                    sink.offer(Proof::Chain(chain), removals.into())?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// The wing that removes `digit`, if a strong link on their other digit joins the two cells.
fn wing(position: &Position, cells: [Cell; 2], digit: Digit) -> Option<(Chain, Removals)> {
    let layout = position.layout();
    let peers = cells.map(|cell| layout.peers(cell));
    if !position.places(digit).intersects(peers[0] & peers[1]) {
        return None;
    }
    let other = position.candidates(cells[0]).without(digit).first()?;
    let bridge = (layout.houses() - layout.houses_of(cells[0]) - layout.houses_of(cells[1]))
        .iter()
        .find_map(|house| {
            let places = position.places_in(house, other);
            if places.len() != 2 {
                return None;
            }
            let near = (places & peers[0]).iter().find(|&near| places.without(near).is_subset(peers[1]))?;
            let [from, to] =
                [CellSet::only(near), places.without(near)].map(|cells| Node { cells, digit: other });
            Some(ChainLink { from, to, bond: Bond::House(house) })
        })?;
    let within = |cell, digits: [Digit; 2]| {
        let [from, to] = digits.map(|digit| Node { cells: CellSet::only(cell), digit });
        ChainLink { from, to, bond: Bond::Cell }
    };
    let links = vec![within(cells[0], [digit, other]), bridge, within(cells[1], [other, digit])];
    let removals = Removals::between(position, links[0].from, links[2].to);
    Some((Chain { links, ending: ChainEnding::Open }, removals))
}
