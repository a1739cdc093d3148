use super::{CheckError, Checked, cells_in, only_removes, require};
use crate::HouseKind::{Column, Row};
use crate::logic::proof::Fish;
use crate::logic::{Step, Technique};
use crate::{DigitSet, Position};

pub fn check(position: &Position, step: &Step, &Fish { digit, base, cover }: &Fish) -> Checked {
    let layout = position.layout();
    let body = cells_in(position, base) & position.places(digit);
    require(base.len() == cover.len() && body.is_subset(cells_in(position, cover)), CheckError::Shape)?;
    let basic = [(Row, Column), (Column, Row)].into_iter().any(|(along, across)| {
        base.is_subset(layout.houses_of_kind(along)) && cover.is_subset(layout.houses_of_kind(across))
    });
    let size = match step.technique {
        Technique::XWing => 2,
        Technique::Swordfish => 3,
        Technique::Jellyfish => 4,
        _ => return Err(CheckError::Name),
    };
    require(basic && base.len() == size, CheckError::Name)?;
    only_removes(step, cells_in(position, cover) - body, DigitSet::only(digit))
}
