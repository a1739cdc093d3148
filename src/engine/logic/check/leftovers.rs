use super::{CheckError, Checked, only_removes, require};
use crate::logic::proof::Leftovers;
use crate::{Digit, HouseKind, Position, Step, Technique};

pub fn check(
    position: &Position,
    step: &Step,
    Leftovers { lines, regions, narrows_lines }: Leftovers,
) -> Checked {
    let layout = position.layout();
    let are_parallel =
        [HouseKind::Row, HouseKind::Column].iter().any(|&kind| lines.is_subset(layout.houses_of_kind(kind)));
    let are_regions = regions.is_subset(layout.houses_of_kind(HouseKind::Region));
    require(are_parallel && are_regions && lines.len() == regions.len(), CheckError::Shape)?;
    require(step.technique == Technique::Leftovers, CheckError::Name)?;

    let [own, other] =
        if narrows_lines { [lines, regions] } else { [regions, lines] }.map(|side| layout.cells_in(side));
    let is_lacking = |&digit: &Digit| {
        !(other - own).intersects(position.places(digit) | position.grid().cells_with(digit))
    };
    only_removes(step, own - other, layout.digits().iter().filter(is_lacking).collect())
}
