use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::logic::Technique;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position};

/// A pattern that would give the puzzle a second solution, so that one of its extra candidates must hold.
///
/// The cells that have extra candidates are its roof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadly {
    pub pattern: DeadlyPattern,
    pub way_out: WayOut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadlyPattern {
    /// Cells, none of them given, of which every house has two or none. If they held only the two `digits`,
    /// those could swap. That is so of the solution whatever candidates have been ruled out on the way to it.
    Loop { cells: CellSet, digits: DigitSet },
    /// A bivalue universal grave: but for `extras`, every empty cell has two candidates, and every digit two
    /// places or none in each house. Taking the other candidate everywhere would turn one solution into another.
    Grave { extras: Vec<Candidate> },
}

/// What follows from there being a true extra candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WayOut {
    /// Type 1: the roof is one cell.
    OneCell,
    /// Types 2 and 5: the extra candidates are all this digit.
    OneDigit(Digit),
    /// Type 3: the roof counts as one more cell of a naked subset.
    Naked { house: House, cells: CellSet, digits: DigitSet },
    /// Type 3: the roof has room for only one of `digits`, so the rest fill `cells`.
    Hidden { house: House, cells: CellSet, digits: DigitSet },
    /// Type 4: `digit` takes one of the roof's two cells, which leaves the other to an extra candidate.
    Locked { house: House, digit: Digit },
    /// Type 6: in two parallel `lines`, `digit` keeps to a rectangle whose roof is a diagonal.
    Diagonal { lines: HouseSet, digit: Digit },
    /// A hidden rectangle: `digit` keeps to the rectangle in both `lines`, which meet in `corner`.
    Corner { corner: Cell, lines: HouseSet, digit: Digit },
}

impl DeadlyPattern {
    pub fn cells(&self, position: &Position) -> CellSet {
        match *self {
            Self::Loop { cells, .. } => cells,
            Self::Grave { .. } => position.empty_cells(),
        }
    }

    /// The candidates of `cell`, one of the pattern's, that would break the pattern.
    pub fn extras_in(&self, position: &Position, cell: Cell) -> DigitSet {
        match self {
            Self::Loop { digits, .. } => position.candidates(cell) - *digits,
            Self::Grave { extras } => {
                extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit).collect()
            }
        }
    }

    pub fn roof(&self, position: &Position) -> CellSet {
        self.cells(position).iter().filter(|&cell| !self.extras_in(position, cell).is_empty()).collect()
    }

    pub fn extra_digits(&self, position: &Position) -> DigitSet {
        self.cells(position).iter().map(|cell| self.extras_in(position, cell)).collect()
    }
}

impl Family for Deadly {
    fn truths(&self) -> Vec<Truth> {
        let mut truths: Vec<_> = match &self.pattern {
            DeadlyPattern::Loop { cells, .. } => cells.iter().map(Truth::Cell).collect(),
            DeadlyPattern::Grave { extras } => {
                extras.iter().map(|extra| extra.cell).collect::<CellSet>().iter().map(Truth::Cell).collect()
            }
        };
        match self.way_out {
            WayOut::OneCell | WayOut::OneDigit(_) => {}
            WayOut::Naked { cells, .. } => truths.extend(cells.iter().map(Truth::Cell)),
            WayOut::Hidden { house, digits, .. } => {
                truths.extend(digits.iter().map(|digit| Truth::House(house, digit)));
            }
            WayOut::Locked { house, digit } => truths.push(Truth::House(house, digit)),
            WayOut::Diagonal { lines, digit } | WayOut::Corner { lines, digit, .. } => {
                truths.extend(lines.iter().map(|line| Truth::House(line, digit)));
            }
        }
        truths
    }

    fn rating(&self, technique: Technique) -> u8 {
        let subset = match self.way_out {
            WayOut::Naked { cells, .. } | WayOut::Hidden { cells, .. } => cells.len() as u8,
            _ => 0,
        };
        match &self.pattern {
            DeadlyPattern::Grave { .. } if self.way_out == WayOut::OneCell => Technique::BugPlusOne.weight(),
            DeadlyPattern::Grave { .. } => technique.weight() + subset,
            DeadlyPattern::Loop { cells, .. } => {
                let length = match cells.len() {
                    ..=6 => 0,
                    7..=8 => 1,
                    _ => 4,
                };
                technique.weight() + length + subset
            }
        }
    }
}
