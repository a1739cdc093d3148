use super::{CheckError, Checked, require};
use crate::logic::proof::Truth;
use crate::logic::{Step, Technique};
use crate::{HouseKind, Position};

pub fn check(position: &Position, step: &Step, truth: Truth) -> Checked {
    let layout = position.layout();
    let named = match (step.technique, truth) {
        (Technique::FullHouse, Truth::House(house, _)) => {
            (layout.cells_of(house) & position.empty_cells()).len() == 1
        }
        (Technique::HiddenSingleBox, Truth::House(house, _)) => layout.kind(house) == HouseKind::Region,
        (Technique::HiddenSingleLine, Truth::House(house, _)) => layout.kind(house) != HouseKind::Region,
        (Technique::NakedSingle, Truth::Cell(_)) => true,
        _ => false,
    };
    require(named, CheckError::Name)?;
    require(step.effects.place.len() == 1 && step.effects.remove.is_empty(), CheckError::DoesNotFollow)
}
