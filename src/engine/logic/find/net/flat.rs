//! Nets with nothing nested: a supposition that fails, or cases whose traces share a fact.

use std::cell::OnceCell;

use super::trace::{Rules, Trace};
use super::{Flow, Sink, members, places};
use crate::Position;
use crate::logic::proof::{Fact, Net, NetRule, Split, Truth};
use crate::logic::{Technique, Want};

/// How many facts longer than the shortest a net may be and still count as about as short.
const SLACK: usize = 2;

/// The shortest net found for each conclusion that is wanted, shortest first.
pub fn nets(position: &Position, sink: &Sink, rules: Rules) -> Vec<Net> {
    let traces = Traces { blank: Trace::new(position, rules), made: vec![OnceCell::new(); Fact::COUNT] };
    let mut search =
        Search { position, rules, want: sink.want(), traces: &traces, leads: Vec::new(), bound: usize::MAX };
    let _ = search.run(sink.technique());
    search.leads.retain(|lead| lead.nodes <= search.bound);
    search.leads.sort_by_key(|lead| lead.nodes);
    search.leads.iter().filter_map(|lead| search.net(lead)).collect()
}

/// The trace of each fact, made when it is first asked for.
struct Traces<'a> {
    blank: Trace<'a>,
    made: Vec<OnceCell<Box<Trace<'a>>>>,
}

impl<'a> Traces<'a> {
    fn of(&self, fact: Fact) -> &Trace<'a> {
        self.made[fact.index()].get_or_init(|| self.blank.supposing(fact))
    }
}

/// A net that has been measured but not yet written out. With no split, it refutes the conclusion's opposite.
struct Lead {
    conclusion: Fact,
    split: Option<Split>,
    nodes: usize,
}

struct Search<'a> {
    position: &'a Position<'a>,
    rules: Rules,
    want: Want,
    traces: &'a Traces<'a>,
    leads: Vec<Lead>,
    /// The most nodes that a wanted net has.
    bound: usize,
}

impl Search<'_> {
    fn run(&mut self, technique: Technique) -> Flow {
        let (position, layout) = (self.position, self.position.layout());
        let candidates = || members(places(position));
        let is_net = matches!(self.rules, Rules::Singles | Rules::Patterns);
        if self.rules != Rules::Links {
            for fact in candidates().map(Fact::is).chain(candidates().map(Fact::is_not)) {
                self.refute(fact)?;
            }
        }
        if is_net || technique == Technique::DigitForcingChain {
            candidates().try_for_each(|candidate| self.compare(Split::Candidate(candidate)))?;
        }
        // Two chains from a truth with two candidates are only a digit forcing chain.
        let fewest = if is_net { 2 } else { 3 };
        let mut compare = |truth: Truth| match truth.candidates(position).nth(fewest - 1) {
            Some(_) => self.compare(Split::Truth(truth)),
            None => Flow::Continue(()),
        };
        if is_net || technique == Technique::CellForcingChain {
            position.empty_cells().iter().try_for_each(|cell| compare(Truth::Cell(cell)))?;
        }
        if is_net || technique == Technique::HouseForcingChain {
            for house in layout.houses() {
                layout.digits().iter().try_for_each(|digit| compare(Truth::House(house, digit)))?;
            }
        }
        Flow::Continue(())
    }

    fn refute(&mut self, assumed: Fact) -> Flow {
        let trace = self.traces.of(assumed);
        let Some((_, premises)) = trace.failure() else { return Flow::Continue(()) };
        let (others, last) = premises.split_at(premises.len() - 1);
        self.consider(assumed.opposite(), None, [trace.measure(others), (1, false), trace.measure(last)])
    }

    fn cases(&self, split: Split) -> Vec<Fact> {
        match split {
            Split::Candidate(candidate) => vec![Fact::is(candidate), Fact::is_not(candidate)],
            Split::Truth(truth) => truth.candidates(self.position).map(Fact::is).collect(),
        }
    }

    fn compare(&mut self, split: Split) -> Flow {
        let (cases, all_traces) = (self.cases(split), self.traces);
        let traces = || cases.iter().map(|&case| all_traces.of(case));
        for holds in [true, false] {
            let mut shared = places(self.position);
            for trace in traces() {
                let known = &trace.known()[usize::from(holds)];
                shared.iter_mut().zip(known).for_each(|(cells, &known)| *cells &= known);
            }
            for fact in members(shared).map(|candidate| Fact { candidate, holds }) {
                // A case that leads to its own denial is better told as a refutation.
                let is_circular = cases.iter().any(|case| case.candidate == fact.candidate);
                if !is_circular && traces().map(|trace| trace.depth(fact)).sum::<usize>() <= self.bound {
                    self.consider(fact, Some(split), traces().map(|trace| trace.measure(&[fact])))?;
                }
            }
        }
        Flow::Continue(())
    }

    /// Keeps a net with parts of these measures, if it has the name sought and is the shortest for its conclusion.
    fn consider(
        &mut self,
        conclusion: Fact,
        split: Option<Split>,
        parts: impl IntoIterator<Item = (usize, bool)>,
    ) -> Flow {
        let (nodes, has_pattern) =
            parts.into_iter().fold((0, false), |all, part| (all.0 + part.0, all.1 | part.1));
        if nodes > self.bound || has_pattern != (self.rules == Rules::Patterns) {
            return Flow::Continue(());
        }
        let lead = Lead { conclusion, split, nodes };
        match self.leads.iter_mut().find(|rival| rival.conclusion == conclusion) {
            Some(rival) if nodes < rival.nodes => *rival = lead,
            Some(_) => {}
            None => self.leads.push(lead),
        }
        match self.want {
            Want::Any => return Flow::Break(()),
            Want::Simplest => self.bound = self.bound.min(nodes + SLACK),
            Want::All => {}
        }
        Flow::Continue(())
    }

    fn net(&self, lead: &Lead) -> Option<Net> {
        let Some(split) = lead.split else {
            return Some(Net::Refutation(self.traces.of(lead.conclusion.opposite()).refutation()?.0));
        };
        let case = |assumed| self.traces.of(assumed).proof(&[lead.conclusion]).0;
        let mut cases: Vec<_> = self.cases(split).into_iter().map(case).collect();
        // Ending on true candidates lets the net remove all that clashes with every one of them.
        if cases.iter().all(|case| case.inferences.last().is_some_and(|last| last.rule == NetRule::Clash)) {
            cases.iter_mut().for_each(|case| drop(case.inferences.pop()));
        }
        Some(Net::Cases { split, cases })
    }
}
