//! Two linked sets: ALS-XZ, and the large wings, in which one of the two is a single cell.

use std::collections::HashMap;
use std::ops::ControlFlow::Continue;

use super::index::each_set;
use super::web::{Known, Member, Web};
use super::{Flow, Sink, Targets};
use crate::logic::find::{Want, cells_with_candidates, places_of_any};
use crate::logic::proof::{SetChain, Sets};
use crate::{CellSet, DigitSet, Position};

pub fn find(web: &Web, sink: &mut Sink) -> Flow {
    let mut fewest_cells = HashMap::new();
    let mut partners = Vec::new();
    for (index, second) in web.members.iter().enumerate() {
        let mut known = Known::default();
        for digit in second.exposed {
            web.linked(index, digit, &mut known, |partner| {
                partners.extend((partner < index).then(|| &web.members[partner]));
                true
            });
        }
        for first in partners.drain(..) {
            let Some((links, targets)) = link(web.position, first, second) else { continue };
            let cells = first.cells.len() + second.cells.len();
            if sink.want() == Want::Any || fewest_cells.get(&targets).is_none_or(|&fewest| cells < fewest) {
                targets.offer(sink, || Sets::Chain(chain(first, second, links)))?;
                fewest_cells.insert(targets, cells);
            }
        }
    }
    Continue(())
}

/// A set of `size` cells, and a cell outside its houses with two of its digits and no more.
pub fn wings(position: &Position, sink: &mut Sink, size: usize) -> Flow {
    let layout = position.layout();
    let tips = cells_with_candidates(position, 2);
    if tips.is_empty() {
        return Continue(());
    }
    each_set(position, size..=size, |set| {
        for tip in tips - layout.cells_of(set.house) - places_of_any(position, layout.digits() - set.digits) {
            let (digits, unseen) = (position.candidates(tip), set.cells - layout.peers(tip));
            if unseen.is_empty() || digits.iter().all(|digit| position.places(digit).intersects(unseen)) {
                continue;
            }
            let first = Member::new(position, CellSet::only(tip), digits);
            let second = Member::new(position, set.cells, set.digits);
            let Some((links, targets)) = link(position, &first, &second) else { continue };
            let widest = set.cells.iter().map(|cell| position.candidates(cell).len() as u8).fold(0, u8::max);
            targets.offer(sink, || Sets::Wing { chain: chain(&first, &second, links), widest })?;
        }
        Continue(())
    })
}

/// The digits that cannot be in both sets and what follows from them, if anything does.
#[inline]
fn link(position: &Position, first: &Member, second: &Member) -> Option<(DigitSet, Targets)> {
    let common = first.exposed & second.exposed;
    if common.len() < 2 {
        return None;
    }
    let is_link = |&digit: &_| (second.cells & position.places(digit)).is_subset(first.targets.of(digit));
    let links: DigitSet = common.iter().filter(is_link).take(2).collect();
    let seeing_both = |digit| first.targets.of(digit) & second.targets.of(digit);
    let targets = match links.len() {
        0 => return None,
        1 => Targets::by_digit(common - links, seeing_both),
        // Each set lacks one of the links, and so holds every other digit of its own. As is the custom,
        // the sets' own candidates are left alone.
        _ => Targets::by_digit(first.exposed | second.exposed, |digit| match links.contains(digit) {
            true => seeing_both(digit),
            false => (first.targets.of(digit) | second.targets.of(digit)) - first.cells - second.cells,
        }),
    };
    (!targets.is_empty()).then_some((links, targets))
}

fn chain(first: &Member, second: &Member, links: DigitSet) -> SetChain {
    SetChain { sets: vec![first.cells, second.cells], links: links.iter().collect() }
}
