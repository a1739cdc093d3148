//! Checks a net one inference at a time, each from the premises that it cites and with no search.

use super::{CheckError, Checked, require, sums, truths};
use crate::logic::Technique;
use crate::logic::proof::{Fact, Inference, Net, NetRule, Refutation, Split, Supposition, Truth};
use crate::{Candidate, HouseKind, Position, Step};

pub fn check(position: &Position, step: &Step, net: &Net) -> Checked {
    let ends = match net {
        Net::Refutation(refutation) => {
            refutes(position, refutation, &[])?;
            vec![refutation.supposition.assumed.opposite()]
        }
        Net::Cases { split, cases } => {
            let options = match *split {
                Split::Candidate(candidate) => vec![Fact::is(candidate), Fact::is_not(candidate)],
                Split::Truth(truth) => {
                    truths::confirm(position, &[truth])?;
                    truth.candidates(position).map(Fact::is).collect()
                }
            };
            require(cases.iter().map(|case| case.assumed).eq(options), CheckError::Shape)?;
            cases.iter().try_for_each(|case| follow(position, case, &[]).map(drop))?;
            cases.iter().map(Supposition::last_fact).collect()
        }
    };
    require(has_name(net, step.technique), CheckError::Name)?;

    let gives_placement = |end: &Fact| step.effects.place.iter().all(|&placed| *end == Fact::is(placed));
    let gives_removals = |end: &Fact| {
        let excludes =
            |gone| if end.holds { clash(position, end.candidate, gone) } else { end.candidate == gone };
        step.effects.remove.iter().copied().all(excludes)
    };
    let is_one_kind = step.effects.place.is_empty() || step.effects.remove.is_empty();
    require(ends.iter().all(|end| end.holds == ends[0].holds), CheckError::Shape)?;
    let is_as_told = matches!(net, Net::Cases { .. }) || ends[0].holds == step.effects.remove.is_empty();
    let follows = ends.iter().all(|end| gives_placement(end) && gives_removals(end));
    require(is_one_kind && is_as_told && follows, CheckError::DoesNotFollow)
}

fn has_name(net: &Net, technique: Technique) -> bool {
    let inferences = || net.suppositions().iter().flat_map(|supposition| &supposition.inferences);
    let is_single = |inference: &Inference| matches!(inference.rule, NetRule::Clash | NetRule::Last(_));
    let singles = inferences().all(is_single);
    let patternless =
        inferences().all(|inference| is_single(inference) || matches!(inference.rule, NetRule::Sum(_)));
    let chains = singles && inferences().all(|inference| inference.premises.len() == 1);
    let nesting = net.suppositions().iter().map(nesting).max().unwrap_or(0);
    match (technique, net) {
        (Technique::DigitForcingChain, Net::Cases { split: Split::Candidate(_), .. })
        | (Technique::CellForcingChain, Net::Cases { split: Split::Truth(Truth::Cell(_)), .. })
        | (Technique::HouseForcingChain, Net::Cases { split: Split::Truth(Truth::House(..)), .. }) => chains,
        (Technique::Nishio, Net::Refutation(Refutation { supposition, premises, .. })) => {
            let digit = supposition.assumed.candidate.digit;
            let mut facts = inferences().map(|inference| &inference.fact).chain(premises);
            singles && facts.all(|fact| fact.candidate.digit == digit)
        }
        (Technique::DynamicNet, _) => patternless,
        (Technique::DynamicNetPlus, _) => !patternless && nesting == 0,
        (Technique::NestedNet, _) => nesting == 1,
        (Technique::CaseAnalysis, Net::Refutation(_)) => true,
        _ => false,
    }
}

/// How many levels of supposition lie inside this one.
fn nesting(supposition: &Supposition) -> usize {
    let levels = supposition.inferences.iter().map(|inference| match &inference.rule {
        NetRule::Refuted(inner) => 1 + nesting(&inner.supposition),
        _ => 0,
    });
    levels.max().unwrap_or(0)
}

