//! The nodes that have strong links, and how they are joined.

use std::collections::BTreeMap;

use super::bits::{self, Row, Rows};
use super::links::Links;
use crate::logic::proof::{Bond, ChainLink};
use crate::marks::Node;
use crate::{Candidate, Cell, Digit, Position};

/// These bound memory and time where candidates abound. What they leave out is the largest sets.
const MOST_NODES: usize = 2048;
const MOST_LINKS: usize = 20_000;

const CANDIDATES: usize = Cell::COUNT * Digit::COUNT;

/// A strong link as one of its nodes has it.
#[derive(Clone, Copy)]
pub struct Edge {
    pub other: usize,
    pub bond: Bond,
}

pub struct Graph<'a> {
    pub position: &'a Position<'a>,
    pub nodes: Vec<Node>,
    /// For each node, those that are true if it is false.
    pub strong: Rows,
    /// For each node, those that are false if it is true.
    pub weak: Rows,
    /// For each candidate, the nodes that are false if it is true.
    against: Rows,
    links: Vec<([usize; 2], Bond)>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position<'a>, kinds: Links) -> Self {
        let (nodes, links) = number(position, kinds);
        let [mut strong, mut weak, mut against] =
            [nodes.len(), nodes.len(), CANDIDATES].map(|rows| Rows::new(rows, nodes.len()));
        for &([from, to], _) in &links {
            bits::insert(&mut strong[from], to);
            bits::insert(&mut strong[to], from);
        }
        for (index, &Node { cells, digit }) in nodes.iter().enumerate() {
            for peer in position.layout().shared_peers(cells) & position.places(digit) {
                bits::insert(&mut against[slot(peer, digit)], index);
            }
            if let Some(cell) = cells.single().filter(|_| kinds.are_mixed()) {
                for other in position.candidates(cell).without(digit) {
                    bits::insert(&mut against[slot(cell, other)], index);
                }
            }
        }
        for (index, node) in nodes.iter().enumerate() {
            weak[index].fill(u64::MAX);
            for cell in node.cells {
                bits::combine(&mut weak[index], &against[slot(cell, node.digit)], |all, one| all & one);
            }
        }
        Self { position, nodes, strong, weak, against, links }
    }

    pub fn against(&self, candidate: Candidate) -> &Row {
        &self.against[slot(candidate.cell, candidate.digit)]
    }

    /// The candidate that a node is, unless it has several cells.
    pub fn candidate(&self, node: usize) -> Option<Candidate> {
        let Node { cells, digit } = self.nodes[node];
        cells.single().map(|cell| Candidate::new(cell, digit))
    }

    /// Each node's strong links, plainest first. Only spelling a chain out needs them.
    pub fn edges(&self) -> Vec<Vec<Edge>> {
        let mut edges = vec![Vec::<Edge>::new(); self.nodes.len()];
        for &([from, to], bond) in &self.links {
            // Two houses can give one link. Two sets can too, but in a ring their effects differ.
            if matches!(bond, Bond::Set(_)) || edges[from].iter().all(|edge| edge.other != to) {
                edges[from].push(Edge { other: to, bond });
                edges[to].push(Edge { other: from, bond });
            }
        }
        edges
    }
}

fn slot(cell: Cell, digit: Digit) -> usize {
    cell.index() * Digit::COUNT + digit.index()
}

/// The distinct nodes, and the links between them by number.
fn number(position: &Position, kinds: Links) -> (Vec<Node>, Vec<([usize; 2], Bond)>) {
    let (mut nodes, mut links) = (Vec::with_capacity(128), Vec::with_capacity(128));
    let (mut singles, mut groups) = ([None; CANDIDATES], BTreeMap::new());
    kinds.each(position, |ChainLink { from, to, bond }| {
        if nodes.len() + 2 > MOST_NODES || links.len() == MOST_LINKS {
            return;
        }
        let ends = [from, to].map(|node| {
            let number = match node.cells.single() {
                Some(cell) => &mut singles[slot(cell, node.digit)],
                None => groups.entry((node.digit, node.cells)).or_default(),
            };
            usize::from(*number.get_or_insert_with(|| {
                nodes.push(node);
                nodes.len() as u16 - 1
            }))
        });
        links.push((ends, bond));
    });
    (nodes, links)
}
