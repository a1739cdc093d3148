use std::num::NonZeroU8;

use serde::{Deserialize, Deserializer, Serialize};

use crate::set::{bit_set, in_range};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The most digits that a layout has.
    pub const COUNT: usize = 9;

    pub const fn new(value: u8) -> Option<Self> {
        match value {
            1..=9 => Some(Self::from_index(value as usize - 1)),
            _ => None,
        }
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(u8::try_from(symbol).ok()?.wrapping_sub(b'0'))
    }

    /// For an index that is known to be below [`Digit::COUNT`]. Index 0 is the digit 1.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    pub const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        in_range(Self::new(u8::deserialize(deserializer)?))
    }
}

bit_set! {
    /// A set of digits.
    DigitSet(u16) of Digit, Digits
}

impl DigitSet {
    /// Every subset, from the whole set down to the empty one.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |set| Some(Self(set.0.checked_sub(1)? & self.0)))
    }
}
