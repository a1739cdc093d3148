use serde::{Deserialize, Serialize};

use crate::{Level, Rules};

/// A kind of Sudoku that a player can ask for. This file links no generator, so the first download may use it.
///
/// Saves store a variant by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Variant {
    Classic,
    Four,
    Six,
    Diagonal,
    Jigsaw,
    Killer,
}

impl Variant {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Four, Self::Six, Self::Diagonal, Self::Jigsaw, Self::Killer];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Four => "4x4",
            Self::Six => "6x6",
            Self::Diagonal => "diagonal",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.id().eq_ignore_ascii_case(id))
    }

    /// The levels on offer, easiest first.
    pub fn levels(self) -> &'static [Level] {
        use Level::*;
        match self {
            Self::Classic => &Level::ALL,
            Self::Four => &[Beginner],
            Self::Six => &[Beginner, Easy, Medium, Hard, Expert],
            Self::Diagonal | Self::Jigsaw => &[Beginner, Easy, Medium, Hard, Expert, Master],
            Self::Killer => &[Easy, Medium, Hard, Expert],
        }
    }

    /// The variant that best describes any rules.
    pub fn of(rules: &Rules) -> Self {
        if !rules.cages.is_empty() {
            return Self::Killer;
        }
        if !rules.extra_houses.is_empty() {
            return Self::Diagonal;
        }
        let (plain, usual) = match rules.size {
            4 => (Self::Four, Rules::boxed(2, 2)),
            6 => (Self::Six, Rules::boxed(3, 2)),
            _ => (Self::Classic, Rules::classic()),
        };
        if usual.regions.iter().all(|region| rules.regions.contains(region)) { plain } else { Self::Jigsaw }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cage, CellSet};

    #[test]
    fn any_rules_have_a_variant() {
        let changed = |change: fn(&mut Rules)| {
            let mut rules = Rules::classic();
            change(&mut rules);
            Variant::of(&rules)
        };
        assert_eq!(changed(|rules| rules.regions.reverse()), Variant::Classic);
        assert_eq!(
            changed(|rules| rules.cages.push(Cage { sum: 3, cells: CellSet::lowest(2) })),
            Variant::Killer
        );
        assert_eq!(Variant::of(&Rules::diagonal()), Variant::Diagonal);
        assert_eq!(Variant::of(&Rules::boxed(2, 2)), Variant::Four);
        assert_eq!(Variant::of(&Rules::boxed(3, 2)), Variant::Six);
        assert_eq!(Variant::of(&Rules::boxed(2, 3)), Variant::Jigsaw);
        assert_eq!(Variant::of(&Rules::boxed(4, 2)), Variant::Jigsaw);
    }
}
