//! The rating that enthusiasts quote, on the scale of Nicolas Juillerat's Sudoku Explainer.

use std::fmt;

use super::Technique::{self, *};
use super::{Step, Want, singles};
use crate::{Layout, Level, Position, Puzzle};

/// The rating ladder: the techniques that the scale knows, in its order. Hints prefer others that are easier to
/// see. Techniques share a rung where a step's length or shape decides which of them rates lower.
/// The scale has no cages or jigsaws, so their techniques stand where their weights put them.
const RUNGS: &[&[Technique]] = &[
    &[FullHouse, HiddenSingleBox, HiddenSingleLine],
    &[DirectPointing, DirectClaiming, DirectHiddenPair, NakedSingle, DirectHiddenTriple],
    &[CageCombinations, Innie, Pointing, Outie, CageFit, Claiming],
    &[CageDigit, LockedPair, NakedPair, XWing, HiddenPair],
    &[
        WideInnieOutie,
        Leftovers,
        CageClaim,
        LockedTriple,
        NakedTriple,
        InnieOutieSum,
        Swordfish,
        HiddenTriple,
    ],
    &[Skyscraper, TwoStringKite, TurbotFish],
    &[EmptyRectangle, FinnedXWing, SashimiXWing, FinnedFrankenXWing, FinnedMutantXWing],
    &[XyWing, XyzWing],
    &[UniqueRectangle1, UniqueRectangle2, UniqueRectangle4, UniqueRectangle3, UniqueRectangle5, UniqueLoop],
    &[LargeInnieOutieSum, NakedQuad, Jellyfish, HiddenQuad],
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
        let rungs = take_singles(&mut position, rating.tenths);
        if position.empty_cells().is_empty() {
            return rating;
        }
        // No bulk of singles takes a cage's last cell, so its rung is never spent.
        let rungs = [&[CageLastCell][..]].into_iter().chain(rungs.iter().copied());
        let mut offers = rungs.map(|rung| easiest_steps(rung, &position, rating.tenths));
        let Some(steps) = offers.find(|steps| !steps.is_empty()) else { return rating };
        for step in steps {
            if step.rating() > rating.tenths {
                rating = Rating { tenths: step.rating(), hardest: step.technique };
            }
            position.apply(&step.effects);
        }
    }
}

/// Places in bulk the singles that cannot raise a rating of `tenths`, and gives the rungs still worth trying.
fn take_singles(position: &mut Position, tenths: u8) -> &'static [&'static [Technique]] {
    let cells = position.layout().cells();
    if tenths >= NakedSingle.weight() {
        singles::fill(position, Level::Easy, cells);
    } else if tenths >= HiddenSingleLine.weight() {
        singles::fill_hidden(position);
    } else if tenths >= HiddenSingleBox.weight() {
        singles::fill(position, Level::Beginner, cells);
    }
    // A direct form is only a shortcut once the pattern that it rests on is within the rating.
    let spent = [HiddenSingleLine, HiddenTriple].iter().filter(|last| tenths >= last.weight()).count();
    &RUNGS[spent..]
}

/// One technique's steps that rate no more than `enough`, or else the rung's lowest-rated step.
/// A rung is in order of weight, which no step rates below.
fn easiest_steps(rung: &[Technique], position: &Position, enough: u8) -> Vec<Step> {
    let mut easiest: Option<Step> = None;
    for technique in rung {
        if easiest.as_ref().is_some_and(|step| step.rating() <= technique.weight()) {
            break;
        }
        let mut steps = technique.steps(position, Want::Simplest);
        if steps.iter().any(|step| step.rating() <= enough) {
            steps.retain(|step| step.rating() <= enough);
            return steps;
        }
        easiest = easiest.into_iter().chain(steps).min_by_key(Step::rating);
    }
    Vec::from_iter(easiest)
}
