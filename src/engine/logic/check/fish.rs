use super::{CheckError, Checked, only_removes, require};
use crate::HouseKind::{Column, Row};
use crate::logic::proof::Fish;
use crate::logic::{Step, Technique};
use crate::{CellSet, DigitSet, Layout, Position};

/// How freely a fish mixes houses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mix {
    Basic,
    Franken,
    Mutant,
}

pub fn check(position: &Position, step: &Step, &fish: &Fish) -> Checked {
    let layout = position.layout();
    let removed: CellSet = step.effects.remove.iter().map(|gone| gone.cell).collect();
    let mut targets = CellSet::EMPTY;
    for half in fish.halves() {
        let parts = half.anatomy(position);
        let matched =
            half.cover.len() == half.base.len() && half.cover.is_subset(layout.houses() - half.base);
        let alike = (half.cover - fish.cover).len() <= 1 && mix(layout, half) <= mix(layout, fish);
        let may_pair = fish.twin != Some(fish.cover) && !parts.fins.is_empty();
        require(matched && alike && (fish.twin.is_none() || may_pair), CheckError::Shape)?;
        require(parts.targets.intersects(removed), CheckError::DoesNotFollow)?;
        targets |= parts.targets;
    }
    require(name(position, fish) == Some(step.technique), CheckError::Name)?;
    only_removes(step, targets, DigitSet::only(fish.digit))
}

fn mix(layout: &Layout, Fish { base, cover, .. }: Fish) -> Mix {
    let (rows, columns) = (layout.houses_of_kind(Row), layout.houses_of_kind(Column));
    let keeps_apart = |along, across| !base.intersects(across) && !cover.intersects(along);
    if !keeps_apart(rows, columns) && !keeps_apart(columns, rows) {
        Mix::Mutant
    } else if (base | cover).is_subset(rows | columns) {
        Mix::Basic
    } else {
        Mix::Franken
    }
}

fn name(position: &Position, fish: Fish) -> Option<Technique> {
    use Technique::*;
    let parts = fish.anatomy(position);
    let sashimi = fish.base.iter().any(|house| (position.layout().cells_of(house) & parts.body).len() < 2);
    let (smallest, names): (usize, &[Technique]) = match (mix(position.layout(), fish), parts.fins.is_empty())
    {
        (Mix::Basic, true) => (2, &[XWing, Swordfish, Jellyfish]),
        (Mix::Basic, false) if sashimi => (2, &[SashimiXWing, SashimiSwordfish, SashimiJellyfish]),
        (Mix::Basic, false) => (2, &[FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
        (Mix::Franken, true) => (3, &[FrankenSwordfish, FrankenJellyfish]),
        (Mix::Franken, false) => (2, &[FinnedFrankenXWing, FinnedFrankenSwordfish, FinnedFrankenJellyfish]),
        (Mix::Mutant, true) => return None,
        (Mix::Mutant, false) if fish.base.len() == 2 => return Some(FinnedMutantXWing),
        (Mix::Mutant, false) => (4, &[FinnedMutantJellyfish, FinnedMutantSquirmbag, FinnedMutantWhale]),
    };
    names.get(fish.base.len().checked_sub(smallest)?).copied()
}
