//! The strong links of a position.

use crate::logic::find::cells_with_candidates;
use crate::logic::find::sets::AlmostLockedSets;
use crate::logic::proof::{Bond, ChainLink};
use crate::marks::Node;
use crate::{CellSet, Digit, House, Position};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// The two candidates of each of these cells.
    Cells(CellSet),
    /// The two places for a digit in a house.
    Houses,
    /// Those, and places that fall into two groups.
    GroupedHouses,
    /// Cells and houses.
    Plain,
    /// Cells and grouped houses.
    Grouped,
    /// Those, and almost locked sets.
    WithSets,
}

impl Links {
    /// Whether two candidates of one cell make a weak link.
    pub fn are_mixed(self) -> bool {
        matches!(self, Self::Plain | Self::Grouped | Self::WithSets)
    }

    /// Gives each link in one of its directions, the plainest links first.
    pub fn each(self, position: &Position, mut take: impl FnMut(ChainLink)) {
        let pairs = match self {
            Self::Cells(cells) => cells,
            Self::Houses | Self::GroupedHouses => CellSet::EMPTY,
            _ => cells_with_candidates(position, 2),
        };
        for cell in pairs {
            let mut nodes =
                position.candidates(cell).iter().map(|digit| Node { cells: CellSet::only(cell), digit });
            if let (Some(from), Some(to)) = (nodes.next(), nodes.next()) {
                take(ChainLink { from, to, bond: Bond::Cell });
            }
        }
        if !matches!(self, Self::Cells(_)) {
            in_houses(position, &mut take);
        }
        if matches!(self, Self::GroupedHouses | Self::Grouped | Self::WithSets) {
            between_groups(position, &mut take);
        }
        if self == Self::WithSets {
            in_sets(position, &mut take);
        }
    }
}

fn split(position: &Position, house: House, digit: Digit, part: CellSet) -> ChainLink {
    let [from, to] = [part, position.places_in(house, digit) - part].map(|cells| Node { cells, digit });
    ChainLink { from, to, bond: Bond::House(house) }
}

fn in_houses(position: &Position, take: &mut impl FnMut(ChainLink)) {
    let layout = position.layout();
    for digit in layout.digits() {
        for house in layout.houses() {
            let places = position.places_in(house, digit);
            if let Some(first) = places.first().filter(|&first| places.without(first).single().is_some()) {
                take(split(position, house, digit, CellSet::only(first)));
            }
        }
    }
}

/// A group is two or more places where two houses cross.
fn between_groups(position: &Position, take: &mut impl FnMut(ChainLink)) {
    let layout = position.layout();
    for digit in layout.digits() {
        for crossing in layout.intersections() {
            let group = crossing.cells & position.places(digit);
            if group.len() < 2 {
                continue;
            }
            for house in crossing.houses {
                let rest = position.places_in(house, digit) - group;
                if !rest.is_empty() && layout.shared_houses(rest).len() > 1 {
                    take(split(position, house, digit, group));
                }
            }
        }
    }
}

fn in_sets(position: &Position, take: &mut impl FnMut(ChainLink)) {
    let mut nodes = Vec::new();
    for set in AlmostLockedSets::new(position).iter().filter(|set| set.cells.len() > 1) {
        // A node that clashes with nothing can neither carry a chain on nor end it.
        let clashes = |node: &Node| {
            node.cells.len() == 1
                || position.layout().shared_peers(node.cells).intersects(position.places(node.digit))
        };
        nodes.clear();
        nodes.extend(
            set.digits
                .iter()
                .map(|digit| Node { cells: set.cells & position.places(digit), digit })
                .filter(clashes),
        );
        for (index, &from) in nodes.iter().enumerate() {
            nodes[..index].iter().for_each(|&to| take(ChainLink { from, to, bond: Bond::Set(set.cells) }));
        }
    }
}
