//! Innies and outies: the cells by which some cages fall short of some houses, or stick out of them.

use std::ops::ControlFlow::Continue;

use super::{Flow, Sink, bands, sum_in};
use crate::logic::Technique;
use crate::logic::proof::{Overhang, Proof};
use crate::{Candidate, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Layout, Position};

/// More than these are more than a person adds up, or tries combinations for.
const MOST_LINES: usize = 4;
const MOST_CELLS: usize = 4;

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    let (layout, technique) = (position.layout(), sink.technique());
    let mut areas = Vec::from_iter(layout.houses().iter().map(HouseSet::only));
    if matches!(technique, Technique::WideInnieOutie | Technique::LargeInnieOutieSum) {
        areas.extend(bands(layout, 2..=MOST_LINES));
        areas.extend(touching_regions(layout));
    }
    for houses in areas {
        let area = layout.cells_in(houses);
        for (is_inside, cells) in [true, false].into_iter().zip(innies_and_outies(position, area)) {
            if name(houses.len(), cells.len(), is_inside) == Some(technique)
                && let Some(proof) = balance(position, houses, cells, is_inside)
            {
                offer(position, sink, proof)?;
            }
        }
    }
    Continue(())
}

fn name(houses: usize, cells: usize, is_inside: bool) -> Option<Technique> {
    Some(match (houses, cells) {
        (1, 1) if is_inside => Technique::Innie,
        (1, 1) => Technique::Outie,
        (_, 1) => Technique::WideInnieOutie,
        (1, 2..=3) => Technique::InnieOutieSum,
        (_, 2..=MOST_CELLS) => Technique::LargeInnieOutieSum,
        _ => return None,
    })
}

/// Groups of two and of three regions that make one piece.
fn touching_regions(layout: &Layout) -> Vec<HouseSet> {
    let mut beside = [HouseSet::EMPTY; House::COUNT];
    for (line, place) in
        (0..layout.size()).flat_map(|line| (1..layout.size()).map(move |place| (line, place)))
    {
        let across = [layout.cell_at(line, place - 1), layout.cell_at(line, place)];
        let down = [layout.cell_at(place - 1, line), layout.cell_at(place, line)];
        for [first, second] in [across, down].map(|cells| cells.map(|cell| layout.region_of(cell))) {
            beside[first.index()].insert(second);
            beside[second.index()].insert(first);
        }
    }
    let mut groups = Vec::new();
    for middle in layout.houses_of_kind(HouseKind::Region) {
        let others = beside[middle.index()].without(middle);
        for first in others {
            let pair = HouseSet::only(middle).with(first);
            groups.push(pair);
            groups.extend(others.iter().filter(|&second| second > first).map(|second| pair.with(second)));
        }
    }
    groups.sort_unstable();
    groups.dedup();
    groups
}

/// The empty cells of `area` whose cage does not end there, and those outside it that share their cages.
fn innies_and_outies(position: &Position, area: CellSet) -> [CellSet; 2] {
    let (mut enclosed, mut reached) = (CellSet::EMPTY, CellSet::EMPTY);
    for cage in position.layout().cages() {
        let empty = cage.cells & position.empty_cells();
        if empty.intersects(area) {
            reached |= empty;
            if empty.is_subset(area) {
                enclosed |= empty;
            }
        }
    }
    let empty = area & position.empty_cells();
    // With no cage to count the innies are just the rest of the houses, and a cell in no cage hides the outies' sum.
    [
        if enclosed.is_empty() { CellSet::EMPTY } else { empty - enclosed },
        if empty.is_subset(reached) { reached - area } else { CellSet::EMPTY },
    ]
}

/// Works out what `cells` add up to. The proof has no combinations yet.
fn balance(position: &Position, houses: HouseSet, cells: CellSet, is_inside: bool) -> Option<Overhang> {
    let (layout, area) = (position.layout(), position.layout().cells_in(houses));
    let (mut caged, mut cage_sums) = (CellSet::EMPTY, 0);
    for cage in layout.cages() {
        let counts = if cage.cells.intersects(position.empty_cells()) {
            cage.cells.intersects((area & position.empty_cells()) - cells)
        } else {
            // A full cage may count or not, whichever leaves fewer digits to allow for.
            2 * (cage.cells & area).len() > cage.cells.len()
        };
        if counts {
            caged |= cage.cells;
            cage_sums += i32::from(cage.sum);
        }
    }
    let whole = (area.len() * (layout.size() + 1) / 2) as i32;
    let shortfall = whole - cage_sums - sum_in(position, area - caged) + sum_in(position, caged - area);
    let total = u8::try_from(if is_inside { shortfall } else { -shortfall }).ok()?;
    Some(Overhang { houses, caged, cells, total, combinations: Vec::new() })
}

fn offer(position: &Position, sink: &mut Sink, mut proof: Overhang) -> Flow {
    let mut usable = [DigitSet::EMPTY; MOST_CELLS];
    each_filling(position, proof.cells, proof.total, &mut Vec::new(), &mut |filling| {
        usable.iter_mut().zip(filling).for_each(|(digits, each)| digits.insert(each.digit));
    });
    let narrows = proof.cells.iter().zip(usable).any(|(cell, digits)| digits != position.candidates(cell));
    if usable[0].is_empty() || !(narrows || proof.cells.len() == 1) {
        return Continue(());
    }
    each_filling(position, proof.cells, proof.total, &mut Vec::new(), &mut |filling| {
        let mut digits = Vec::from_iter(filling.iter().map(|each| each.digit));
        digits.sort_unstable();
        if let Err(index) = proof.combinations.binary_search(&digits) {
            proof.combinations.insert(index, digits);
        }
    });
    match (proof.cells, proof.cells.single().zip(usable[0].single())) {
        (_, Some((cell, digit))) => sink.place(Proof::Overhang(proof), Candidate::new(cell, digit)),
        (cells, None) => sink.keep_only(position, Proof::Overhang(proof), cells, &usable),
    }
}

/// Visits `chosen` followed by each way to make `total` in `cells`.
fn each_filling(
    position: &Position,
    cells: CellSet,
    total: u8,
    chosen: &mut Vec<Candidate>,
    visit: &mut impl FnMut(&[Candidate]),
) {
    let Some(cell) = cells.first() else { return visit(chosen) };
    let (rest, peers) = (cells.without(cell), position.layout().peers(cell));
    let taken: DigitSet =
        chosen.iter().filter(|each| peers.contains(each.cell)).map(|each| each.digit).collect();
    let within_reach = if rest.is_empty() {
        Digit::new(total).map(DigitSet::only).unwrap_or_default()
    } else {
        DigitSet::lowest(usize::from(total).min(Digit::COUNT))
    };
    for digit in (position.candidates(cell) & within_reach) - taken {
        chosen.push(Candidate::new(cell, digit));
        each_filling(position, rest, total - digit.get(), chosen, visit);
        chosen.pop();
    }
}
