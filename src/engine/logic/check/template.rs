//! Goes through every template, where the finder only looks for one through each cell.

use super::{CheckError, Checked, only_removes, require, truths};
use crate::logic::proof::{Claim, Family, Layer, Template};
use crate::{CellSet, DigitSet, HouseSet, Layout, Position, Step, Technique};

pub fn check(position: &Position, step: &Step, proof: &Template) -> Checked {
    truths::confirm(position, &proof.truths())?;
    for (index, claim) in proof.claims.iter().enumerate() {
        let used = survey(position, claim.layer, &proof.claims[..index])?;
        require(!claim.cells.is_empty() && claim.cells.is_subset(used.by_all), CheckError::Shape)?;
    }
    let digit = proof.subject.digit;
    let used = survey(position, proof.subject, &proof.claims)?;
    match step.technique {
        Technique::TemplateDelete => {
            only_removes(step, position.places(digit) - used.by_any, DigitSet::only(digit))
        }
        Technique::TemplateSet => {
            let forced =
                step.effects.place.iter().all(|new| new.digit == digit && used.by_all.contains(new.cell));
            require(forced && step.effects.remove.is_empty(), CheckError::DoesNotFollow)
        }
        _ => Err(CheckError::Name),
    }
}

/// The cells that some templates use.
#[derive(Clone, Copy)]
struct Used {
    by_any: CellSet,
    by_all: CellSet,
}

fn survey(position: &Position, Layer { digit, houses }: Layer, claims: &[Claim]) -> Result<Used, CheckError> {
    let layout = position.layout();
    let placed = position.grid().cells_with(digit);
    let lacking = layout.houses().iter().filter(|&house| !layout.cells_of(house).intersects(placed));
    require(lacking.eq(houses), CheckError::Shape)?;
    // A digit with no template would prove anything.
    completions(layout, houses, position.places(digit) - Claim::against(claims, digit))
        .ok_or(CheckError::FalseTruth)
}

/// What the ways to put the digit in each of `houses` use, or `None` if there is no way.
fn completions(layout: &Layout, houses: HouseSet, open: CellSet) -> Option<Used> {
    let Some(house) = houses.first() else {
        return Some(Used { by_any: CellSet::EMPTY, by_all: CellSet::EMPTY });
    };
    let through = |cell| {
        let rest =
            completions(layout, houses - layout.houses_of(cell), open.without(cell) - layout.peers(cell))?;
        Some(Used { by_any: rest.by_any.with(cell), by_all: rest.by_all.with(cell) })
    };
    let merge = |a: Used, b: Used| Used { by_any: a.by_any | b.by_any, by_all: a.by_all & b.by_all };
    (open & layout.cells_of(house)).iter().filter_map(through).reduce(merge)
}
