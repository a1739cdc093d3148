use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::Step;
use super::find::{self, Sink};
use crate::Level::{self, Beginner, Easy, Hard, Medium};
use crate::{Layout, Position};

/// What a technique needs beyond the rules that a [`Layout`] states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    Nothing,
    /// The classic grid, with its boxes and no further rules.
    ClassicBoxes,
    /// That the puzzle has one solution. Extra houses and cages can break the patterns that this forbids.
    Uniqueness,
}

impl Assumption {
    pub fn suits(self, layout: &Layout) -> bool {
        match self {
            Self::Nothing => true,
            Self::ClassicBoxes => layout.is_classic(),
            Self::Uniqueness => layout.cages().is_empty() && layout.rules().extra_houses.is_empty(),
        }
    }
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

// Within a level, techniques are taught in the order of their rows.
techniques! {
    // name          id                     level           weight, assumes, finder
    FullHouse        "full-house",          Some(Beginner), 10, Nothing, single::last_cell();
    HiddenSingleBox  "hidden-single-box",   Some(Beginner), 12, Nothing, single::hidden_in_box();
    HiddenSingleLine "hidden-single-line",  Some(Easy),     15, Nothing, single::hidden_in_line();
    NakedSingle      "naked-single",        Some(Easy),     23, Nothing, single::naked();

    Pointing         "pointing",            Some(Medium),   26, Nothing, confined::pointing();
    Claiming         "claiming",            Some(Medium),   28, Nothing, confined::claiming();

    LockedPair       "locked-pair",         Some(Medium),   30, Nothing, subset::locked(2);
    NakedPair        "naked-pair",          Some(Medium),   30, Nothing, subset::naked(2);
    HiddenPair       "hidden-pair",         Some(Medium),   34, Nothing, subset::hidden(2);
    LockedTriple     "locked-triple",       Some(Hard),     36, Nothing, subset::locked(3);
    NakedTriple      "naked-triple",        Some(Hard),     36, Nothing, subset::naked(3);
    HiddenTriple     "hidden-triple",       Some(Hard),     40, Nothing, subset::hidden(3);
    NakedQuad        "naked-quad",          None,           50, Nothing, subset::naked(4);
    HiddenQuad       "hidden-quad",         None,           54, Nothing, subset::hidden(4);

    XWing            "x-wing",              Some(Hard),     32, Nothing, fish::basic(2);

    Skyscraper       "skyscraper",          Some(Hard),     40, Nothing, two_links::plain();
    TwoStringKite    "two-string-kite",     Some(Hard),     41, Nothing, two_links::plain();
    TurbotFish       "turbot-fish",         Some(Hard),     42, Nothing, two_links::plain();
    EmptyRectangle   "empty-rectangle",     Some(Hard),     43, Nothing, two_links::empty_rectangle();

    XyWing           "xy-wing",             Some(Hard),     42, Nothing, wing::with_pivot_of(2);
    XyzWing          "xyz-wing",            Some(Hard),     44, Nothing, wing::with_pivot_of(3);

    Swordfish        "swordfish",           Some(Hard),     38, Nothing, fish::basic(3);
    Jellyfish        "jellyfish",           None,           52, Nothing, fish::basic(4);
}

impl Technique {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    /// Hands each open step of this technique to `take`, until that breaks.
    pub fn find(self, position: &Position, mut take: impl FnMut(Step) -> ControlFlow<()>) {
        if self.assumes().suits(position.layout()) {
            let _ = self.run_finder(position, &mut Sink::new(self, &mut take));
        }
    }

    pub fn first_step(self, position: &Position) -> Option<Step> {
        let mut first = None;
        self.find(position, |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    /// Every open step of this technique. Different patterns can have the same effects.
    pub fn steps(self, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        self.find(position, |step| {
            steps.push(step);
            ControlFlow::Continue(())
        });
        steps
    }
}
