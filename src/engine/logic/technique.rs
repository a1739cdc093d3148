use std::collections::HashSet;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::Step;
use super::find::{self, Sink, Want};
use crate::Level::{self, Beginner, Easy, Expert, Extreme, Hard, Master, Medium};
use crate::words::Message;
use crate::{HouseKind, HouseSet, Layout, Position, Variant};

/// What a technique needs beyond the rules that a [`Layout`] states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    Nothing,
    /// The classic grid, with its boxes and no further rules.
    ClassicBoxes,
    /// That the puzzle has one solution. Extra houses and cages can break the patterns that this forbids.
    Uniqueness,
    Cages,
    /// Regions that are not all boxes.
    Jigsaw,
}

impl Assumption {
    pub fn suits(self, layout: &Layout) -> bool {
        match self {
            Self::Nothing => true,
            Self::ClassicBoxes => layout.is_classic(),
            Self::Uniqueness => layout.cages().is_empty() && layout.rules().extra_houses.is_empty(),
            Self::Cages => !layout.cages().is_empty(),
            Self::Jigsaw => !layout.is_classic() && !has_only_boxes(layout),
        }
    }
}

/// A rectangle has a cell wherever one of its rows meets one of its columns.
fn has_only_boxes(layout: &Layout) -> bool {
    layout.rules().regions.iter().all(|region| {
        let met: HouseSet = region.iter().map(|cell| layout.houses_of(cell)).collect();
        let lines = |kind| (met & layout.houses_of_kind(kind)).len();
        lines(HouseKind::Row) * lines(HouseKind::Column) == region.len()
    })
}

/// Makes each column of the table a function of its own, so that asking for an id links no finder.
macro_rules! techniques {
    ($($name:ident $id:literal, $level:expr, $weight:literal, $assumes:ident,
       $family:ident::$finder:ident($($argument:expr),*);)*) => {
        /// A named way to make progress.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Technique {
            $($name),*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name in saves, links and the command's output. It never changes.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$name => $id),* }
            }

            /// The level that introduces it, or `None` if it is off the teaching ladder.
            pub const fn level(self) -> Option<Level> {
                match self { $(Self::$name => $level),* }
            }

            /// Its difficulty, in tenths on Sudoku Explainer's scale.
            pub const fn weight(self) -> u8 {
                match self { $(Self::$name => $weight),* }
            }

            pub const fn assumes(self) -> Assumption {
                match self { $(Self::$name => Assumption::$assumes),* }
            }

            fn run_finder(self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
                match self { $(Self::$name => find::$family::$finder(position, sink $(, $argument)*)),* }
            }
        }
    };
}

