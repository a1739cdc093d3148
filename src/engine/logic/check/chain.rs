//! Checks a chain one link at a time.

use super::{CheckError, Checked, require, truths};
use crate::Technique::{self, *};
use crate::logic::proof::{Bond, Chain, ChainEnding, ChainLink, Family};
use crate::marks::Node;
use crate::{Candidate, CellSet, DigitSet, Layout, Position, Step};

pub fn check(position: &Position, step: &Step, chain: &Chain) -> Checked {
    let layout = position.layout();
    let [first, .., last] = chain.links[..] else { return Err(CheckError::Shape) };
    let (start, end) = (first.from, last.to);
    require(chain.links.iter().all(|&link| is_strong(position, link)), CheckError::Shape)?;
    truths::confirm(position, &chain.truths())?;
    require(chain.links.windows(2).all(|pair| clash(layout, pair[0].to, pair[1].from)), CheckError::Shape)?;
    let nodes: Vec<_> = chain.nodes().collect();
    let repeats =
        |nodes: &[Node]| nodes.iter().enumerate().any(|(index, node)| nodes[..index].contains(node));
    require(!repeats(&nodes[1..]) && !repeats(&nodes[..nodes.len() - 1]), CheckError::Shape)?;
    let ends_meet = match chain.ending {
        ChainEnding::Open => true,
        ChainEnding::Ring => clash(layout, end, start),
        ChainEnding::Refutes(candidate) => is_caught(layout, candidate, start, end),
        ChainEnding::Proves(candidate) => start == node(candidate) && end == start,
    };
    require(ends_meet, CheckError::Shape)?;
    require(has_name(position, chain, step.technique), CheckError::Name)?;

    let is_false = |&gone: &Candidate| match chain.ending {
        ChainEnding::Open if step.technique == RemotePair => sees_both_of_the_pair(position, chain, gone),
        ChainEnding::Open => is_caught(layout, gone, start, end),
        ChainEnding::Ring => breaks_the_ring(position, chain, gone),
        ChainEnding::Refutes(candidate) => gone == candidate,
        ChainEnding::Proves(_) => false,
    };
    let is_true = |&placed: &Candidate| chain.ending == ChainEnding::Proves(placed);
    let follows = step.effects.remove.iter().all(is_false) && step.effects.place.iter().all(is_true);
    require(follows, CheckError::DoesNotFollow)
}

fn node(candidate: Candidate) -> Node {
    Node { cells: CellSet::only(candidate.cell), digit: candidate.digit }
}

/// At least one end is true.
fn is_strong(position: &Position, ChainLink { from, to, bond }: ChainLink) -> bool {
    let layout = position.layout();
    let is_open = |node: Node| !node.cells.is_empty() && node.cells.is_subset(position.places(node.digit));
    let fills = |cells: CellSet| {
        let digits: DigitSet = cells.iter().map(|cell| position.candidates(cell)).collect();
        from.digit != to.digit
            && digits.len() == cells.len() + 1
            && !layout.shared_houses(cells).is_empty()
            && [from, to].iter().all(|node| node.cells == cells & position.places(node.digit))
    };
    is_open(from)
        && is_open(to)
        && match bond {
            Bond::Cell => from.cells.len() == 1 && fills(from.cells),
            Bond::Set(cells) => cells.len() > 1 && fills(cells),
            Bond::House(house) => {
                from.digit == to.digit
                    && !from.cells.intersects(to.cells)
                    && from.cells | to.cells == position.places_in(house, from.digit)
            }
        }
}

/// At most one of them is true.
fn clash(layout: &Layout, one: Node, other: Node) -> bool {
    if one.digit == other.digit {
        other.cells.is_subset(layout.shared_peers(one.cells))
    } else {
        one.cells == other.cells && one.cells.len() == 1
    }
}

fn is_caught(layout: &Layout, candidate: Candidate, one: Node, other: Node) -> bool {
    clash(layout, node(candidate), one) && clash(layout, node(candidate), other)
}

/// In a ring, one end of each weak link is true, and a set loses one of its two linked digits and keeps the rest.
fn breaks_the_ring(position: &Position, chain: &Chain, gone: Candidate) -> bool {
    let layout = position.layout();
    chain.links.iter().zip(chain.links.iter().cycle().skip(1)).any(|(link, next)| {
        let starves = |set: CellSet| {
            let places = set & position.places(gone.digit);
            ![link.from.digit, link.to.digit].contains(&gone.digit)
                && !places.is_empty()
                && places.is_subset(layout.peers(gone.cell))
        };
        is_caught(layout, gone, link.to, next.from) || matches!(link.bond, Bond::Set(set) if starves(set))
    })
}

/// The cells of a remote pair take its two digits in turn.
fn sees_both_of_the_pair(position: &Position, chain: &Chain, gone: Candidate) -> bool {
    let peers = position.layout().peers(gone.cell) & position.places(gone.digit);
    (0..2).all(|turn| chain.links.iter().skip(turn).step_by(2).any(|link| link.from.cells.is_subset(peers)))
}

fn has_name(position: &Position, chain: &Chain, technique: Technique) -> bool {
    let links = &chain.links[..];
    let digits = |link: &ChainLink| DigitSet::only(link.from.digit).with(link.to.digit);
    let (open, ring) = (chain.ending == ChainEnding::Open, chain.ending == ChainEnding::Ring);
    let (grouped, one_digit) = (chain.is_grouped(), chain.is_on_one_digit());
    let plain_with_like_ends = open && !grouped && links[0].from.digit == links[links.len() - 1].to.digit;
    let passes_between_cells = links.windows(2).all(|pair| pair[0].to.digit == pair[1].from.digit);
    let xy_chain = plain_with_like_ends && chain.is_through_cells() && passes_between_cells;
    let is_pair =
        |link: &ChainLink| link.from.cells.iter().all(|cell| position.candidates(cell) == digits(&links[0]));
    match technique {
        WWing => {
            let bonds: Vec<_> = links.iter().map(|link| link.bond).collect();
            plain_with_like_ends
                && passes_between_cells
                && matches!(bonds[..], [Bond::Cell, Bond::House(_), Bond::Cell])
        }
        RemotePair => xy_chain && links.len() >= 4 && links.iter().all(is_pair),
        XChain => plain_with_like_ends && one_digit,
        XyChain => xy_chain,
        ThreeStrongLinks => (open || ring) && one_digit && links.len() == 3,
        FourStrongLinks => (open || ring) && one_digit && links.len() == 4,
        Aic => open && !grouped,
        GroupedAic => open && grouped,
        ContinuousLoop => ring && !grouped,
        GroupedContinuousLoop => ring && grouped,
        DiscontinuousLoop => !open && !ring && !grouped,
        GroupedDiscontinuousLoop => !open && !ring && grouped,
        _ => false,
    }
}
