//! Sets of cells in which two digits could swap: rectangles, and longer loops.
//!
//! A set has two sides, one for each digit, and is deadly once both sides lie in the same houses. It grows from
//! a floor cell, one with no extra candidate, always into a house that only one side has reached.

use std::ops::ControlFlow::Continue;
use std::ops::RangeInclusive;

use super::{Flow, crowded_cells};
use crate::logic::Technique::{self, *};
use crate::logic::proof::DeadlyPattern;
use crate::{Cell, CellSet, Digit, DigitSet, HouseSet, Position};

/// Cells tried for one pair of digits. Only a contradictory position comes near it.
const BUDGET: usize = 20_000;

/// Visits, once each, the sets that could make a step of `technique`.
pub fn each(
    position: &Position,
    technique: Technique,
    visit: &mut dyn FnMut(&DeadlyPattern) -> Flow,
) -> Flow {
    let digits = position.layout().digits();
    let sizes = if technique == UniqueLoop { 6..=2 * Digit::COUNT } else { 4..=4 };
    let (least_floor, most_roof) = match technique {
        UniqueRectangle1 | AvoidableRectangle1 => (3, 1),
        UniqueRectangle5 => (1, 2),
        HiddenRectangle => (1, 3),
        _ => (2, 2),
    };
    let is_avoidable = matches!(technique, AvoidableRectangle1 | AvoidableRectangle2);
    let crowded = crowded_cells(position);
    let mut placed = [CellSet::EMPTY; Digit::COUNT];
    if is_avoidable {
        for entry in position.grid().entries().filter(|entry| !position.givens().contains(entry.cell)) {
            placed[entry.digit.index()].insert(entry.cell);
        }
    }
    for first in digits {
        for second in digits - DigitSet::lowest(first.index() + 1) {
            let both = position.places(first) & position.places(second);
            let either = position.places(first) | position.places(second);
            let floor =
                if is_avoidable { placed[first.index()] | placed[second.index()] } else { both - crowded };
            if floor.len() < least_floor {
                continue;
            }
            let roof = match technique {
                AvoidableRectangle1 => either - both,
                AvoidableRectangle2 => either - both - crowded,
                UniqueLoop => both - floor,
                _ => either - floor,
            };
            let digits = DigitSet::only(first).with(second);
            let sizes = sizes.clone();
            let mut search = Search { position, digits, floor, roof, sizes, most_roof, work: 0, visit };
            for start in floor.iter().take(floor.len() + 1 - least_floor) {
                search.floor.remove(start);
                search.grow(search.with(Growth::default(), 0, start))?;
            }
        }
    }
    Continue(())
}

struct Search<'a> {
    position: &'a Position<'a>,
    digits: DigitSet,
    floor: CellSet,
    roof: CellSet,
    sizes: RangeInclusive<usize>,
    /// How many roof cells a set may have, unless they have just one extra digit between them.
    most_roof: usize,
    work: usize,
    visit: &'a mut dyn FnMut(&DeadlyPattern) -> Flow,
}

#[derive(Clone, Copy, Default)]
struct Growth {
    cells: CellSet,
    /// For each side: how many cells it has, their houses, and the cells that it can no longer take.
    counts: [usize; 2],
    houses: [HouseSet; 2],
    barred: [CellSet; 2],
    roof_count: usize,
    extras: DigitSet,
}

impl Search<'_> {
    fn grow(&mut self, growth: Growth) -> Flow {
        let layout = self.position.layout();
        if growth.houses[0] == growth.houses[1] {
            let pattern = DeadlyPattern::Loop { cells: growth.cells, digits: self.digits };
            return if self.sizes.contains(&growth.cells.len()) {
                (self.visit)(&pattern)
            } else {
                Continue(())
            };
        }
        let side = usize::from(growth.counts[1] < growth.counts[0]);
        let room = self.sizes.end() / 2 - growth.counts[side];
        self.work += 1;
        if room == 0 || self.work > BUDGET {
            return Continue(());
        }
        let roof_is_full = growth.roof_count >= self.most_roof && growth.extras.single().is_none();
        let open = if roof_is_full { self.floor } else { self.floor | self.roof };
        let open = open - growth.barred[side] - growth.cells;
        // A side's last cell must make up all the houses that it lacks; any other, the one with least choice.
        let lacking = (growth.houses[1 - side] - growth.houses[side]).iter();
        let choices = lacking.map(|house| open & layout.cells_of(house));
        let choices = if room == 1 {
            choices.reduce(|all, cells| all & cells)
        } else {
            choices.min_by_key(|cells| cells.len())
        };
        for cell in choices.unwrap_or_default() {
            let grown = self.with(growth, side, cell);
            if grown.roof_count <= self.most_roof || (self.most_roof > 1 && grown.extras.len() == 1) {
                self.grow(grown)?;
            }
        }
        Continue(())
    }

    fn with(&self, mut growth: Growth, side: usize, cell: Cell) -> Growth {
        let layout = self.position.layout();
        let extras = self.position.candidates(cell) - self.digits;
        growth.cells.insert(cell);
        growth.counts[side] += 1;
        growth.houses[side] |= layout.houses_of(cell);
        growth.barred[side] |= layout.peers(cell);
        growth.roof_count += usize::from(!extras.is_empty());
        growth.extras |= extras;
        growth
    }
}
