//! The rating that enthusiasts quote, on the scale of Nicolas Juillerat's Sudoku Explainer.

use std::fmt;

use super::Technique::{self, *};
use super::{Step, Want, singles};
use crate::{Layout, Level, Position, Puzzle};

/// The rating ladder: the techniques that the scale knows, in its order. Hints prefer others that are easier to
/// see. Techniques share a rung where a step's length or shape decides which of them rates lower.
const RUNGS: &[&[Technique]] = &[
    &[FullHouse, HiddenSingleBox, HiddenSingleLine],
    &[DirectPointing, DirectClaiming, DirectHiddenPair, NakedSingle, DirectHiddenTriple],
    &[Pointing, Claiming, LockedPair, NakedPair, XWing, HiddenPair],
    &[LockedTriple, NakedTriple, Swordfish, HiddenTriple],
    &[Skyscraper, TwoStringKite, TurbotFish],
    &[EmptyRectangle, FinnedXWing, SashimiXWing, FinnedFrankenXWing, FinnedMutantXWing],
    &[XyWing, XyzWing],
    &[UniqueRectangle1, UniqueRectangle2, UniqueRectangle4, UniqueRectangle3, UniqueRectangle5, UniqueLoop],
    &[NakedQuad, Jellyfish, HiddenQuad],
    &[ThreeStrongLinks],
    &[WxyzWing],
    &[BugPlusOne, Bug],
    &[FourStrongLinks],
    &[VwxyzWing],
    &[AlignedPairExclusion, UvwxyzWing],
    &[ContinuousLoop, XChain, XyChain, Aic],
    &[Nishio],
    &[CellForcingChain, HouseForcingChain],
    &[DynamicNet],
    &[DynamicNetPlus],
    &[NestedNet],
    &[CaseAnalysis],
];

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

pub fn rate(layout: &Layout, puzzle: &Puzzle) -> Rating {
    let mut position = Position::new(layout, puzzle.givens());
    let mut rating = Rating { tenths: 0, hardest: FullHouse };
    loop {
        if rating.tenths >= NakedSingle.weight() {
            singles::fill(&mut position, Level::Easy, layout.cells());
        }
        let is_solved = position.empty_cells().is_empty();
        let easiest = || RUNGS.iter().find_map(|rung| easiest_step(rung, &position, rating.tenths));
        let Some(step) = (!is_solved).then(easiest).flatten() else { return rating };
        if step.rating() > rating.tenths {
            rating = Rating { tenths: step.rating(), hardest: step.technique };
        }
        position.apply(&step.effects);
    }
}

/// The rung's lowest-rated step, or any within `enough`. A rung is in order of weight, which no step rates below.
fn easiest_step(rung: &[Technique], position: &Position, enough: u8) -> Option<Step> {
    let mut easiest: Option<Step> = None;
    for technique in rung {
        if easiest.as_ref().is_some_and(|step| step.rating() <= enough.max(technique.weight())) {
            break;
        }
        easiest =
            easiest.into_iter().chain(technique.steps(position, Want::Simplest)).min_by_key(Step::rating);
    }
    easiest
}
