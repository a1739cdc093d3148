//! The solver for any layout: singles and cage sums, and a guess when those run out.
//!
//! A solution meets every *need* once: each cell needs a digit, and each house needs every digit. The search
//! guesses at the need with the fewest options for its weight, and a need gains weight whenever it cannot be
//! met (after dom/wdeg, by Boussemart, Hemery, Lecoutre and Sais). A contradiction hidden in one corner of a
//! sparse grid thus draws the search to itself, instead of being found again under every filling of the rest.

use std::ops::ControlFlow;

use super::matching;
use super::sums::Sums;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Layout, Position, Rng};

/// Takes each solution, and says whether to look for more.
type Sink<'s> = dyn FnMut(&Grid) -> ControlFlow<()> + 's;

/// [`Sums::narrow`], behind a pointer so that a search without cages need not link it.
type Narrow = dyn Fn(&mut Position) -> Result<bool, CellSet>;

#[derive(Clone, Copy)]
enum Need {
    Cell(Cell),
    Digit(House, Digit),
}

impl Need {
    const COUNT: usize = Cell::COUNT + House::COUNT * Digit::COUNT;

    fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Digit(house, digit) => Cell::COUNT + house.index() * Digit::COUNT + digit.index(),
        }
    }
}

/// One state of the search.
#[derive(Clone)]
struct Node<'a> {
    position: Position<'a>,
    /// For each digit, the houses that still need it.
    lacking: [HouseSet; Digit::COUNT],
}

impl<'a> Node<'a> {
    /// `None` if the digits clash, or belong to a grid of another size.
    fn new(layout: &'a Layout, grid: &Grid) -> Option<Self> {
        let position = Position::new(layout, &Grid::empty(layout.size()));
        let mut node = Self { position, lacking: [layout.houses(); Digit::COUNT] };
        for given in grid.entries() {
            node.position.has(given).then(|| node.place(given))?;
        }
        (grid.size() == layout.size()).then_some(node)
    }

    fn place(&mut self, candidate: Candidate) {
        self.position.place(candidate);
        self.lacking[candidate.digit.index()] -= self.position.layout().houses_of(candidate.cell);
    }

    /// The ways to meet a need: each of these digits in each of these cells.
    #[inline]
    fn options(&self, need: Need) -> (CellSet, DigitSet) {
        match need {
            Need::Cell(cell) => (CellSet::only(cell), self.position.candidates(cell)),
            Need::Digit(house, digit) => (self.position.places_in(house, digit), DigitSet::only(digit)),
        }
    }

    fn option(&self, need: Need, index: usize) -> Option<Candidate> {
        let (cells, digits) = self.options(need);
        let mut options = cells.iter().flat_map(|cell| digits.iter().map(move |digit| (cell, digit)));
        options.nth(index).map(|(cell, digit)| Candidate::new(cell, digit))
    }
}

/// The need that is best to guess at, among those seen so far.
#[derive(Clone, Copy)]
struct Choice {
    need: Need,
    options: usize,
    weight: u64,
}

/// A need could not be met.
struct DeadEnd;

pub(super) struct Search<'a> {
    layout: &'a Layout,
    narrow: Option<Box<Narrow>>,
    weights: [u64; Need::COUNT],
    rng: Option<&'a mut Rng>,
    pub guesses: u64,
    most_guesses: u64,
}

