//! Forcing chains and nets: one search for what a supposition implies, with more rules for each harder name.
//!
//! `trace` follows a supposition breadth-first and keeps the reasons, and `flat` compares such traces. Nesting
//! needs thousands of suppositions, so `nested` plans on a `board` that keeps no reasons, and traces only the plan.

mod board;
mod flat;
mod nested;
mod patterns;
mod trace;

use self::trace::Rules;
use super::{Flow, Sink};
use crate::logic::proof::{Fact, Net, Supposition};
use crate::logic::{Proof, Technique};
use crate::{Candidate, CellSet, Digit, Effects, Position};

/// A set of candidates, as the cells of each digit.
type Places = [CellSet; Digit::COUNT];

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    let nets = match sink.technique() {
        Technique::NestedNet => nested::nets(position, sink.want(), false),
        Technique::CaseAnalysis => nested::nets(position, sink.want(), true),
        Technique::DynamicNetPlus => flat::nets(position, sink, Rules::Patterns),
        Technique::DynamicNet => flat::nets(position, sink, Rules::Singles),
        Technique::Nishio => flat::nets(position, sink, Rules::OneDigit),
        _ => flat::nets(position, sink, Rules::Links),
    };
    let mut offered = Vec::new();
    for net in nets {
        let effects = effects(position, &net);
        if !offered.contains(&effects) {
            offered.push(effects.clone());
            sink.offer(Proof::Net(net), effects)?;
        }
    }
    Flow::Continue(())
}

fn effects(position: &Position, net: &Net) -> Effects {
    let ends: Vec<_> = match net {
        Net::Refutation(refutation) => vec![refutation.supposition.assumed.opposite()],
        Net::Cases { cases, .. } => cases.iter().map(Supposition::last_fact).collect(),
    };
    if ends.iter().all(|&end| end == Fact::is(ends[0].candidate)) {
        return Effects { place: vec![ends[0].candidate], remove: Vec::new() };
    }
    let excludes = |end: &Fact, other: Candidate| {
        let Candidate { cell, digit } = end.candidate;
        match (end.holds, other.digit == digit) {
            (false, _) => other == end.candidate,
            (true, true) => position.layout().peers(cell).contains(other.cell),
            (true, false) => other.cell == cell,
        }
    };
    let remove = members(places(position)).filter(|&other| ends.iter().all(|end| excludes(end, other)));
    Effects { place: Vec::new(), remove: remove.collect() }
}

fn places(position: &Position) -> Places {
    std::array::from_fn(|digit| position.places(Digit::from_index(digit)))
}

fn members(places: Places) -> impl Iterator<Item = Candidate> {
    places.into_iter().enumerate().flat_map(|(digit, cells)| {
        cells.iter().map(move |cell| Candidate::new(cell, Digit::from_index(digit)))
    })
}