// Techniques are taught in the order of their rows.
techniques! {
    // name                  id                            level        weight, assumes,    finder
    FullHouse                "full-house",                 Some(Beginner),  10, Nothing,    single::last_cell();
    HiddenSingleBox          "hidden-single-box",          Some(Beginner),  12, Nothing,    single::hidden_in_box();

    CageLastCell             "cage-last-cell",             Some(Easy),     10, Cages,      cage::last_cell();
    HiddenSingleLine         "hidden-single-line",         Some(Easy),      15, Nothing,    single::hidden_in_line();
    NakedSingle              "naked-single",               Some(Easy),      23, Nothing,    single::naked();
    CageCombinations         "cage-combinations",          Some(Easy),     25, Cages,      cage::combinations();

    Innie                    "innie",                      Some(Medium),   26, Cages,      overhang::find();
    Outie                    "outie",                      Some(Medium),   27, Cages,      overhang::find();
    CageFit                  "cage-fit",                   Some(Medium),   28, Cages,      cage::fit();
    CageDigit                "cage-digit",                 Some(Medium),   30, Cages,      cage::required_digit();
    DirectPointing           "direct-pointing",            Some(Medium),    17, Nothing,    direct::pointing();
    DirectClaiming           "direct-claiming",            Some(Medium),    19, Nothing,    direct::claiming();
    DirectHiddenPair         "direct-hidden-pair",         Some(Medium),    20, Nothing,    direct::hidden(2);
    Pointing                 "pointing",                   Some(Medium),    26, Nothing,    confined::pointing();
    Claiming                 "claiming",                   Some(Medium),    28, Nothing,    confined::claiming();
    LockedPair               "locked-pair",                Some(Medium),    30, Nothing,    subset::locked(2);
    NakedPair                "naked-pair",                 Some(Medium),    30, Nothing,    subset::naked(2);
    HiddenPair               "hidden-pair",                Some(Medium),    34, Nothing,    subset::hidden(2);

    WideInnieOutie           "wide-innie-outie",           Some(Hard),     35, Cages,      overhang::find();
    CageClaim                "cage-claim",                 Some(Hard),     36, Cages,      cage::claim();
    InnieOutieSum            "innie-outie-sum",            Some(Hard),     38, Cages,      overhang::find();
    Leftovers                "leftovers",                  Some(Hard),     35, Jigsaw,     leftovers::find();
    DirectHiddenTriple       "direct-hidden-triple",       Some(Hard),      25, Nothing,    direct::hidden(3);
    LockedTriple             "locked-triple",              Some(Hard),      36, Nothing,    subset::locked(3);
    NakedTriple              "naked-triple",               Some(Hard),      36, Nothing,    subset::naked(3);
    HiddenTriple             "hidden-triple",              Some(Hard),      40, Nothing,    subset::hidden(3);
    XWing                    "x-wing",                     Some(Hard),      32, Nothing,    fish::find();
    Skyscraper               "skyscraper",                 Some(Hard),      40, Nothing,    two_links::plain();
    TwoStringKite            "two-string-kite",            Some(Hard),      41, Nothing,    two_links::plain();
    TurbotFish               "turbot-fish",                Some(Hard),      42, Nothing,    two_links::plain();
    EmptyRectangle           "empty-rectangle",            Some(Hard),      43, Nothing,    two_links::empty_rectangle();
    XyWing                   "xy-wing",                    Some(Hard),      42, Nothing,    wing::with_pivot_of(2);
    XyzWing                  "xyz-wing",                   Some(Hard),      44, Nothing,    wing::with_pivot_of(3);
    Swordfish                "swordfish",                  Some(Hard),      38, Nothing,    fish::find();

    LargeInnieOutieSum       "large-innie-outie-sum",      Some(Expert),   48, Cages,      overhang::find();
    UniqueRectangle1         "unique-rectangle-1",         Some(Expert),    45, Uniqueness, deadly::find();
    BugPlusOne               "bug-plus-1",                 Some(Expert),    56, Uniqueness, deadly::find();
    FinnedXWing              "finned-x-wing",              Some(Expert),    43, Nothing,    fish::find();
    SashimiXWing             "sashimi-x-wing",             Some(Expert),    43, Nothing,    fish::find();
    WWing                    "w-wing",                     Some(Expert),    70, Nothing,    chain::find();
    UniqueRectangle2         "unique-rectangle-2",         Some(Expert),    45, Uniqueness, deadly::find();
    UniqueRectangle4         "unique-rectangle-4",         Some(Expert),    45, Uniqueness, deadly::find();
    NakedQuad                "naked-quad",                 Some(Expert),    50, Nothing,    subset::naked(4);
    HiddenRectangle          "hidden-rectangle",           Some(Expert),    48, Uniqueness, deadly::find();
    UniqueRectangle3         "unique-rectangle-3",         Some(Expert),    45, Uniqueness, deadly::find();
    UniqueRectangle5         "unique-rectangle-5",         Some(Expert),    46, Uniqueness, deadly::find();
    UniqueRectangle6         "unique-rectangle-6",         Some(Expert),    46, Uniqueness, deadly::find();
    AvoidableRectangle1      "avoidable-rectangle-1",      Some(Expert),    47, Uniqueness, deadly::find();
    AvoidableRectangle2      "avoidable-rectangle-2",      Some(Expert),    47, Uniqueness, deadly::find();
    ColourTrap               "colour-trap",                Some(Expert),    54, Nothing,    colouring::find();
    ColourWrap               "colour-wrap",                Some(Expert),    54, Nothing,    colouring::find();
    HiddenQuad               "hidden-quad",                Some(Expert),    54, Nothing,    subset::hidden(4);
    Jellyfish                "jellyfish",                  Some(Expert),    52, Nothing,    fish::find();
    FinnedSwordfish          "finned-swordfish",           Some(Expert),    54, Nothing,    fish::find();
    SashimiSwordfish         "sashimi-swordfish",          Some(Expert),    54, Nothing,    fish::find();
    WxyzWing                 "wxyz-wing",                  Some(Expert),    55, Nothing,    sets::find();
    UniqueLoop               "unique-loop",                Some(Expert),    46, Uniqueness, deadly::find();
    FinnedJellyfish          "finned-jellyfish",           Some(Expert),    58, Nothing,    fish::find();
    SashimiJellyfish         "sashimi-jellyfish",          Some(Expert),    58, Nothing,    fish::find();
    MultiColours1            "multi-colours-1",            Some(Expert),    58, Nothing,    colouring::find();
    MultiColours2            "multi-colours-2",            Some(Expert),    58, Nothing,    colouring::find();
    Medusa                   "medusa",                     Some(Expert),    70, Nothing,    colouring::find();
    VwxyzWing                "vwxyz-wing",                 Some(Expert),    62, Nothing,    sets::find();
    UvwxyzWing               "uvwxyz-wing",                Some(Expert),    66, Nothing,    sets::find();

    RemotePair               "remote-pair",                Some(Master),    65, Nothing,    chain::find();
    XChain                   "x-chain",                    Some(Master),    66, Nothing,    chain::find();
    XyChain                  "xy-chain",                   Some(Master),    70, Nothing,    chain::find();
    SueDeCoq                 "sue-de-coq",                 Some(Master),    70, Nothing,    sets::find();
    ContinuousLoop           "continuous-loop",            Some(Master),    65, Nothing,    chain::find();
    Aic                      "aic",                        Some(Master),    70, Nothing,    chain::find();
    AlsXz                    "als-xz",                     Some(Master),    75, Nothing,    sets::find();
    GroupedContinuousLoop    "grouped-continuous-loop",    Some(Master),    73, Nothing,    chain::find();
    GroupedAic               "grouped-aic",                Some(Master),    73, Nothing,    chain::find();
    AlsXyWing                "als-xy-wing",                Some(Master),    80, Nothing,    sets::find();
    AlsChain                 "als-chain",                  Some(Master),    82, Nothing,    sets::find();
    DeathBlossom             "death-blossom",              Some(Master),    82, Nothing,    sets::find();

    DigitForcingChain        "digit-forcing-chain",        Some(Extreme),   75, Nothing,    net::find();
    Nishio                   "nishio",                     Some(Extreme),   75, Nothing,    net::find();
    CellForcingChain         "cell-forcing-chain",         Some(Extreme),   80, Nothing,    net::find();
    HouseForcingChain        "house-forcing-chain",        Some(Extreme),   80, Nothing,    net::find();
    DynamicNet               "dynamic-net",                Some(Extreme),   85, Nothing,    net::find();
    DynamicNetPlus           "dynamic-net-plus",           Some(Extreme),   90, Nothing,    net::find();
    NestedNet                "nested-net",                 Some(Extreme),   95, Nothing,    net::find();
    CaseAnalysis             "case-analysis",              Some(Extreme),  105, Nothing,    net::find();

    DualTwoStringKite        "dual-two-string-kite",       None,            41, Nothing,    two_links::dual();
    DualEmptyRectangle       "dual-empty-rectangle",       None,            43, Nothing,    two_links::dual();
    FrankenSwordfish         "franken-swordfish",          None,            56, Nothing,    fish::find();
    FrankenJellyfish         "franken-jellyfish",          None,            60, Nothing,    fish::find();
    FinnedFrankenXWing       "finned-franken-x-wing",      None,            43, Nothing,    fish::find();
    FinnedFrankenSwordfish   "finned-franken-swordfish",   None,            57, Nothing,    fish::find();
    FinnedFrankenJellyfish   "finned-franken-jellyfish",   None,            61, Nothing,    fish::find();
    FinnedMutantXWing        "finned-mutant-x-wing",       None,            43, Nothing,    fish::find();
    FinnedMutantJellyfish    "finned-mutant-jellyfish",    None,            75, Nothing,    fish::find();
    FinnedMutantSquirmbag    "finned-mutant-squirmbag",    None,            76, Nothing,    fish::find();
    FinnedMutantWhale        "finned-mutant-whale",        None,            77, Nothing,    fish::find();
    DiscontinuousLoop        "discontinuous-loop",         None,            70, Nothing,    chain::find();
    GroupedDiscontinuousLoop "grouped-discontinuous-loop", None,            73, Nothing,    chain::find();
    TemplateSet              "template-set",               None,            77, Nothing,    template::find();
    TemplateDelete           "template-delete",            None,            77, Nothing,    template::find();
    ThreeStrongLinks         "three-strong-links",         None,            54, Nothing,    chain::find();
    FourStrongLinks          "four-strong-links",          None,            58, Nothing,    chain::find();
    Bug                      "bug",                        None,            57, Uniqueness, deadly::find();
    AlignedPairExclusion     "aligned-pair-exclusion",     None,            62, Nothing,    sets::find();
}

