//! What names and describes a game, apart from its log.

use std::ops::RangeInclusive;

use nonet_engine::{Digit, Grid, Level, Puzzle, Rules, Snapshot, Variant, link};
use serde::{Deserialize, Serialize};

use crate::Help;
use crate::daily::Day;

/// A hash of the givens above random bits, so that the games of one puzzle lie together in the store. It is
/// small enough to be a JavaScript number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(u64);

const HASH_BITS: u32 = 24;
const RANDOM_BITS: u32 = f64::MANTISSA_DIGITS - HASH_BITS;
const RANDOM_MASK: u64 = (1 << RANDOM_BITS) - 1;

impl GameId {
    pub fn new(givens: &Grid, entropy: u64) -> Self {
        let hash =
            fnv(givens.digits().iter().map(|digit| digit.map_or(0, Digit::get))) >> (u32::BITS - HASH_BITS);
        Self(u64::from(hash) << RANDOM_BITS | entropy & RANDOM_MASK)
    }

    /// The same id each time, so that a position that is opened again leads back to its game.
    pub fn of_position(snapshot: &Snapshot) -> Self {
        Self::new(&snapshot.givens, fnv(link::write(snapshot).bytes()).into())
    }

    /// Holds the id of every game with these givens, and seldom any other.
    pub fn range(givens: &Grid) -> RangeInclusive<Self> {
        Self::new(givens, 0)..=Self::new(givens, u64::MAX)
    }

    /// Another id for the same givens.
    pub(crate) fn next(self) -> Self {
        Self(self.0 & !RANDOM_MASK | self.0.wrapping_add(1) & RANDOM_MASK)
    }

    pub fn from_number(number: f64) -> Self {
        Self(number as u64)
    }

    pub fn as_number(self) -> f64 {
        self.0 as f64
    }
}

/// 32-bit FNV-1a. Stored ids rest on it.
fn fnv(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Saves store an origin by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Generated,
    /// Or a file, or the solver screen.
    Link,
    Daily(Day),
    /// A puzzle that the player has won before.
    Again,
}

/// What a player asks for in a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Kind {
    pub variant: Variant,
    pub level: Level,
}

impl Kind {
    pub const fn classic(level: Level) -> Self {
        Self { variant: Variant::Classic, level }
    }

    /// At the level closest to `wanted` of those that the variant has.
    pub fn nearest(variant: Variant, wanted: Level) -> Self {
        let level =
            variant.levels().iter().copied().min_by_key(|&level| (level as u8).abs_diff(wanted as u8));
        Self { variant, level: level.unwrap_or(wanted) }
    }

    pub fn all_of(variant: Variant) -> impl Iterator<Item = Self> {
        variant.levels().iter().map(move |&level| Self { variant, level })
    }
}

/// The part of a game that play does not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub id: GameId,
    pub origin: Origin,
    /// None until a puzzle from outside has been graded, which play does not wait for.
    pub level: Option<Level>,
    pub rules: Rules,
    pub puzzle: Puzzle,
    /// Milliseconds since 1970.
    pub created: u64,
}

impl Setup {
    pub fn variant(&self) -> Variant {
        Variant::of(&self.rules)
    }

    pub fn kind(&self) -> Option<Kind> {
        Some(Kind { variant: self.variant(), level: self.level? })
    }

    /// The puzzle alone.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.rules.clone(), *self.puzzle.givens())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// No move has been made.
    Fresh,
    Playing,
    Won,
    /// The solution is on show. That is no win, and can be undone.
    Shown,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Shown)
    }
}

/// Enough to list a game without reading its log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub setup: Setup,
    pub status: Status,
    pub grid: Grid,
    pub millis: u32,
    /// Milliseconds since 1970.
    pub last_played: u64,
    pub help: Help,
}

impl Summary {
    /// A game whose solution was shown is none, even if that was undone.
    pub fn is_win(&self) -> bool {
        self.status == Status::Won && self.help != Help::Solution
    }
}
