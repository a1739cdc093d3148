//! The search, in three stages that each do less often what costs more.
//!
//! 1. Whatever a chain removes would, if true, rule itself out. Most often no candidate does, and that is all.
//! 2. A chain starts at a node that clashes with such a candidate. Going breadth first from there finds the
//!    nodes where it can end, and how far away each is.
//! 3. Going back from an end, through nodes that are near enough to the start, spells the chains out.

use super::bits::{self, Rows};
use super::effects::Removals;
use super::found::{Found, Outcome};
use super::graph::{Edge, Graph};
use super::reach::Reach;
use super::{Ends, LONGEST, Shape};
use crate::logic::find::{Flow, Want};
use crate::logic::proof::{Bond, Chain, ChainEnding, ChainLink};
use crate::{Candidate, CellSet, Digit};

/// How many links a chain may have beyond the fewest that join its ends. The shortest may lack the shape.
const DETOUR: usize = 7;
/// How many links a search may try: in all, and between one pair of ends.
const EFFORT: usize = 4_000_000;
const EFFORT_PER_PAIR: usize = 300;
/// To list rings, a pair of ends also gets one of this many shares of the spare effort.
const SHARES: usize = 100;

/// Adds to `found` the graph's chains of this shape.
pub fn run(graph: &Graph, shape: &Shape, found: &mut Found) {
    let position = graph.position;
    let mut reach = Reach::new(graph);
    let mut search = None;
    let mut harmless = [CellSet::EMPTY; Digit::COUNT];
    'candidates: for digit in position.layout().digits() {
        for cell in position.places(digit) {
            if harmless[digit.index()].contains(cell) {
                continue;
            }
            let starts = graph.against(Candidate::new(cell, digit));
            if !reach.contradicts(starts) {
                // What a harmless candidate implies is harmless too.
                for implied in bits::members(&reach.true_nodes).filter_map(|node| graph.candidate(node)) {
                    harmless[implied.digit.index()].insert(implied.cell);
                }
                continue;
            }
            let search = search.get_or_insert_with(|| Search::new(graph, shape, found.fresh()));
            for start in bits::members(starts) {
                search.start_at(start, &mut reach);
                if search.is_over() {
                    break 'candidates;
                }
            }
        }
    }
    if let Some(mut search) = search {
        if shape.ends == Ends::Ring && found.want == Want::All {
            search.rings_of_sets(&mut reach);
        }
        found.merge(search.found);
    }
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    shape: &'a Shape,
    edges: Vec<Vec<Edge>>,
    found: Found,
    /// The most links that are still of interest.
    longest: usize,
    effort: usize,
    /// The nodes whose chains are all known. A chain is the same from either end.
    done: Vec<u64>,
    start: usize,
    /// Row n has the nodes that n links or fewer make true, if the start is false.
    within: Rows,
    /// The chain being spelt out, from its end backwards.
    trail: Vec<(usize, Edge)>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, shape: &'a Shape, found: Found) -> Self {
        Self {
            graph,
            shape,
            edges: graph.edges(),
            found,
            longest: *shape.length.end(),
            effort: 0,
            done: bits::empty(graph.nodes.len()),
            start: 0,
            within: Rows::new(LONGEST + 1, graph.nodes.len()),
            trail: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        self.found.is_full() || self.effort > EFFORT
    }

    fn start_at(&mut self, start: usize, reach: &mut Reach) {
        if bits::contains(&self.done, start) {
            return;
        }
        for (end, distance) in self.ends_from(start, reach) {
            if distance > self.longest || self.is_over() {
                break;
            }
            self.join(end, distance);
        }
        bits::insert(&mut self.done, start);
    }

    /// A ring's weak links may remove nothing while its sets do. An open chain then does as much, so only a
    /// list needs these.
    fn rings_of_sets(&mut self, reach: &mut Reach) {
        self.done.fill(0);
        for start in 0..self.edges.len() {
            if !self.is_over() && self.edges[start].iter().any(|edge| matches!(edge.bond, Bond::Set(_))) {
                for (end, distance) in self.ends_from(start, reach) {
                    self.rings(end, distance);
                }
                bits::insert(&mut self.done, start);
            }
        }
    }

    /// Makes `start` the start, and gives the nodes where its chains may end with their distances, nearest first.
    fn ends_from(&mut self, start: usize, reach: &mut Reach) -> Vec<(usize, usize)> {
        self.start = start;
        let mut only_start = bits::empty(self.graph.nodes.len());
        bits::insert(&mut only_start, start);
        reach.restart(&only_start);
        let mut ends = Vec::new();
        for length in 1..=self.longest {
            if length == 1 || reach.newly_true.iter().any(|&word| word != 0) {
                reach.advance();
                ends.extend(
                    bits::members(&reach.newly_true)
                        .filter(|&end| self.may_end_at(end))
                        .map(|end| (end, length)),
                );
            }
            self.within[length].copy_from_slice(&reach.true_nodes);
        }
        ends
    }

    fn may_end_at(&self, end: usize) -> bool {
        let (graph, start) = (self.graph, self.start);
        !bits::contains(&self.done, end)
            && match self.shape.ends {
                Ends::Discontinuous => true,
                _ if end == start && graph.candidate(end).is_some() => false,
                Ends::Open => true,
                Ends::Ring => bits::contains(&graph.weak[start], end),
                _ => graph.nodes[start].digit == graph.nodes[end].digit,
            }
    }

    /// Keeps the chains from the start to `end`, if those two have an effect.
    fn join(&mut self, end: usize, distance: usize) {
        let graph = self.graph;
        let removals = Removals::between(graph.position, graph.nodes[self.start], graph.nodes[end]);
        if removals.is_empty() {
            return;
        }
        let closes = bits::contains(&graph.weak[self.start], end);
        match (self.shape.ends, graph.candidate(end).filter(|_| end == self.start)) {
            (Ends::Discontinuous, Some(proved)) => {
                self.first_chain(end, distance, ChainEnding::Proves(proved), Outcome::Place(proved));
            }
            (Ends::Discontinuous, None) => {
                for refuted in removals.iter() {
                    let outcome = Outcome::Remove(Removals::only(refuted));
                    self.first_chain(end, distance, ChainEnding::Refutes(refuted), outcome);
                }
            }
            (Ends::Open | Ends::Alike, _) => {
                self.first_chain(end, distance, ChainEnding::Open, Outcome::Remove(removals));
            }
            (Ends::RemotePair, _) => self.every_chain(end, distance, ChainEnding::Open, |links| {
                Removals::of_remote_pair(graph.position, links)
            }),
            _ if closes => self.rings(end, distance),
            _ => self.every_chain(end, distance, ChainEnding::Open, |_| removals),
        }
    }

    fn rings(&mut self, end: usize, distance: usize) {
        let position = self.graph.position;
        self.every_chain(end, distance, ChainEnding::Ring, |links| Removals::of_ring(position, links));
    }

    /// For an outcome that depends on the ends alone.
    fn first_chain(&mut self, end: usize, distance: usize, ending: ChainEnding, outcome: Outcome) {
        // Of equally long chains the simplest is worth finding for a hint, but not for a list.
        let to_beat = distance + usize::from(self.found.want == Want::All);
        if !self.found.beats(&outcome, to_beat) {
            self.each_chain(end, distance, ending, &mut |search, chain| {
                search.keep(outcome, chain);
                Flow::Break(())
            });
        }
    }

    /// For chains whose effects or rating depend on the way that they take.
    fn every_chain(
        &mut self,
        end: usize,
        distance: usize,
        ending: ChainEnding,
        removals: impl Fn(&[ChainLink]) -> Removals,
    ) {
        self.each_chain(end, distance, ending, &mut |search, chain| {
            let removals = removals(&chain.links);
            if !removals.is_empty() {
                search.keep(Outcome::Remove(removals), chain);
            }
            if search.found.is_full() { Flow::Break(()) } else { Flow::Continue(()) }
        });
    }

    fn keep(&mut self, outcome: Outcome, chain: Chain) {
        if self.found.want == Want::Simplest && chain.links.len() < self.longest {
            self.longest = chain.links.len();
            self.found = self.found.fresh();
        }
        self.found.keep(outcome, chain);
    }

    /// Hands `take` the chains that have the shape, shortest first.
    fn each_chain(
        &mut self,
        end: usize,
        distance: usize,
        ending: ChainEnding,
        take: &mut dyn FnMut(&mut Self, Chain) -> Flow,
    ) {
        let lists_rings = self.found.want == Want::All && ending == ChainEnding::Ring;
        let spare = if lists_rings { (EFFORT / 2).saturating_sub(self.effort) } else { 0 };
        let limit = self.effort + EFFORT_PER_PAIR + spare / SHARES;
        let mut spell = |search: &mut Self| {
            let nodes = &search.graph.nodes;
            let link = |&(to, Edge { other, bond }): &(usize, Edge)| ChainLink {
                from: nodes[other],
                to: nodes[to],
                bond,
            };
            let chain = Chain { links: search.trail.iter().rev().map(link).collect(), ending };
            search.effort += chain.links.len();
            if search.shape.grouped && !chain.is_grouped() { Flow::Continue(()) } else { take(search, chain) }
        };
        for length in distance.max(*self.shape.length.start())..=distance + DETOUR {
            self.trail.clear();
            if length > self.longest || self.trace(end, length, limit, &mut spell).is_break() {
                break;
            }
        }
    }

    /// Extends the trail back to the start by exactly `length` links, the last of which makes `to` true.
    /// No node comes twice, except that the start can be the end.
    fn trace(
        &mut self,
        to: usize,
        length: usize,
        limit: usize,
        arrive: &mut dyn FnMut(&mut Self) -> Flow,
    ) -> Flow {
        let graph = self.graph;
        for index in 0..self.edges[to].len() {
            let edge = self.edges[to][index];
            let from = edge.other;
            if length == 1 {
                if from == self.start {
                    self.trail.push((to, edge));
                    arrive(self)?;
                    self.trail.pop();
                }
                continue;
            }
            if !bits::intersects(&graph.weak[from], &self.within[length - 1]) || self.is_used(from) {
                continue;
            }
            self.trail.push((to, edge));
            for earlier in bits::members(&graph.weak[from]) {
                if bits::contains(&self.within[length - 1], earlier) && !self.is_used(earlier) {
                    self.effort += 1;
                    if self.effort > limit {
                        return Flow::Break(());
                    }
                    self.trace(earlier, length - 1, limit, arrive)?;
                }
            }
            self.trail.pop();
        }
        Flow::Continue(())
    }

    fn is_used(&self, node: usize) -> bool {
        node == self.start || self.trail.iter().any(|&(to, edge)| node == to || node == edge.other)
    }
}
