//! Templates are never listed: one through each cell is enough to show that the cell can take the digit.

use std::ops::ControlFlow::Continue;

use super::{Flow, Sink, Want};
use crate::logic::proof::{Claim, Layer, Proof, Template};
use crate::{Candidate, CellSet, Digit, Effects, HouseSet, Layout, Position, Technique};

/// Each digit on its own, and then in the light of the cells that the other digits claim.
pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    let (digits, places) = (position.layout().digits(), sink.technique() == Technique::TemplateSet);
    let conclusion = |digit, claims: &[Claim]| match survey(position, layer(position, digit), claims) {
        Some(found) if places => found.forced,
        Some(found) => position.places(digit) - found.viable,
        None => CellSet::EMPTY,
    };
    let mut alone = [CellSet::EMPTY; Digit::COUNT];
    for digit in digits {
        alone[digit.index()] = conclusion(digit, &[]);
        offer(position, sink, digit, Vec::new(), alone[digit.index()])?;
    }
    if sink.want() != Want::All && alone.iter().any(|cells| !cells.is_empty()) {
        return Continue(());
    }
    let claims = all_claims(position);
    for digit in digits {
        let cells = conclusion(digit, &claims);
        if !cells.is_subset(alone[digit.index()]) {
            let needed = pruned(position, claims.clone(), |fewer| conclusion(digit, fewer) == cells);
            offer(position, sink, digit, needed, cells)?;
        }
    }
    Continue(())
}

/// The places that some template of `digit` uses. No pattern on that digit alone can rule them out.
pub fn viable_places(position: &Position, digit: Digit) -> CellSet {
    survey(position, layer(position, digit), &[]).map_or(CellSet::EMPTY, |found| found.viable)
}

fn offer(position: &Position, sink: &mut Sink, digit: Digit, claims: Vec<Claim>, cells: CellSet) -> Flow {
    if cells.is_empty() {
        return Continue(());
    }
    let mut effects = Effects::default();
    let list =
        if sink.technique() == Technique::TemplateSet { &mut effects.place } else { &mut effects.remove };
    list.extend(cells.iter().map(|cell| Candidate::new(cell, digit)));
    sink.offer(Proof::Template(Template { claims, subject: layer(position, digit) }), effects)
}

fn layer(position: &Position, digit: Digit) -> Layer {
    let layout = position.layout();
    let served: HouseSet =
        position.grid().cells_with(digit).iter().map(|cell| layout.houses_of(cell)).collect();
    Layer { digit, houses: layout.houses() - served }
}

/// Lets the digits claim cells in turn, until none can claim more.
fn all_claims(position: &Position) -> Vec<Claim> {
    let (mut claims, mut claimed) = (Vec::new(), CellSet::EMPTY);
    loop {
        let before = claimed;
        for layer in position.layout().digits().iter().map(|digit| layer(position, digit)) {
            let cells = forced(position, layer, &claims) - claimed;
            if !cells.is_empty() {
                claims.push(Claim { layer, cells });
                claimed |= cells;
            }
        }
        if claimed == before {
            return claims;
        }
    }
}

/// Drops each claim that neither the conclusion nor a later claim needs.
fn pruned(position: &Position, mut claims: Vec<Claim>, concludes: impl Fn(&[Claim]) -> bool) -> Vec<Claim> {
    for index in (0..claims.len()).rev() {
        let dropped = claims.remove(index);
        let stands =
            |at: usize| claims[at].cells.is_subset(forced(position, claims[at].layer, &claims[..at]));
        if !(concludes(&claims) && (index..claims.len()).all(stands)) {
            claims.insert(index, dropped);
        }
    }
    claims
}

struct Survey {
    /// In some template.
    viable: CellSet,
    /// In every template.
    forced: CellSet,
}

fn forced(position: &Position, layer: Layer, claims: &[Claim]) -> CellSet {
    survey(position, layer, claims).map_or(CellSet::EMPTY, |found| found.forced)
}

/// `None` if the digit has no template.
fn survey(position: &Position, Layer { digit, houses }: Layer, claims: &[Claim]) -> Option<Survey> {
    let layout = position.layout();
    let mut open = position.places(digit) - Claim::against(claims, digit);
    let mut viable = template(layout, houses, open)?;
    while let Some(cell) = (open - viable).first() {
        match template(layout, houses, open - layout.peers(cell)) {
            Some(cells) => viable |= cells,
            None => open.remove(cell),
        }
    }
    let forced = houses.iter().filter_map(|house| (viable & layout.cells_of(house)).single()).collect();
    Some(Survey { viable, forced })
}

/// Some of `open`, one in each of `houses`, that do not see each other.
fn template(layout: &Layout, houses: HouseSet, open: CellSet) -> Option<CellSet> {
    let Some(fewest) =
        houses.iter().map(|house| open & layout.cells_of(house)).min_by_key(|cells| cells.len())
    else {
        return Some(CellSet::EMPTY);
    };
    fewest.iter().find_map(|cell| {
        Some(template(layout, houses - layout.houses_of(cell), open - layout.peers(cell))?.with(cell))
    })
}
