//! Colours the clusters again, a link at a time, and reads the verdict from the colours.

use std::collections::BTreeMap;

use super::{CheckError, Checked, require, truths};
use crate::logic::Technique;
use crate::logic::proof::{ColourVerdict, Colouring, Family};
use crate::{Candidate, DigitSet, Position, Step};

/// A cluster's index, and whether this is its second colour.
type Colour = (usize, bool);

pub fn check(position: &Position, step: &Step, proof: &Colouring) -> Checked {
    let colours = colours(position, proof)?;
    let colour = |candidate: Candidate| colours.get(&candidate).copied().ok_or(CheckError::Shape);
    let clash = |one: Candidate, other: Candidate| {
        let are_peers = position.layout().peers(one.cell).contains(other.cell);
        if one.digit == other.digit { are_peers } else { one.cell == other.cell }
    };
    let rules_out = |colour: Colour, candidate| {
        colours.iter().any(|(&member, &its)| its == colour && clash(member, candidate))
    };
    let clashing = |[one, other]: [Candidate; 2]| {
        require(clash(one, other), CheckError::Shape)?;
        Ok([colour(one)?, colour(other)?])
    };
    let removes = |is_false: &dyn Fn(Candidate) -> bool| {
        let follows = step.effects.place.is_empty() && step.effects.remove.iter().all(|&gone| is_false(gone));
        require(follows, CheckError::DoesNotFollow)
    };
    let removes_colour = |false_colour| removes(&|gone| colour(gone) == Ok(false_colour));

    let on_one_digit = match (&proof.verdict, proof.clusters.len()) {
        (ColourVerdict::Trap, 1) => {
            removes(&|gone| rules_out((0, false), gone) && rules_out((0, true), gone))?;
            Some(Technique::ColourTrap)
        }
        (&ColourVerdict::Wrap(pair), 1) => {
            let [one, other] = clashing(pair)?;
            require(one == other, CheckError::Shape)?;
            removes_colour(one)?;
            Some(Technique::ColourWrap)
        }
        (&ColourVerdict::Emptied { truth, culprit }, 1) => {
            let culprit = colour(culprit)?;
            require(truth.candidates(position).all(|each| rules_out(culprit, each)), CheckError::Shape)?;
            removes_colour(culprit)?;
            None
        }
        (ColourVerdict::Bridges(pairs), 2) => {
            let bridges = pairs.iter().map(|&pair| clashing(pair)).collect::<Result<Vec<_>, _>>()?;
            require(bridges.iter().all(|[one, other]| (one.0, other.0) == (0, 1)), CheckError::Shape)?;
            let traps = |ends: &[Colour; 2], gone| {
                ends.iter().all(|&(cluster, second)| rules_out((cluster, !second), gone))
            };
            removes(&|gone| bridges.iter().any(|ends| traps(ends, gone)))?;
            Some(Technique::MultiColours1)
        }
        (&ColourVerdict::Blocked([first, second]), 2) => {
            let ([one, near], [same, far]) = (clashing(first)?, clashing(second)?);
            require(one == same && one.0 == 0 && near.0 == 1 && far == (1, !near.1), CheckError::Shape)?;
            removes_colour(one)?;
            Some(Technique::MultiColours2)
        }
        _ => return Err(CheckError::Shape),
    };
    let digits: DigitSet = colours.keys().map(|candidate| candidate.digit).collect();
    let name = if digits.len() == 1 {
        on_one_digit
    } else {
        (proof.clusters.len() == 1).then_some(Technique::Medusa)
    };
    require(name == Some(step.technique), CheckError::Name)
}

fn colours(position: &Position, proof: &Colouring) -> Result<BTreeMap<Candidate, Colour>, CheckError> {
    for truth in proof.truths() {
        truths::confirm(position, &[truth])?;
    }
    let mut colours = BTreeMap::new();
    for (index, cluster) in proof.clusters.iter().enumerate() {
        let is_new = colours.insert(cluster.root, (index, false)).is_none();
        require(is_new && !cluster.links.is_empty(), CheckError::Shape)?;
        for link in &cluster.links {
            let ends = [link.from.min(link.to), link.from.max(link.to)];
            require(link.truth.candidates(position).eq(ends), CheckError::Shape)?;
            let &(from_cluster, second) = colours.get(&link.from).ok_or(CheckError::Shape)?;
            let is_new = colours.insert(link.to, (index, !second)).is_none();
            require(is_new && from_cluster == index, CheckError::Shape)?;
        }
    }
    Ok(colours)
}