impl Technique {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    /// Whether it is one of the singles that every layout has, which solving in bulk takes with no steps.
    pub fn is_single(self) -> bool {
        matches!(self, Self::FullHouse | Self::HiddenSingleBox | Self::HiddenSingleLine | Self::NakedSingle)
    }

    /// The variant that it belongs to, or `None` if the classic grid has it.
    pub fn variant(self) -> Option<Variant> {
        match self.assumes() {
            Assumption::Cages => Some(Variant::Killer),
            Assumption::Jigsaw => Some(Variant::Jigsaw),
            Assumption::Nothing | Assumption::ClassicBoxes | Assumption::Uniqueness => None,
        }
    }

    pub fn name(self) -> Message {
        Message::new(["technique-", self.id()].concat())
    }

    /// Hands open steps of this technique to `take`, until that breaks.
    pub fn find(self, position: &Position, want: Want, mut take: impl FnMut(Step) -> ControlFlow<()>) {
        if self.assumes().suits(position.layout()) {
            let _ = self.run_finder(position, &mut Sink::new(self, want, &mut take));
        }
    }

    /// Whichever step is quickest to find.
    pub fn first_step(self, position: &Position) -> Option<Step> {
        let mut first = None;
        self.find(position, Want::Any, |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    /// Every step, but only the first of those with the same effects.
    pub fn distinct_steps(self, position: &Position) -> Vec<Step> {
        let (mut steps, mut seen) = (self.steps(position, Want::All), HashSet::new());
        steps.retain(|step| {
            let mut effects = step.effects.clone();
            [&mut effects.place, &mut effects.remove].into_iter().for_each(|list| list.sort_unstable());
            seen.insert(effects)
        });
        steps
    }

    /// Different patterns can have the same effects.
    pub fn steps(self, position: &Position, want: Want) -> Vec<Step> {
        let mut steps = Vec::new();
        self.find(position, want, |step| {
            steps.push(step);
            ControlFlow::Continue(())
        });
        steps
    }
}
