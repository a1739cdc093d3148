//! Sums are checked by filling the cells in every way, with no table of combinations.

use std::collections::BTreeSet;

use super::{CheckError, Checked, only_removes, require};
use crate::logic::proof::{CageReasoning, Caged, Overhang};
use crate::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Position, Step, Technique};

pub fn check_cage(position: &Position, step: &Step, proof: &Caged) -> Checked {
    let &Caged { cage, cells, total, reasoning, .. } = proof;
    let layout = position.layout();
    require(
        layout.cages().contains(&cage) && cells == cage.cells & position.empty_cells(),
        CheckError::Shape,
    )?;
    require(
        sum(placed(position, cage.cells)) + usize::from(total) == usize::from(cage.sum),
        CheckError::Shape,
    )?;
    let name = match (reasoning, cells.len()) {
        (CageReasoning::Plain, 1) => Technique::CageLastCell,
        (_, 0 | 1) => return Err(CheckError::Shape),
        (CageReasoning::Plain, _) => Technique::CageCombinations,
        (CageReasoning::Fit, _) => Technique::CageFit,
        (CageReasoning::Holds(_), _) => Technique::CageDigit,
        (CageReasoning::Claims(..), _) => Technique::CageClaim,
    };
    require(step.technique == name, CheckError::Name)?;

    let mut claimed = DigitSet::EMPTY;
    if let CageReasoning::Claims(house, digit) = reasoning {
        let places = position.places_in(house, digit);
        require(!places.is_empty() && places.is_subset(cells), CheckError::FalseTruth)?;
        claimed.insert(digit);
    }
    let unused = layout.digits() - placed(position, cage.cells).collect();
    let options = |cell| match reasoning {
        CageReasoning::Plain => unused,
        CageReasoning::Claims(house, _) if !layout.cells_of(house).contains(cell) => {
            position.candidates(cell) - claimed
        }
        _ => position.candidates(cell),
    };
    let combinations = |options: &dyn Fn(Cell) -> DigitSet| {
        let sets = distinct_digits(cells.iter().map(options)).into_iter();
        Vec::from_iter(sets.filter(|&digits| sum(digits) == usize::from(total) && claimed.is_subset(digits)))
    };
    require(
        !proof.combinations.is_empty() && proof.combinations == combinations(&options),
        CheckError::Shape,
    )?;

    if let CageReasoning::Holds(digit) = reasoning {
        require(proof.combinations.iter().all(|digits| digits.contains(digit)), CheckError::DoesNotFollow)?;
        return only_removes(
            step,
            layout.shared_peers(position.places(digit) & cells),
            DigitSet::only(digit),
        );
    }
    settles(step, cells, |Candidate { cell, digit }| {
        let pinned =
            |other| if other == cell { options(cell) & DigitSet::only(digit) } else { options(other) };
        !combinations(&pinned).is_empty()
    })
}