impl<'a> Search<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let mut search = Self::without_sums(layout);
        if !layout.cages().is_empty() {
            let sums = Sums::new(layout);
            search.narrow = Some(Box::new(move |position| sums.narrow(position)));
        }
        search
    }

    pub fn without_sums(layout: &'a Layout) -> Self {
        Self {
            layout,
            narrow: None,
            weights: [1; Need::COUNT],
            rng: None,
            guesses: 0,
            most_guesses: u64::MAX,
        }
    }

    pub fn giving_up_after(self, most_guesses: u64) -> Self {
        Self { most_guesses, ..self }
    }

    /// Guesses at random, rather than the lowest option first.
    pub fn guessing_with(self, rng: &'a mut Rng) -> Self {
        Self { rng: Some(rng), ..self }
    }

    pub fn each_solution(&mut self, grid: &Grid, sink: &mut Sink) {
        if let Some(node) = Node::new(self.layout, grid) {
            let _ = self.explore(node, sink);
        }
    }

    pub fn any_solution(&mut self, grid: &Grid) -> Option<Grid> {
        let mut found = None;
        self.each_solution(grid, &mut |solution| {
            found = Some(*solution);
            ControlFlow::Break(())
        });
        found
    }

    fn explore(&mut self, mut node: Node<'a>, sink: &mut Sink) -> ControlFlow<()> {
        while let Ok(choice) = self.settle(&mut node) {
            let Some(Choice { need, options, .. }) = choice else { return sink(node.position.grid()) };
            let index = self.rng.as_mut().map_or(0, |rng| rng.below(options));
            let Some(guess) = node.option(need, index) else { break };
            if self.guesses == self.most_guesses {
                return ControlFlow::Break(());
            }
            self.guesses += 1;
            let mut child = node.clone();
            child.place(guess);
            self.explore(child, sink)?;
            // The next guess is chosen afresh, by the weights that this one has left.
            node.position.remove(guess);
        }
        ControlFlow::Continue(())
    }

    /// Fills in all that is forced, and chooses where to guess. There is no choice in a full grid.
    fn settle(&mut self, node: &mut Node) -> Result<Option<Choice>, DeadEnd> {
        loop {
            let open = node.position.empty_cells();
            let mut choice = None;
            for cell in open {
                self.review(node, Need::Cell(cell), &mut choice)?;
            }
            if node.position.empty_cells() != open {
                continue;
            }
            for digit in self.layout.digits() {
                for house in node.lacking[digit.index()] {
                    if node.lacking[digit.index()].contains(house) {
                        self.review(node, Need::Digit(house, digit), &mut choice)?;
                    }
                }
            }
            if node.position.empty_cells() == open && !self.narrow_cages(&mut node.position)? {
                return self.check_houses(&node.position).map(|()| choice);
            }
        }
    }

    /// Meets a need that has one option, and weighs one that has more against the choice so far.
    #[inline]
    fn review(&mut self, node: &mut Node, need: Need, choice: &mut Option<Choice>) -> Result<(), DeadEnd> {
        let (cells, digits) = node.options(need);
        let options = cells.len() * digits.len();
        let weight = &mut self.weights[need.index()];
        if options > 1 {
            if choice.is_none_or(|best| options as u64 * best.weight < best.options as u64 * *weight) {
                *choice = Some(Choice { need, options, weight: *weight });
            }
        } else if let (Some(cell), Some(digit)) = (cells.first(), digits.first()) {
            node.place(Candidate::new(cell, digit));
        } else {
            *weight += 1;
            return Err(DeadEnd);
        }
        Ok(())
    }

    /// Fails if some of a house's cells have too few digits between them. Weights alone can take thousands of
    /// guesses to find that, when a near miss elsewhere draws them off.
    fn check_houses(&mut self, position: &Position) -> Result<(), DeadEnd> {
        for house in self.layout.houses() {
            let open = self.layout.cells_of(house) & position.empty_cells();
            if !matching::exists(open.iter().map(|cell| position.candidates(cell))) {
                self.layout
                    .digits()
                    .iter()
                    .for_each(|digit| self.weights[Need::Digit(house, digit).index()] += 1);
                return Err(DeadEnd);
            }
        }
        Ok(())
    }

    /// Says whether the sums of cages removed any candidate.
    fn narrow_cages(&mut self, position: &mut Position) -> Result<bool, DeadEnd> {
        let Some(narrow) = &self.narrow else { return Ok(false) };
        narrow(position).map_err(|cells| {
            cells.iter().for_each(|cell| self.weights[Need::Cell(cell).index()] += 1);
            DeadEnd
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_contradiction_is_found_with_little_work() {
        let layout = Layout::classic();
        let rng = &mut Rng::new(1);
        for _ in 0..200 {
            // Three digits are shut out of all but two cells of a box, with most of the grid left open.
            let mut digits: Vec<Digit> = layout.digits().iter().collect();
            rng.shuffle(&mut digits);
            let [rows, columns] = [(); 2].map(|()| {
                let mut lines: Vec<usize> = (0..9).collect();
                lines.chunks_mut(3).for_each(|band| rng.shuffle(band));
                lines.rotate_left(3 * rng.below(3));
                lines
            });
            let mut grid = Grid::empty(9);
            let mut give = |row: usize, column: usize, digit: Digit| {
                grid[layout.cell_at(rows[row], columns[column])] = Some(digit);
            };
            for (index, &digit) in digits[..3].iter().enumerate() {
                give(0, 3 + index, digit);
                give(3 + index, 0, digit);
            }
            give(1, 1, digits[3]);
            give(2, 2, digits[4]);

            let mut search = Search::new(&layout);
            assert_eq!(search.any_solution(&grid), None);
            let dead_ends: u64 = search.weights.iter().map(|weight| weight - 1).sum();
            assert!((1..100).contains(&dead_ends), "{grid} took {dead_ends} dead ends");
        }
    }
}
