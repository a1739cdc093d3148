//! What cages tell the general solver.
//!
//! Cages alone say little in an empty grid. But the digits of a house have a known total too, so the cells that
//! its whole cages leave over are as good as one more cage.

use crate::{Cage, Candidate, CellSet, Digit, DigitSet, Layout, Position};

/// Cells whose digits differ, with the sets of digits that reach their sum.
struct Group {
    cells: CellSet,
    combinations: Vec<DigitSet>,
}

pub struct Sums(Vec<Group>);

impl Sums {
    pub fn new(layout: &Layout) -> Self {
        let leftovers = layout.houses().iter().filter_map(|house| leftover(layout, layout.cells_of(house)));
        let group = |cage: Cage| Group {
            cells: cage.cells,
            combinations: cage.combinations(layout.digits()).collect(),
        };
        Self(layout.cages().iter().copied().chain(leftovers).map(group).collect())
    }

    /// Removes candidates that the sums rule out, and says whether there were any. It fails with the cells of a
    /// sum that is out of reach.
    pub fn narrow(&self, position: &mut Position) -> Result<bool, CellSet> {
        self.0.iter().try_fold(false, |narrowed, group| Ok(narrowed | group.narrow(position)?))
    }
}

/// The cells of a house outside the cages that lie wholly in it, if there are such cages.
fn leftover(layout: &Layout, house: CellSet) -> Option<Cage> {
    let whole = Cage { sum: layout.digits().iter().map(Digit::get).sum(), cells: house };
    let inside = layout.cages().iter().filter(|cage| cage.cells.is_subset(house));
    let rest = inside.fold(whole, |rest, cage| Cage {
        sum: rest.sum.saturating_sub(cage.sum),
        cells: rest.cells - cage.cells,
    });
    (rest != whole).then_some(rest)
}

impl Group {
    fn narrow(&self, position: &mut Position) -> Result<bool, CellSet> {
        let open = self.cells & position.empty_cells();
        let placed: DigitSet = (self.cells - open).iter().filter_map(|cell| position.grid()[cell]).collect();
        let at_hand = placed | open.iter().map(|cell| position.candidates(cell)).collect();
        let viable = self.combinations.iter().filter(|&&digits| {
            placed.is_subset(digits)
                && digits.is_subset(at_hand)
                && open.iter().all(|cell| position.candidates(cell).intersects(digits))
        });
        let (allowed, needed) = viable
            .map(|&digits| (digits, digits))
            .reduce(|(any, all), (digits, _)| (any | digits, all & digits))
            .ok_or(self.cells)?;

        let mut narrowed = false;
        for digit in (at_hand - allowed) | (needed - placed) {
            let places = position.places(digit) & open;
            let shut = if needed.contains(digit) { position.layout().shared_peers(places) } else { open };
            for cell in shut & position.places(digit) {
                position.remove(Candidate::new(cell, digit));
                narrowed = true;
            }
            if needed.contains(digit)
                && let Some(cell) = places.single()
            {
                for other in position.candidates(cell).without(digit) {
                    position.remove(Candidate::new(cell, other));
                    narrowed = true;
                }
            }
        }
        Ok(narrowed)
    }
}
