use crate::{Digit, DigitSet};

/// Whether each of some cells can have a different digit from its candidates.
pub fn exists(mut cells: impl Iterator<Item = DigitSet>) -> bool {
    let mut matching = Matching::default();
    cells.all(|candidates| matching.seat(candidates, &mut DigitSet::default()))
}

#[derive(Default)]
struct Matching {
    taken: DigitSet,
    /// The candidates of the cell that has each digit.
    holders: [DigitSet; Digit::COUNT],
}

impl Matching {
    /// Finds a digit for one more cell, moving others along an augmenting path if need be.
    fn seat(&mut self, candidates: DigitSet, tried: &mut DigitSet) -> bool {
        let mut seat = (candidates - self.taken).first();
        while seat.is_none()
            && let Some(digit) = (candidates - *tried).first()
        {
            tried.insert(digit);
            seat = self.seat(self.holders[digit.index()], tried).then_some(digit);
        }
        let Some(digit) = seat else { return false };
        self.taken.insert(digit);
        self.holders[digit.index()] = candidates;
        true
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_matching_exists_just_when_halls_condition_holds(cells in prop::collection::vec([0..6usize, 0..6usize], 1..7)) {
            let cells: Vec<DigitSet> = cells.iter().map(|pair| pair.iter().copied().map(Digit::from_index).collect()).collect();
            let has_room = |digits: DigitSet| cells.iter().filter(|cell| cell.is_subset(digits)).count() <= digits.len();
            prop_assert_eq!(exists(cells.iter().copied()), DigitSet::lowest(6).subsets().all(has_room));
        }
    }
}
