use super::{CheckError, Checked, only_removes, require};
use crate::logic::proof::Confined;
use crate::logic::{Step, Technique};
use crate::{DigitSet, HouseKind, Position};

pub fn check(position: &Position, step: &Step, Confined { digit, base, cover }: Confined) -> Checked {
    let layout = position.layout();
    let places = position.places_in(base, digit);
    require(places.len() > 1 && places.is_subset(layout.cells_of(cover)), CheckError::Shape)?;
    let name = if layout.kind(base) == HouseKind::Region { Technique::Pointing } else { Technique::Claiming };
    require(step.technique == name, CheckError::Name)?;
    only_removes(step, layout.cells_of(cover) - places, DigitSet::only(digit))
}
