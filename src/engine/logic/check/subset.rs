use super::{CheckError, Checked, only_removes, require};
use crate::logic::proof::Subset;
use crate::logic::{Step, Technique};
use crate::{CellSet, DigitSet, Position};

pub fn check(position: &Position, step: &Step, Subset { house, cells, digits, hidden }: Subset) -> Checked {
    let layout = position.layout();
    require(cells.len() == digits.len() && cells.is_subset(layout.cells_of(house)), CheckError::Shape)?;
    let targets: CellSet = step.effects.remove.iter().map(|gone| gone.cell).collect();
    let locked = layout.shared_houses(cells | targets).is_empty();
    let name = match (hidden, locked, cells.len()) {
        (false, false, 2) => Technique::NakedPair,
        (false, false, 3) => Technique::NakedTriple,
        (false, _, 4) => Technique::NakedQuad,
        (false, true, 2) => Technique::LockedPair,
        (false, true, 3) => Technique::LockedTriple,
        (true, _, 2) => Technique::HiddenPair,
        (true, _, 3) => Technique::HiddenTriple,
        (true, _, 4) => Technique::HiddenQuad,
        _ => return Err(CheckError::Shape),
    };
    if hidden {
        let places: CellSet = digits.iter().map(|digit| position.places_in(house, digit)).collect();
        require(places == cells, CheckError::Shape)?;
        only_removes(step, cells, layout.digits() - digits)?;
    } else {
        let candidates: DigitSet = cells.iter().map(|cell| position.candidates(cell)).collect();
        require(candidates == digits, CheckError::Shape)?;
        only_removes(step, position.layout().cells_in(layout.shared_houses(cells)) - cells, digits)?;
    }
    require(step.technique == name, CheckError::Name)
}
