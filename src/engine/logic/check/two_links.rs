use super::{CheckError, Checked, only_removes, require};
use crate::HouseKind::{self, Column, Region, Row};
use crate::logic::proof::{StrongLink, TwoLinks};
use crate::logic::{Step, Technique};
use crate::{CellSet, DigitSet, Position};

pub fn check(position: &Position, step: &Step, &TwoLinks { digit, links }: &TwoLinks) -> Checked {
    let layout = position.layout();
    let splits_its_house = |link: &StrongLink| {
        !link.near.is_empty()
            && !link.far.is_empty()
            && !link.near.intersects(link.far)
            && link.near | link.far == position.places_in(link.house, digit)
    };
    let [first, second] = links;
    let (near, far) = (first.near | second.near, first.far | second.far);
    let joined = second.near.is_subset(layout.shared_peers(first.near));
    let apart = !(first.near | first.far).intersects(second.near | second.far);
    require(links.iter().all(splits_its_house) && joined && apart, CheckError::Shape)?;

    let in_one = |kind: HouseKind, cells: CellSet| {
        layout.houses_of_kind(kind).iter().any(|house| cells.is_subset(layout.cells_of(house)))
    };
    let kinds = links.map(|link| layout.kind(link.house));
    let plain = (near | far).len() == 4;
    let directions = [(Row, Column), (Column, Row)];
    let towers = directions.iter().any(|&(along, across)| kinds == [along; 2] && in_one(across, near));
    let kite = matches!(kinds, [Row, Column] | [Column, Row]) && in_one(Region, near);
    let named = match step.technique {
        Technique::Skyscraper => plain && towers,
        Technique::TwoStringKite => plain && kite,
        Technique::TurbotFish => plain && !towers && !kite,
        Technique::EmptyRectangle => directions.iter().any(|&(along, across)| {
            kinds == [along, Region]
                && in_one(across, near)
                && first.far.len() == 1
                && in_one(along, second.far)
                && !in_one(along, second.near | second.far)
                && !in_one(across, near | second.far)
        }),
        _ => false,
    };
    require(named, CheckError::Name)?;
    only_removes(step, layout.shared_peers(far) - near, DigitSet::only(digit))
}
