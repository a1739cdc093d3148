//! Sue de Coq: cells where two houses cross have digits to spare, and an arm in each house takes those up.

use std::collections::HashMap;
use std::ops::ControlFlow::Continue;

use super::index::each_subset;
use super::{Flow, Sink, Targets};
use crate::logic::proof::{Sets, SueDeCoq};
use crate::{CellSet, Digit, DigitSet, House, Position};

#[derive(Clone, Copy)]
struct Part {
    cells: CellSet,
    digits: DigitSet,
}

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    let mut search = Search { position, first_arms: Vec::new(), fewest_cells: HashMap::new() };
    for crossing in position.layout().intersections() {
        let open = crossing.cells & position.empty_cells();
        each_subset(position, open, 2..=Digit::COUNT, Digit::COUNT, |cells, digits, spare| match spare {
            0 | 1 => Continue(()),
            _ => search.around(sink, crossing.houses, Part { cells, digits }, spare),
        })?;
    }
    Continue(())
}

struct Search<'a> {
    position: &'a Position<'a>,
    first_arms: Vec<(Part, usize)>,
    fewest_cells: HashMap<Targets, usize>,
}

impl Search<'_> {
    fn around(&mut self, sink: &mut Sink, houses: [House; 2], core: Part, spare: usize) -> Flow {
        let position = self.position;
        self.first_arms.clear();
        each_arm(position, houses[0], core, |arm, taken| {
            self.first_arms.extend((taken < spare).then_some((arm, taken)));
            Continue(())
        })?;
        if self.first_arms.is_empty() {
            return Continue(());
        }
        each_arm(position, houses[1], core, |second, taken| {
            for &(first, _) in self.first_arms.iter().filter(|first| first.1 + taken == spare) {
                if first.cells.intersects(second.cells)
                    || core.digits.intersects(first.digits & second.digits)
                {
                    continue;
                }
                let locked = |house, own: Part, other: Part| {
                    let rest = position.layout().cells_of(house) - core.cells - own.cells;
                    Targets::by_digit(own.digits | (core.digits - other.digits), |digit| {
                        rest & position.places(digit)
                    })
                };
                let targets = locked(houses[0], first, second).either(&locked(houses[1], second, first));
                let cells = (core.cells | first.cells | second.cells).len();
                if !targets.is_empty() && self.fewest_cells.get(&targets).is_none_or(|&fewest| cells < fewest)
                {
                    let arms = [first.cells, second.cells];
                    targets.offer(sink, || Sets::SueDeCoq(SueDeCoq { houses, core: core.cells, arms }))?;
                    self.fewest_cells.insert(targets, cells);
                }
            }
            Continue(())
        })
    }
}

/// Visits the sets of other cells in `house` that must take some of the core's digits, with how many.
fn each_arm(
    position: &Position,
    house: House,
    core: Part,
    mut visit: impl FnMut(Part, usize) -> Flow,
) -> Flow {
    let open = (position.layout().cells_of(house) & position.empty_cells()) - core.cells;
    each_subset(position, open, 1..=Digit::COUNT, core.cells.len() - 1, |cells, digits, _| {
        match cells.len().saturating_sub((digits - core.digits).len()) {
            0 => Continue(()),
            taken => visit(Part { cells, digits }, taken),
        }
    })
}
