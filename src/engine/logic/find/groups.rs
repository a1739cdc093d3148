//! The search behind subsets and fish: some items that have only as many options between them.

use std::ops::BitOr;
use std::ops::ControlFlow::Continue;

use super::Flow;
use crate::Digit;

/// Visits every choice of `size` items whose options number exactly `size` in all, with the union of the
/// items and of their options. `items` holds at most one for each digit, each as a set of one with its options.
///
/// An item with one option is a single, and is left out.
#[inline]
pub fn tight_groups<Items: Set, Options: Set>(
    items: impl Iterator<Item = (Items, Options)>,
    size: usize,
    count: impl Fn(Options) -> usize + Copy,
    mut visit: impl FnMut(Items, Options) -> Flow,
) -> Flow {
    let mut eligible = [Default::default(); Digit::COUNT];
    let mut length = 0;
    for item in items.filter(|item| (2..=size).contains(&count(item.1))) {
        eligible[length] = item;
        length += 1;
    }
    extend(
        &eligible[..length],
        Default::default(),
        size,
        &|options| count(options) <= size,
        &mut |items, options| {
            if count(options) == size { visit(items, options) } else { Continue(()) }
        },
    )
}

pub trait Set: Copy + Default + BitOr<Output = Self> {}

impl<T: Copy + Default + BitOr<Output = T>> Set for T {}

fn extend<Items: Set, Options: Set>(
    rest: &[(Items, Options)],
    chosen: (Items, Options),
    missing: usize,
    fits: &impl Fn(Options) -> bool,
    visit: &mut impl FnMut(Items, Options) -> Flow,
) -> Flow {
    if missing == 0 {
        return visit(chosen.0, chosen.1);
    }
    for index in 0..(rest.len() + 1).saturating_sub(missing) {
        let grown = (chosen.0 | rest[index].0, chosen.1 | rest[index].1);
        if fits(grown.1) {
            extend(&rest[index + 1..], grown, missing - 1, fits, visit)?;
        }
    }
    Continue(())
}
