use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// Seeded randomness. A seed gives the same draws natively and in wasm.
#[derive(Clone, Debug)]
pub struct Rng(SplitMix64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `bound`.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        // Always 64 bits, whatever the width of `usize`. The remainder's bias is under `bound` in 2^64.
        (self.0.next_u64() % bound as u64) as usize
    }

    /// One of `items`, if there is any.
    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>) -> Option<T> {
        let mut items = items.into_iter();
        items.nth(self.below(items.len().max(1)))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn draws_follow_the_published_sequence() {
        // SplitMix64 from 0 starts 16294208416658607535, 7960286522194355700, 487617019471545679.
        let mut rng = Rng::new(0);
        assert_eq!([(); 3].map(|()| rng.below(1000)), [535, 700, 679]);
    }

    #[test]
    fn every_order_is_about_as_likely() {
        let mut seen = BTreeMap::new();
        for seed in 0..6000 {
            let mut items = [1, 2, 3];
            Rng::new(seed).shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 6);
        assert!(seen.values().all(|times| (900..1100).contains(times)), "{seen:?}");
    }
}
