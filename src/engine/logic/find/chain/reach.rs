//! Follows implications breadth first, a whole set of nodes at a time.

use super::bits::{self, Row, Rows};
use super::graph::Graph;

/// What follows from some nodes being false.
pub struct Reach<'a> {
    graph: &'a Graph<'a>,
    false_nodes: Vec<u64>,
    pub true_nodes: Vec<u64>,
    newly_false: Vec<u64>,
    pub newly_true: Vec<u64>,
}

impl<'a> Reach<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let [false_nodes, true_nodes, newly_false, newly_true] = [graph.nodes.len(); 4].map(bits::empty);
        Self { graph, false_nodes, true_nodes, newly_false, newly_true }
    }

    pub fn restart(&mut self, false_nodes: &Row) {
        self.false_nodes.copy_from_slice(false_nodes);
        self.newly_false.copy_from_slice(false_nodes);
        self.true_nodes.fill(0);
    }

    /// Follows one more strong link and the weak links beyond it. Says whether that made any node true.
    pub fn advance(&mut self) -> bool {
        spread(&self.graph.strong, &self.newly_false, &mut self.newly_true, &mut self.true_nodes);
        spread(&self.graph.weak, &self.newly_true, &mut self.newly_false, &mut self.false_nodes);
        self.newly_true.iter().any(|&word| word != 0)
    }

    /// Whether, if all of `nodes` were false, one of them would be true.
    pub fn contradicts(&mut self, nodes: &Row) -> bool {
        self.restart(nodes);
        while self.advance() {
            if bits::intersects(&self.newly_true, nodes) {
                return true;
            }
        }
        false
    }
}

#[inline]
fn spread(links: &Rows, from: &Row, fresh: &mut Row, seen: &mut Row) {
    fresh.fill(0);
    for node in bits::members(from) {
        bits::combine(fresh, &links[node], |all, more| all | more);
    }
    for (fresh, seen) in fresh.iter_mut().zip(seen) {
        *fresh &= !*seen;
        *seen |= *fresh;
    }
}
