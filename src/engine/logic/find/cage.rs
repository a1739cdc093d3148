//! What one cage's sum allows.

use std::ops::ControlFlow::Continue;
use std::sync::LazyLock;

use super::{Flow, Sink, digits_in, sum_in};
use crate::exact::matching;
use crate::logic::proof::{CageReasoning, Caged, Proof};
use crate::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Position};

/// Digits for each of some cells, in reading order.
type Options = [DigitSet; Digit::COUNT];

const LARGEST_SUM: usize = Digit::COUNT * (Digit::COUNT + 1) / 2;

/// Every set of digits, by its size and then its sum, in ascending order.
static COMBINATIONS: LazyLock<Vec<[Vec<DigitSet>; LARGEST_SUM + 1]>> = LazyLock::new(|| {
    let mut table = vec![[const { Vec::new() }; LARGEST_SUM + 1]; Digit::COUNT + 1];
    for digits in DigitSet::lowest(Digit::COUNT).subsets() {
        table[digits.len()][usize::from(digits.iter().map(Digit::get).sum::<u8>())].insert(0, digits);
    }
    table
});

pub fn last_cell(position: &Position, sink: &mut Sink) -> Flow {
    for rest in rests(position, |count| count == 1) {
        if let (Some(cell), Some(digit)) = (rest.cells.single(), Digit::new(rest.total))
            && position.candidates(cell).contains(digit)
        {
            let proof = rest.proof(CageReasoning::Plain, [DigitSet::only(digit)]);
            sink.place(proof, Candidate::new(cell, digit))?;
        }
    }
    Continue(())
}

pub fn combinations(position: &Position, sink: &mut Sink) -> Flow {
    for rest in rests(position, |count| count > 1) {
        let unused = position.layout().digits() - digits_in(position, rest.cage.cells);
        let allowed: DigitSet = rest.combinations(unused).collect();
        if !allowed.is_empty() && !rest.at_hand().is_subset(allowed) {
            let proof = rest.proof(CageReasoning::Plain, rest.combinations(unused));
            sink.remove(position, proof, rest.cells, unused - allowed)?;
        }
    }
    Continue(())
}

pub fn fit(position: &Position, sink: &mut Sink) -> Flow {
    for rest in rests(position, |count| count > 1) {
        let usable = rest.usable(DigitSet::EMPTY);
        if usable != rest.options && !usable[0].is_empty() {
            let proof = rest.proof(CageReasoning::Fit, rest.fitting(DigitSet::EMPTY));
            sink.keep_only(position, proof, rest.cells, &usable)?;
        }
    }
    Continue(())
}

pub fn required_digit(position: &Position, sink: &mut Sink) -> Flow {
    for rest in rests(position, |count| count > 1) {
        let required = rest.fitting(DigitSet::EMPTY).reduce(|common, digits| common & digits);
        for digit in required.unwrap_or_default() {
            let targets = position.layout().shared_peers(position.places(digit) & rest.cells);
            if targets.intersects(position.places(digit)) {
                let proof = rest.proof(CageReasoning::Holds(digit), rest.fitting(DigitSet::EMPTY));
                sink.remove(position, proof, targets, DigitSet::only(digit))?;
            }
        }
    }
    Continue(())
}

pub fn claim(position: &Position, sink: &mut Sink) -> Flow {
    let layout = position.layout();
    for rest in rests(position, |count| count > 1) {
        for house in layout.houses().iter().filter(|&house| (layout.cells_of(house) & rest.cells).len() > 1) {
            for digit in rest.at_hand() {
                let (places, claimed) = (position.places_in(house, digit), DigitSet::only(digit));
                if !places.is_subset(rest.cells) || places.len() < 2 {
                    continue;
                }
                let narrowed = rest.confining(digit, places);
                let usable = narrowed.usable(claimed);
                if usable != rest.options && !usable[0].is_empty() && usable != rest.usable(DigitSet::EMPTY) {
                    let proof = rest.proof(CageReasoning::Claims(house, digit), narrowed.fitting(claimed));
                    sink.keep_only(position, proof, rest.cells, &usable)?;
                }
            }
        }
    }
    Continue(())
}

/// For each cell of `cage`, those of its `digits` that some way of making the sum uses. A filled cell must offer
/// its own digit.
pub fn usable(cage: Cage, digits: impl Fn(Cell) -> DigitSet) -> impl Iterator<Item = (Cell, DigitSet)> {
    cage.cells.iter().zip(Rest::new(cage, cage.cells, cage.sum, digits).usable(DigitSet::EMPTY))
}

/// What is left to fill of a cage.
#[derive(Clone, Copy)]
struct Rest {
    cage: Cage,
    cells: CellSet,
    total: u8,
    options: Options,
}

/// Those whose number of empty cells is `wanted`.
fn rests(position: &Position, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Rest> {
    position.layout().cages().iter().filter_map(move |&cage| {
        let cells = Some(cage.cells & position.empty_cells()).filter(|cells| wanted(cells.len()))?;
        let total = u8::try_from(i32::from(cage.sum) - sum_in(position, cage.cells)).ok()?;
        Some(Rest::new(cage, cells, total, |cell| position.candidates(cell)))
    })
}

impl Rest {
    fn new(cage: Cage, cells: CellSet, total: u8, digits: impl Fn(Cell) -> DigitSet) -> Self {
        let mut options = Options::default();
        options.iter_mut().zip(cells).for_each(|(option, cell)| *option = digits(cell));
        Self { cage, cells, total, options }
    }

    fn proof(&self, reasoning: CageReasoning, combinations: impl IntoIterator<Item = DigitSet>) -> Proof {
        let Self { cage, cells, total, .. } = *self;
        Proof::Caged(Caged { cage, cells, total, reasoning, combinations: Vec::from_iter(combinations) })
    }

    fn at_hand(&self) -> DigitSet {
        self.options.into_iter().collect()
    }

    fn confining(mut self, digit: Digit, places: CellSet) -> Self {
        let elsewhere = self.options.iter_mut().zip(self.cells).filter(|(_, cell)| !places.contains(*cell));
        elsewhere.for_each(|(digits, _)| digits.remove(digit));
        self
    }

    fn combinations(&self, from: DigitSet) -> impl Iterator<Item = DigitSet> {
        let all = COMBINATIONS[self.cells.len()][usize::from(self.total)].iter().copied();
        all.filter(move |digits| digits.is_subset(from))
    }

    /// The combinations that include `needed`, and whose digits can each be given a cell.
    fn fitting(&self, needed: DigitSet) -> impl Iterator<Item = DigitSet> {
        self.combinations(self.at_hand())
            .filter(move |&digits| needed.is_subset(digits) && self.takes(digits, None))
    }

    /// Whether `digits` can go one to a cell, in all the cells but the one whose index is `skipped`.
    fn takes(&self, digits: DigitSet, skipped: Option<usize>) -> bool {
        let others = (0..self.cells.len()).filter(|&index| Some(index) != skipped);
        matching::exists(others.map(|index| self.options[index] & digits))
    }

    /// What each cell holds in some way of fitting a combination that includes `needed`.
    fn usable(&self, needed: DigitSet) -> Options {
        let mut usable = Options::default();
        for digits in self.fitting(needed) {
            for (index, usable) in usable.iter_mut().enumerate().take(self.cells.len()) {
                let untried = ((self.options[index] & digits) - *usable).iter();
                *usable |= untried.filter(|&digit| self.takes(digits.without(digit), Some(index))).collect();
            }
        }
        usable
    }
}
