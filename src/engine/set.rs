//! The one bit set behind [`CellSet`](crate::CellSet), [`DigitSet`](crate::DigitSet) and
//! [`HouseSet`](crate::HouseSet).

/// Defines a set of `$item`, which must have `index` and `from_index`. A set iterates in ascending order.
macro_rules! bit_set {
    ($(#[$attribute:meta])* $set:ident($word:ty) of $item:ty, $iter:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        pub struct $set($word);

        impl $set {
            pub const EMPTY: Self = Self(0);

            /// The set of the `count` lowest members.
            #[inline]
            pub const fn lowest(count: usize) -> Self {
                Self(if count == 0 { 0 } else { <$word>::MAX >> (<$word>::BITS as usize - count) })
            }

            #[inline]
            pub const fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.intersects(Self::only(item))
            }

            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::only(item).0)
            }

            #[inline]
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::only(item).0)
            }

            #[inline]
            pub fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            #[inline]
            pub fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            #[inline]
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| <$item>::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            #[inline]
            pub fn iter(self) -> $iter {
                $iter(self)
            }
        }

        #[derive(Clone)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// Collecting sets gives their union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |all, set| all | set)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        impl<'de> serde::Deserialize<'de> for $set {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let set = Self(<$word>::deserialize(deserializer)?);
                $crate::set::in_range(set.is_subset(Self::lowest(<$item>::COUNT)).then_some(set))
            }
        }

        $crate::set::bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        $crate::set::bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        $crate::set::bit_set!(@operator $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        $crate::set::bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };

    (@operator $set:ident, $trait:ident $name:ident, $assign_trait:ident $assign:ident,
     |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$trait for $set {
            type Output = Self;

            #[inline]
            fn $name(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign_trait for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$trait::$name(*self, other);
            }
        }
    };
}

pub(crate) use bit_set;

/// Stored values index arrays, so a damaged one must fail while it is read rather than panic later.
pub(crate) fn in_range<T, E: serde::de::Error>(value: Option<T>) -> Result<T, E> {
    value.ok_or_else(|| E::custom("value out of range"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use crate::{Cell, CellSet, testing::seeded};

    fn cells() -> impl Strategy<Value = BTreeSet<Cell>> {
        prop::collection::btree_set((0..Cell::COUNT).prop_map(Cell::from_index), 0..30)
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn agrees_with_the_standard_set(a in cells(), b in cells()) {
            let (x, y): (CellSet, CellSet) = (a.iter().copied().collect(), b.iter().copied().collect());
            prop_assert!((x & y).iter().eq(&a & &b));
            prop_assert!((x | y).iter().eq(&a | &b));
            prop_assert!((x ^ y).iter().eq(&a ^ &b));
            prop_assert!((x - y).iter().eq(&a - &b));
            prop_assert_eq!(x.len(), a.len());
            prop_assert_eq!(x.is_subset(y), a.is_subset(&b));
            prop_assert_eq!(x.single(), a.first().copied().filter(|_| a.len() == 1));
        }
    }
}