/// Checks each inference, and gives all the facts that hold under the supposition and the `outer` facts.
fn follow(position: &Position, supposition: &Supposition, outer: &[Fact]) -> Result<Vec<Fact>, CheckError> {
    require(position.has(supposition.assumed.candidate), CheckError::Shape)?;
    let mut known = [outer, &[supposition.assumed]].concat();
    for inference in &supposition.inferences {
        require(position.has(inference.fact.candidate), CheckError::Shape)?;
        require(inference.premises.iter().all(|premise| known.contains(premise)), CheckError::DoesNotFollow)?;
        infers(position, inference)?;
        known.push(inference.fact);
    }
    Ok(known)
}

fn refutes(position: &Position, refutation: &Refutation, outer: &[Fact]) -> Checked {
    let Refutation { supposition, emptied, premises } = refutation;
    let known = follow(position, supposition, outer)?;
    require(premises.iter().all(|premise| known.contains(premise)), CheckError::DoesNotFollow)?;
    require(left(position, &[*emptied], premises)?.is_empty(), CheckError::DoesNotFollow)
}

fn infers(position: &Position, Inference { fact, rule, premises }: &Inference) -> Checked {
    let follows = match rule {
        NetRule::Clash => {
            let is_cause = |cause: Fact| cause.holds && clash(position, cause.candidate, fact.candidate);
            !fact.holds && matches!(premises[..], [cause] if is_cause(cause))
        }
        &NetRule::Last(truth) => fact.holds && left(position, &[truth], premises)? == [fact.candidate],
        &NetRule::Confined { truth, cover } => {
            let is_named = matches!((truth, cover), (Truth::House(_, a), Truth::House(_, b)) if a == b);
            require(is_named, CheckError::Shape)?;
            crowds_out(position, &left(position, &[truth], premises)?, &[cover], *fact)
        }
        NetRule::Pair { truths, covers } => {
            require(is_pair(position, *truths, *covers), CheckError::Shape)?;
            crowds_out(position, &left(position, truths, premises)?, covers, *fact)
        }
        &NetRule::Sum(cage) => {
            let is_left = |candidate| !premises.contains(&Fact::is_not(candidate));
            !fact.holds && sums::excludes(position, cage, fact.candidate, is_left)
        }
        NetRule::Refuted(inner) => {
            refutes(position, inner, premises)?;
            inner.supposition.assumed == fact.opposite()
        }
    };
    require(follows, CheckError::DoesNotFollow)
}

/// The candidates of `truths` that `premises` do not deny.
fn left(position: &Position, truths: &[Truth], premises: &[Fact]) -> Result<Vec<Candidate>, CheckError> {
    truths::confirm(position, truths)?;
    let all = truths.iter().flat_map(|truth| truth.candidates(position));
    Ok(all.filter(|&candidate| !premises.contains(&Fact::is_not(candidate))).collect())
}

/// Separate truths with only the candidates `left` fill as many covers, leaving no room there for another.
fn crowds_out(position: &Position, left: &[Candidate], covers: &[Truth], fact: Fact) -> bool {
    let is_covered = |&candidate: &Candidate| {
        covers.iter().any(|cover| cover.candidates(position).any(|c| c == candidate))
    };
    !fact.holds
        && left.iter().all(is_covered)
        && is_covered(&fact.candidate)
        && !left.contains(&fact.candidate)
}

/// A naked pair, a hidden pair or an X-Wing. In each, the two truths share no candidate.
fn is_pair(position: &Position, truths: [Truth; 2], covers: [Truth; 2]) -> bool {
    use Truth::{Cell, House};
    let kind = |house| position.layout().kind(house);
    let is_named = match (truths, covers) {
        ([Cell(_), Cell(_)], [House(a, _), House(b, _)])
        | ([House(a, _), House(b, _)], [Cell(_), Cell(_)]) => a == b,
        ([House(a, digit), House(b, second)], [House(c, third), House(d, fourth)]) => {
            use HouseKind::{Column, Row};
            let crosses =
                matches!([a, b, c, d].map(kind), [Row, Row, Column, Column] | [Column, Column, Row, Row]);
            crosses && [second, third, fourth] == [digit; 3]
        }
        _ => false,
    };
    is_named && truths[0] != truths[1] && covers[0] != covers[1]
}

fn clash(position: &Position, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { position.layout().peers(a.cell).contains(b.cell) } else { a.cell == b.cell }
}
