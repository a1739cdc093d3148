//! The almost locked sets of a position.

use std::ops::ControlFlow::Continue;
use std::ops::{Deref, RangeInclusive};

use super::Flow;
use crate::{CellSet, Digit, DigitSet, House, Position};

/// Cells of one house with one digit more than there are cells. If any digit is absent, all the rest are present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlmostLockedSet {
    /// The first house that holds all the cells.
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Every almost locked set, once each and smallest first. A cell with two candidates is one.
pub struct AlmostLockedSets(Vec<AlmostLockedSet>);

impl AlmostLockedSets {
    pub fn new(position: &Position) -> Self {
        let mut sets = Vec::with_capacity(256);
        let _ = each_set(position, 1..=position.layout().size(), |set| {
            sets.push(set);
            Continue(())
        });
        sets.sort_by_key(|set| set.digits.len());
        Self(sets)
    }
}

/// Visits the sets that have one of `sizes`, without keeping them.
pub fn each_set(
    position: &Position,
    sizes: RangeInclusive<usize>,
    mut visit: impl FnMut(AlmostLockedSet) -> Flow,
) -> Flow {
    let layout = position.layout();
    for house in layout.houses() {
        let open = layout.cells_of(house) & position.empty_cells();
        each_subset(position, open, sizes.clone(), 1, |cells, digits, spare| {
            if spare == 1 && layout.shared_houses(cells).first() == Some(house) {
                visit(AlmostLockedSet { house, cells, digits })?;
            }
            Continue(())
        })?;
    }
    Continue(())
}

/// Visits the subsets of `open`, which lies in one house, that have one of `sizes` and at most `spare` more digits
/// than cells. Each comes with its digits, and with how many of them are spare.
pub fn each_subset(
    position: &Position,
    open: CellSet,
    sizes: RangeInclusive<usize>,
    spare: usize,
    mut visit: impl FnMut(CellSet, DigitSet, usize) -> Flow,
) -> Flow {
    let mut members = [(CellSet::EMPTY, DigitSet::EMPTY); Digit::COUNT];
    let count = open.len();
    for (member, cell) in members.iter_mut().zip(open) {
        *member = (CellSet::only(cell), position.candidates(cell));
    }
    let limits = Limits { least: *sizes.start(), most: *sizes.end(), spare };
    limits.grow(&members[..count], Default::default(), 1, &mut visit)
}

struct Limits {
    least: usize,
    most: usize,
    spare: usize,
}

impl Limits {
    /// Tries each of `rest` as member number `size`.
    fn grow(
        &self,
        mut rest: &[(CellSet, DigitSet)],
        chosen: (CellSet, DigitSet),
        size: usize,
        visit: &mut impl FnMut(CellSet, DigitSet, usize) -> Flow,
    ) -> Flow {
        while let [member, later @ ..] = rest
            && size + later.len() >= self.least
        {
            rest = later;
            let (cells, digits) = (chosen.0 | member.0, chosen.1 | member.1);
            let count = digits.len();
            if size >= self.least && (size..=size + self.spare).contains(&count) {
                visit(cells, digits, count - size)?;
            }
            let reach = self.most.min(size + rest.len());
            if size < reach && count <= reach + self.spare {
                self.grow(rest, (cells, digits), size + 1, visit)?;
            }
        }
        Continue(())
    }
}

impl Deref for AlmostLockedSets {
    type Target = [AlmostLockedSet];

    fn deref(&self) -> &[AlmostLockedSet] {
        &self.0
    }
}
