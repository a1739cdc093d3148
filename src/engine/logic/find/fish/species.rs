//! What each name asks of a fish.

use crate::HouseKind::{Column, Row};
use crate::logic::Technique::{self, *};
use crate::{HouseSet, Layout};

#[derive(Clone, Copy)]
pub struct Species {
    pub size: usize,
    pub mix: Mix,
    pub fins: Fins,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mix {
    /// Rows against columns.
    Lines,
    /// Other houses join either side.
    Franken,
    /// Rows and columns share a side.
    Mutant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fins {
    None,
    /// Without its fins, each house of the base would still have two places.
    Spare,
    Sashimi,
    SpareOrSashimi,
}

/// The houses from which each side is drawn.
#[derive(Clone, Copy)]
pub struct Sides {
    pub bases: HouseSet,
    pub covers: HouseSet,
}

impl Species {
    pub fn of(technique: Technique) -> Option<Self> {
        let (size, mix, fins) = match technique {
            XWing => (2, Mix::Lines, Fins::None),
            Swordfish => (3, Mix::Lines, Fins::None),
            Jellyfish => (4, Mix::Lines, Fins::None),
            FinnedXWing => (2, Mix::Lines, Fins::Spare),
            FinnedSwordfish => (3, Mix::Lines, Fins::Spare),
            FinnedJellyfish => (4, Mix::Lines, Fins::Spare),
            SashimiXWing => (2, Mix::Lines, Fins::Sashimi),
            SashimiSwordfish => (3, Mix::Lines, Fins::Sashimi),
            SashimiJellyfish => (4, Mix::Lines, Fins::Sashimi),
            FrankenSwordfish => (3, Mix::Franken, Fins::None),
            FrankenJellyfish => (4, Mix::Franken, Fins::None),
            FinnedFrankenXWing => (2, Mix::Franken, Fins::SpareOrSashimi),
            FinnedFrankenSwordfish => (3, Mix::Franken, Fins::SpareOrSashimi),
            FinnedFrankenJellyfish => (4, Mix::Franken, Fins::SpareOrSashimi),
            FinnedMutantXWing => (2, Mix::Mutant, Fins::SpareOrSashimi),
            FinnedMutantJellyfish => (4, Mix::Mutant, Fins::SpareOrSashimi),
            FinnedMutantSquirmbag => (5, Mix::Mutant, Fins::SpareOrSashimi),
            FinnedMutantWhale => (6, Mix::Mutant, Fins::SpareOrSashimi),
            _ => return None,
        };
        Some(Self { size, mix, fins })
    }

    /// The most houses of the cover's side that the base can reach into.
    pub fn span(self, layout: &Layout) -> usize {
        match (self.mix, self.fins) {
            (Mix::Lines, Fins::None) => self.size,
            // Fins share a box with their target, whose own line is in the cover.
            (Mix::Lines, _) if layout.is_classic() => self.size + 2,
            _ => usize::MAX,
        }
    }
}

impl Mix {
    pub fn sides(self, layout: &Layout) -> impl Iterator<Item = Sides> + use<> {
        let (rows, columns, all) =
            (layout.houses_of_kind(Row), layout.houses_of_kind(Column), layout.houses());
        let (bases, covers, directions) = match self {
            Self::Lines => (rows, columns, 2),
            Self::Franken => (all - columns, all - rows, 2),
            Self::Mutant => (all, all, 1),
        };
        [Sides { bases, covers }, Sides { bases: covers, covers: bases }].into_iter().take(directions)
    }

    /// The plainest mix that allows these houses.
    pub fn of(layout: &Layout, base: HouseSet, cover: HouseSet) -> Self {
        let allows = |mix: &Self| {
            mix.sides(layout).any(|sides| base.is_subset(sides.bases) && cover.is_subset(sides.covers))
        };
        [Self::Lines, Self::Franken].into_iter().find(allows).unwrap_or(Self::Mutant)
    }
}
