//! The rating that enthusiasts quote, on the scale of Nicolas Juillerat's Sudoku Explainer.

use std::fmt;
use std::sync::LazyLock;

use super::{Ladder, Step, Technique, Want, singles};
use crate::{Layout, Level, Position, Puzzle};

/// The hardest step of a path that always takes the easiest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub tenths: u8,
    pub hardest: Technique,
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

impl Ladder {
    /// The techniques that the scale knows, by weight. Hints prefer others that are easier to see.
    pub fn rating() -> Self {
        use Technique::*;
        let mut rungs = vec![
            FullHouse,
            HiddenSingleBox,
            HiddenSingleLine,
            NakedSingle,
            DirectPointing,
            DirectClaiming,
            DirectHiddenPair,
            DirectHiddenTriple,
            Pointing,
            Claiming,
            LockedPair,
            NakedPair,
            HiddenPair,
            LockedTriple,
            NakedTriple,
            HiddenTriple,
            NakedQuad,
            HiddenQuad,
            XWing,
            Swordfish,
            Jellyfish,
            Skyscraper,
            TwoStringKite,
            TurbotFish,
            EmptyRectangle,
            XyWing,
            XyzWing,
            UniqueRectangle1,
            UniqueRectangle2,
            UniqueRectangle3,
            UniqueRectangle4,
            UniqueRectangle5,
            UniqueLoop,
            ThreeStrongLinks,
            WxyzWing,
            BugPlusOne,
            Bug,
            FourStrongLinks,
            VwxyzWing,
            AlignedPairExclusion,
            UvwxyzWing,
            XChain,
            XyChain,
            ContinuousLoop,
            Aic,
            DiscontinuousLoop,
            DigitForcingChain,
            Nishio,
            CellForcingChain,
            HouseForcingChain,
            DynamicNet,
            DynamicNetPlus,
            NestedNet,
            CaseAnalysis,
        ];
        rungs.sort_by_key(|rung| rung.weight());
        rungs.into_iter().collect()
    }

    /// The step with the lowest rating, or any one within `enough`. No step rates below its technique's weight.
    fn easiest_step(&self, position: &Position, enough: u8) -> Option<Step> {
        let mut easiest: Option<Step> = None;
        for rung in self.rungs() {
            if easiest.as_ref().is_some_and(|step| step.rating() <= enough.max(rung.weight())) {
                break;
            }
            easiest =
                easiest.into_iter().chain(rung.steps(position, Want::Simplest)).min_by_key(Step::rating);
        }
        easiest
    }
}

pub fn rate(layout: &Layout, puzzle: &Puzzle) -> Rating {
    static LADDER: LazyLock<Ladder> = LazyLock::new(Ladder::rating);
    let mut position = Position::new(layout, puzzle.givens());
    let mut rating = Rating { tenths: 0, hardest: Technique::FullHouse };
    loop {
        if rating.tenths >= Technique::NakedSingle.weight() {
            singles::fill(&mut position, Level::Easy, layout.cells());
        }
        let is_solved = position.empty_cells().is_empty();
        let Some(step) = (!is_solved).then(|| LADDER.easiest_step(&position, rating.tenths)).flatten() else {
            return rating;
        };
        if step.rating() > rating.tenths {
            rating = Rating { tenths: step.rating(), hardest: step.technique };
        }
        position.apply(&step.effects);
    }
}
