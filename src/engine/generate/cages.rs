//! Cuts a full grid into cages: connected, with no digit twice, and mostly of two to four cells.

use super::shape::border;
use crate::{Cage, Cell, CellSet, Digit, DigitSet, Grid, Rng, Rules};

const LARGEST: usize = 5;
/// A cage of one cell is a given in all but name.
const MOST_SINGLE_CELLS: usize = 2;

#[derive(Clone, PartialEq)]
pub struct Cages<'a> {
    solution: &'a Grid,
    /// The sizes to aim for, each as often as it is listed.
    sizes: &'static [usize],
    /// In reading order.
    shapes: Vec<CellSet>,
}

impl<'a> Cages<'a> {
    /// `None` if the cutting left too many single cells.
    pub fn new(solution: &'a Grid, sizes: &'static [usize], rng: &mut Rng) -> Option<Self> {
        Self { solution, sizes, shapes: Vec::new() }.covering(solution.filled(), rng)
    }

    /// The same but for the cage of `cell` and one or two beside it, which are cut afresh.
    pub fn recut_near(&self, cell: Cell, rng: &mut Rng) -> Option<Self> {
        let mut area = self.shape_at(cell);
        for _ in 0..1 + rng.below(2) {
            area |= self.shape_at(rng.pick(border(area))?);
        }
        let shapes = self.shapes.iter().copied().filter(|shape| !shape.intersects(area)).collect();
        Self { shapes, ..*self }.covering(area, rng).filter(|recut| recut != self)
    }

    pub fn rules(&self) -> Rules {
        Rules { cages: self.cages().collect(), ..Rules::classic() }
    }

    fn cages(&self) -> impl Iterator<Item = Cage> {
        self.shapes.iter().map(|&cells| Cage { sum: self.digits(cells).iter().map(Digit::get).sum(), cells })
    }

    fn covering(mut self, mut free: CellSet, rng: &mut Rng) -> Option<Self> {
        // The most hemmed-in cell goes first, before it is cut off.
        while let Some(start) = free.iter().min_by_key(|&cell| (border(CellSet::only(cell)) & free).len()) {
            let mut shape = CellSet::only(start);
            for _ in 1..*rng.pick(self.sizes)? {
                shape |= rng.pick(self.extensions(shape, free)).into_iter().collect();
            }
            free -= shape;
            let has_room = |other: CellSet| other.len() < LARGEST && self.extensions(other, shape) == shape;
            match self.shapes.iter().position(|&other| shape.len() == 1 && has_room(other)) {
                Some(host) => self.shapes[host] |= shape,
                None => self.shapes.push(shape),
            }
        }
        self.shapes.sort_unstable_by_key(|shape| shape.first());
        (self.shapes.iter().filter(|shape| shape.len() == 1).count() <= MOST_SINGLE_CELLS).then_some(self)
    }

    /// The cells of `free` that could each join `shape`.
    fn extensions(&self, shape: CellSet, free: CellSet) -> CellSet {
        let used = self.digits(shape);
        (border(shape) & free)
            .iter()
            .filter(|&cell| !self.digits(CellSet::only(cell)).is_subset(used))
            .collect()
    }

    fn shape_at(&self, cell: Cell) -> CellSet {
        self.shapes.iter().copied().filter(|shape| shape.contains(cell)).collect()
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.solution[cell]).collect()
    }
}
