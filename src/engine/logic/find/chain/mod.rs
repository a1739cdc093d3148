//! Chains of strong and weak links. Each name is a [`Shape`]: which links may be used, and how the chain ends.

mod bits;
mod effects;
mod found;
mod graph;
mod links;
mod reach;
mod search;
mod w_wing;

use std::ops::RangeInclusive;

use self::found::Found;
use self::graph::Graph;
use self::links::Links;
use super::{Flow, Sink, Want, cells_with_candidates};
use crate::Technique::*;
use crate::{Cell, CellSet, Position};

/// What a chain must be to have a name.
struct Shape {
    ends: Ends,
    /// The number of strong links.
    length: RangeInclusive<usize>,
    /// Whether it must have a group or a set.
    grouped: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ends {
    Open,
    /// Open, on one digit at both ends.
    Alike,
    /// Alike, where the cells between the ends remove candidates too.
    RemotePair,
    Ring,
    /// A ring where the ends allow it.
    OpenOrRing,
    /// At one candidate, which the chain refutes or proves.
    Discontinuous,
}

/// The most strong links in a chain. No shortest chain comes near it.
const LONGEST: usize = 40;

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    let technique = sink.technique();
    let (ends, length) = match technique {
        WWing => return w_wing::find(position, sink),
        RemotePair => (Ends::RemotePair, 4..=LONGEST),
        XChain | XyChain => (Ends::Alike, 2..=LONGEST),
        ThreeStrongLinks => (Ends::OpenOrRing, 3..=3),
        FourStrongLinks => (Ends::OpenOrRing, 4..=4),
        ContinuousLoop | GroupedContinuousLoop => (Ends::Ring, 2..=LONGEST),
        DiscontinuousLoop | GroupedDiscontinuousLoop => (Ends::Discontinuous, 2..=LONGEST),
        _ => (Ends::Open, 2..=LONGEST),
    };
    let grouped = matches!(technique, GroupedContinuousLoop | GroupedDiscontinuousLoop | GroupedAic);
    let shape = Shape { ends, length, grouped };
    let want = sink.want();
    let mut found = Found::new(sink);
    let search = |links, found: &mut _| search::run(&Graph::new(position, links), &shape, found);
    let pairs = cells_with_candidates(position, 2);
    match technique {
        RemotePair => alike(position, pairs).for_each(|cells| search(Links::Cells(cells), &mut found)),
        XChain => search(Links::Houses, &mut found),
        XyChain => search(Links::Cells(pairs), &mut found),
        ThreeStrongLinks | FourStrongLinks => search(Links::GroupedHouses, &mut found),
        _ if grouped => {
            search(Links::Grouped, &mut found);
            // A chain with sets is harder to see than a longer one without.
            if want == Want::All || found.is_empty() {
                search(Links::WithSets, &mut found);
            }
        }
        _ => {
            search(Links::Plain, &mut found);
            // A ring of one kind of link rates lower than a mixed one, even if it is longer.
            if ends == Ends::Ring && want == Want::Simplest && !found.is_empty() {
                search(Links::Houses, &mut found);
                search(Links::Cells(pairs), &mut found);
            }
        }
    }
    found.offer(sink)
}

/// The sets of `pairs` that have the same two candidates, and are enough for a remote pair.
fn alike(position: &Position, mut pairs: CellSet) -> impl Iterator<Item = CellSet> {
    let sets = std::iter::from_fn(move || {
        let same = twins(position, pairs.first()?, pairs);
        pairs -= same;
        Some(same)
    });
    sets.filter(|cells| cells.len() >= 4)
}

/// Those of `pairs` that have the candidates of `cell`.
fn twins(position: &Position, cell: Cell, pairs: CellSet) -> CellSet {
    position.candidates(cell).iter().fold(pairs, |same, digit| same & position.places(digit))
}
