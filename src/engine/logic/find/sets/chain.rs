//! Chains of three or more sets, by breadth-first search.

use std::collections::HashSet;
use std::iter::successors;
use std::ops::ControlFlow::Continue;
use std::ops::RangeInclusive;

use super::web::{Known, Web};
use super::{Flow, Sink, Targets};
use crate::logic::find::Want;
use crate::logic::proof::{SetChain, Sets};
use crate::{Candidate, Digit, DigitSet};

/// The most sets in a chain. Nobody could follow more.
pub const LONGEST: usize = 12;

/// How many nodes the search for all chains may visit.
const BUDGET: usize = 8_000_000;

pub fn find(web: &Web, sink: &mut Sink, lengths: RangeInclusive<usize>) -> Flow {
    let mut search = Search { web, lengths, nodes: Vec::new(), offered: HashSet::new() };
    if sink.want() == Want::All { search.between_all_ends(sink) } else { search.against_each_candidate(sink) }
}

/// The last set of a chain so far.
#[derive(Clone, Copy)]
struct Node {
    member: usize,
    /// The digits that the chain may go on with.
    exits: DigitSet,
    /// The node before, and the link from it.
    from: Option<(usize, Digit)>,
    /// The cells of the whole chain.
    cells: usize,
}

struct Search<'a> {
    web: &'a Web<'a>,
    lengths: RangeInclusive<usize>,
    nodes: Vec<Node>,
    offered: HashSet<Targets>,
}

impl Search<'_> {
    /// Both ends of a chain would lose a digit to the candidate that it removes, so one search from all such
    /// sets at once finds the shortest.
    fn against_each_candidate(&mut self, sink: &mut Sink) -> Flow {
        let web = self.web;
        for cell in web.position.empty_cells() {
            for digit in web.position.candidates(cell) {
                self.nodes.clear();
                for member in web.losing_to(Candidate::new(cell, digit)) {
                    self.start(member, web.members[member].exposed.without(digit));
                }
                let is_end = |node: &Node| {
                    node.exits.contains(digit) && web.members[node.member].targets.of(digit).contains(cell)
                };
                let mut end = None;
                if self.nodes.len() >= 2 {
                    self.spread(|nodes, layer| {
                        end = (layer..nodes.len())
                            .filter(|&at| is_end(&nodes[at]))
                            .min_by_key(|&at| nodes[at].cells);
                        end.is_none()
                    });
                }
                if let Some(end) = end {
                    self.lengths = *self.lengths.start()..=self.path(end).count();
                    self.offer(sink, end)?;
                }
            }
        }
        Continue(())
    }

    /// A chain's effects depend only on its end sets and their links.
    fn between_all_ends(&mut self, sink: &mut Sink) -> Flow {
        let mut work = 0;
        for (member, first) in self.web.members.iter().enumerate() {
            for link in first.exposed {
                self.nodes.clear();
                self.start(member, DigitSet::only(link));
                let mut long_enough = None;
                self.spread(|_, layer| {
                    long_enough.get_or_insert(layer);
                    true
                });
                for end in long_enough.unwrap_or(self.nodes.len())..self.nodes.len() {
                    self.offer(sink, end)?;
                }
                work += self.nodes.len();
                if work > BUDGET {
                    return Continue(());
                }
            }
        }
        Continue(())
    }

    fn start(&mut self, member: usize, exits: DigitSet) {
        self.nodes.push(Node { member, exits, from: None, cells: self.web.members[member].cells.len() });
    }

    /// Lengthens the chains a set at a time. Once they are long enough, `go_on` is told where each new layer of
    /// nodes begins.
    fn spread(&mut self, mut go_on: impl FnMut(&[Node], usize) -> bool) {
        let web = self.web;
        let mut entered = [Known::default(); Digit::COUNT];
        let mut layer = 0..self.nodes.len();
        for length in 2..=*self.lengths.end() {
            // A set that was met too early to end a chain may be met again.
            if length <= *self.lengths.start() {
                entered.fill(Known::default());
            }
            for at in layer.clone() {
                let Node { member, exits, cells, .. } = self.nodes[at];
                for link in exits {
                    web.linked(member, link, &mut entered[link.index()], |member| {
                        let is_new = self.path(at).all(|earlier| self.nodes[earlier].member != member);
                        if is_new {
                            let set = &web.members[member];
                            let (exits, cells) = (set.exposed.without(link), cells + set.cells.len());
                            self.nodes.push(Node { member, exits, from: Some((at, link)), cells });
                        }
                        is_new
                    });
                }
            }
            layer = layer.end..self.nodes.len();
            if layer.is_empty() || (self.lengths.contains(&length) && !go_on(&self.nodes, layer.start)) {
                return;
            }
        }
    }

    /// The nodes from `end` back to the start.
    fn path(&self, end: usize) -> impl Iterator<Item = usize> {
        successors(Some(end), |&at| Some(self.nodes[at].from?.0))
    }

    fn offer(&mut self, sink: &mut Sink, end: usize) -> Flow {
        let (members, last) = (&self.web.members, self.nodes[end]);
        let links = || self.path(end).filter_map(|at| self.nodes[at].from);
        let Some((start, first_link)) = links().last() else { return Continue(()) };
        let ends = [self.nodes[start], last].map(|node| &members[node.member]);
        let digits = ends[0].exposed.without(first_link) & last.exits;
        let targets =
            Targets::by_digit(digits, |digit| ends[0].targets.of(digit) & ends[1].targets.of(digit));
        if targets.is_empty() || self.offered.contains(&targets) {
            return Continue(());
        }
        let sets = self.path(end).map(|at| members[self.nodes[at].member].cells).collect();
        let chain = SetChain { sets, links: links().map(|(_, link)| link).collect() };
        if sink.want() == Want::All {
            self.offered.insert(targets);
        }
        targets.offer(sink, || Sets::Chain(chain))
    }
}