pub fn check_overhang(position: &Position, step: &Step, proof: &Overhang) -> Checked {
    let &Overhang { houses, caged, cells, total, .. } = proof;
    let (layout, area) = (position.layout(), position.layout().cells_in(houses));
    let cages = || layout.cages().iter().filter(|cage| cage.cells.is_subset(caged));
    require(!houses.is_empty() && area.len() == houses.len() * layout.size(), CheckError::Shape)?;
    require(!caged.is_empty() && caged == cages().map(|cage| cage.cells).collect(), CheckError::Shape)?;
    let are_innies = cells.is_subset(area);
    let is_one_sided = are_innies || cells.is_subset(caged);
    require(is_one_sided && cells == (area ^ caged) & position.empty_cells(), CheckError::Shape)?;
    let name = match (cells.len(), houses.len() == 1) {
        (1, true) if are_innies => Technique::Innie,
        (1, true) => Technique::Outie,
        (1, false) => Technique::WideInnieOutie,
        (2 | 3, true) => Technique::InnieOutieSum,
        (2..=4, _) => Technique::LargeInnieOutieSum,
        _ => return Err(CheckError::Shape),
    };
    require(step.technique == name, CheckError::Name)?;

    // The houses and the outies are the same cells as the cages and the innies.
    let [innies, outies] = if are_innies { [total.into(), 0] } else { [0, total.into()] };
    let by_houses = houses.len() * sum(layout.digits()) + sum(placed(position, caged - area)) + outies;
    let cage_sums: usize = cages().map(|cage| usize::from(cage.sum)).sum();
    require(by_houses == cage_sums + sum(placed(position, area - caged)) + innies, CheckError::Shape)?;

    let mut fillings = fillings(position, cells);
    fillings.retain(|filling| sum(filling.iter().map(|each| each.digit)) == usize::from(total));
    let sorted = |filling: &Vec<Candidate>| {
        let mut digits = Vec::from_iter(filling.iter().map(|each| each.digit));
        digits.sort_unstable();
        digits
    };
    let combinations = BTreeSet::from_iter(fillings.iter().map(sorted));
    require(!combinations.is_empty() && combinations.iter().eq(&proof.combinations), CheckError::Shape)?;
    settles(step, cells, |candidate| fillings.iter().any(|filling| filling.contains(&candidate)))
}

/// Whether `cage` is one of the layout's, and can't be filled with `pinned` and other candidates that are left.
pub fn excludes(
    position: &Position,
    cage: Cage,
    pinned: Candidate,
    is_left: impl Fn(Candidate) -> bool,
) -> bool {
    let options = |cell| match position.grid()[cell] {
        Some(digit) => DigitSet::only(digit),
        None if cell == pinned.cell => DigitSet::only(pinned.digit),
        None => {
            position.candidates(cell).iter().filter(|&digit| is_left(Candidate::new(cell, digit))).collect()
        }
    };
    position.layout().cages().contains(&cage)
        && cage.cells.contains(pinned.cell)
        && distinct_digits(cage.cells.iter().map(options))
            .into_iter()
            .all(|digits| sum(digits) != usize::from(cage.sum))
}

/// The step fills a lone cell with what is possible, or takes from several cells only what is not.
fn settles(step: &Step, cells: CellSet, is_possible: impl Fn(Candidate) -> bool) -> Checked {
    let follows = match (cells.single(), &step.effects.place[..], &step.effects.remove[..]) {
        (Some(cell), &[placed], []) => placed.cell == cell && is_possible(placed),
        (None, [], removed) => removed.iter().all(|&gone| cells.contains(gone.cell) && !is_possible(gone)),
        _ => false,
    };
    require(follows, CheckError::DoesNotFollow)
}

/// The sets that come of taking a different digit from each of `options`.
fn distinct_digits(options: impl Iterator<Item = DigitSet>) -> BTreeSet<DigitSet> {
    options.fold([DigitSet::EMPTY].into(), |sets, digits| {
        sets.into_iter().flat_map(|set| (digits - set).iter().map(move |digit| set.with(digit))).collect()
    })
}

/// Every choice of a candidate for each of `cells` in which no two clash.
fn fillings(position: &Position, cells: CellSet) -> Vec<Vec<Candidate>> {
    cells.iter().fold(vec![Vec::new()], |shorter, cell| {
        let mut longer = Vec::new();
        for (start, digit) in
            shorter.iter().flat_map(|start| position.candidates(cell).iter().map(move |digit| (start, digit)))
        {
            if !start
                .iter()
                .any(|each| each.digit == digit && position.layout().peers(cell).contains(each.cell))
            {
                longer.push([&start[..], &[Candidate::new(cell, digit)]].concat());
            }
        }
        longer
    })
}

fn placed(position: &Position, cells: CellSet) -> impl Iterator<Item = Digit> {
    cells.iter().filter_map(|cell| position.grid()[cell])
}

fn sum(digits: impl IntoIterator<Item = Digit>) -> usize {
    digits.into_iter().map(|digit| usize::from(digit.get())).sum()
}
