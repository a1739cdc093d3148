//! A deadly pattern must be deadly in this layout, and an effect's being wrong must rule out all its extras.

use super::{CheckError, Checked, only_removes, require};
use crate::logic::Technique::{self, *};
use crate::logic::proof::{Deadly, DeadlyPattern, WayOut};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position, Step};

pub fn check(position: &Position, step: &Step, proof: &Deadly) -> Checked {
    match proof.pattern {
        DeadlyPattern::Loop { cells, digits } => swaps(position, cells, digits)?,
        DeadlyPattern::Grave { ref extras } => is_grave(position, extras)?,
    }
    follows(position, step, proof)?;
    require(name(position, proof) == Some(step.technique), CheckError::Name)
}

/// However the two digits filled the cells, swapping them would keep every house whole and every given.
fn swaps(position: &Position, cells: CellSet, digits: DigitSet) -> Checked {
    let layout = position.layout();
    shape(digits.len() == 2 && !cells.is_empty() && cells.is_subset(layout.cells() - position.givens()))?;
    shape(layout.houses().iter().all(|house| matches!((layout.cells_of(house) & cells).len(), 0 | 2)))?;
    shape(cells.iter().all(|cell| match position.grid()[cell] {
        Some(digit) => digits.contains(digit),
        None => position.candidates(cell).intersects(digits),
    }))
}

fn is_grave(position: &Position, extras: &[Candidate]) -> Checked {
    let layout = position.layout();
    let mut grave = position.clone();
    for &extra in extras {
        shape(grave.has(extra))?;
        grave.remove(extra);
    }
    shape(grave.empty_cells().iter().all(|cell| grave.candidates(cell).len() == 2))?;
    let is_paired = |house, digit| matches!(grave.places_in(house, digit).len(), 0 | 2);
    shape(layout.houses().iter().all(|house| layout.digits().iter().all(|digit| is_paired(house, digit))))
}

fn follows(position: &Position, step: &Step, Deadly { pattern, way_out }: &Deadly) -> Checked {
    let layout = position.layout();
    let (body, roof, extras) =
        (pattern.cells(position), pattern.roof(position), pattern.extra_digits(position));
    shape(!roof.is_empty())?;
    let holds = |house: House, cells| layout.shared_houses(cells).contains(house);
    let keeps_to = |house: House, digit: Digit, cells: CellSet| {
        let places = position.places_in(house, digit);
        !places.is_empty() && places.is_subset(cells)
    };
    // The pattern's other digit, when it is a rectangle in two of whose lines `digit` keeps to it.
    let other_digit = |lines: HouseSet, digit: Digit| match *pattern {
        DeadlyPattern::Loop { digits, .. }
            if body.len() == 4
                && body.is_subset(position.empty_cells())
                && digits.contains(digit)
                && lines.len() == 2
                && lines.iter().all(|line| keeps_to(line, digit, body)) =>
        {
            Ok(digits.without(digit))
        }
        _ => Err(CheckError::Shape),
    };
    match *way_out {
        WayOut::OneCell => {
            shape(roof.len() == 1)?;
            let is_the_extra =
                |new: &Candidate| roof.contains(new.cell) && extras.single() == Some(new.digit);
            let is_no_extra = |gone: &Candidate| roof.contains(gone.cell) && !extras.contains(gone.digit);
            let forced =
                step.effects.place.iter().all(is_the_extra) && step.effects.remove.iter().all(is_no_extra);
            require(forced, CheckError::DoesNotFollow)
        }
        WayOut::OneDigit(digit) => {
            shape(roof.len() > 1 && extras == DigitSet::only(digit))?;
            only_removes(step, layout.shared_peers(roof), extras)
        }
        WayOut::Naked { house, cells, digits } => {
            shape(!cells.is_empty() && cells.is_subset(position.empty_cells() - roof))?;
            shape(roof.len() > 1 && holds(house, cells | roof) && digits.len() == cells.len() + 1)?;
            shape(
                extras.is_subset(digits)
                    && cells.iter().all(|cell| position.candidates(cell).is_subset(digits)),
            )?;
            only_removes(
                step,
                position.layout().cells_in(layout.shared_houses(cells | roof)) - cells - roof,
                digits,
            )
        }
        WayOut::Hidden { house, cells, digits } => {
            shape(cells.is_subset(position.empty_cells() - roof) && !digits.intersects(extras))?;
            shape(roof.len() == 2 && holds(house, cells | roof) && digits.len() == cells.len() + 1)?;
            shape(digits.iter().all(|digit| keeps_to(house, digit, cells | roof)))?;
            only_removes(step, cells, layout.digits() - digits)
        }
        WayOut::Locked { house, digit } => {
            shape(
                roof.len() == 2
                    && holds(house, roof)
                    && keeps_to(house, digit, roof)
                    && !extras.contains(digit),
            )?;
            let is_extra = |gone: &Candidate| pattern.extras_in(position, gone.cell).contains(gone.digit);
            require(!step.effects.remove.iter().any(is_extra), CheckError::DoesNotFollow)?;
            only_removes(step, roof, layout.digits().without(digit))
        }
        WayOut::Diagonal { lines, digit } => {
            // In either roof cell, the digit would leave both floor cells, and so take the other roof cell too.
            other_digit(lines, digit)?;
            shape(roof.len() == 2 && (body - roof).is_subset(layout.shared_peers(roof)))?;
            shape(
                layout.shared_houses(roof).is_empty() && roof.is_subset(position.layout().cells_in(lines)),
            )?;
            only_removes(step, roof, DigitSet::only(digit))
        }
        WayOut::Corner { corner, lines, digit } => {
            // The other digit in the corner would put this one in both cells beside it.
            let other = other_digit(lines, digit)?;
            let opposite = body - position.layout().cells_in(lines);
            shape(body.contains(corner) && lines.is_subset(layout.houses_of(corner)))?;
            shape(opposite.len() == 1 && !opposite.intersects(roof))?;
            only_removes(step, CellSet::only(corner), other)
        }
    }
}

fn name(position: &Position, Deadly { pattern, way_out }: &Deadly) -> Option<Technique> {
    let cells = match pattern {
        DeadlyPattern::Grave { extras } => return Some(if extras.len() == 1 { BugPlusOne } else { Bug }),
        DeadlyPattern::Loop { cells, .. } => *cells,
    };
    let is_filled = |cell: &Cell| position.grid()[*cell].is_some();
    let is_diagonal = position.layout().shared_houses(pattern.roof(position)).is_empty();
    Some(match (cells.len(), cells.iter().filter(is_filled).count(), way_out) {
        (4, 3, WayOut::OneCell) => AvoidableRectangle1,
        (4, 2, WayOut::OneDigit(_)) => AvoidableRectangle2,
        (_, 1.., _) => return None,
        (6.., _, _) => UniqueLoop,
        (_, _, WayOut::OneCell) => UniqueRectangle1,
        (_, _, WayOut::OneDigit(_)) if is_diagonal => UniqueRectangle5,
        (_, _, WayOut::OneDigit(_)) => UniqueRectangle2,
        (_, _, WayOut::Naked { .. } | WayOut::Hidden { .. }) => UniqueRectangle3,
        (_, _, WayOut::Locked { .. }) => UniqueRectangle4,
        (_, _, WayOut::Diagonal { .. }) => UniqueRectangle6,
        (_, _, WayOut::Corner { .. }) => HiddenRectangle,
    })
}

fn shape(holds: bool) -> Checked {
    require(holds, CheckError::Shape)
}
