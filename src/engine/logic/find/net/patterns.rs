//! The patterns that a net may use between its singles: pointing, claiming, pairs and X-Wings.

use super::trace::{Reason, Remaining};
use crate::logic::proof::Truth;
use crate::{Candidate, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Position};

/// Whether `candidate` is one of the truth's.
pub fn holds(position: &Position, truth: Truth, candidate: Candidate) -> bool {
    match truth {
        Truth::Cell(cell) => cell == candidate.cell,
        Truth::House(house, digit) => {
            digit == candidate.digit && position.layout().houses_of(candidate.cell).contains(house)
        }
    }
}

/// Hands `remove` what the patterns rule out of `remaining`, which has no single left to take. Patterns of one
/// digit are sought only for the `changed` digits.
pub fn removals(
    position: &Position,
    remaining: &Remaining,
    changed: DigitSet,
    remove: impl FnMut(Candidate, Reason),
) {
    let mut scan = Scan { position, remaining, remove };
    // For each digit, the houses in which it has two places.
    let mut twice = [HouseSet::EMPTY; Digit::COUNT];
    for digit in position.layout().digits() {
        let lost = position.places(digit) - remaining.places[digit.index()];
        let touched: HouseSet = lost.iter().map(|cell| position.layout().houses_of(cell)).collect();
        for house in position.layout().houses() {
            let places = scan.places(house, digit);
            let count = places.len();
            if count == 2 {
                twice[digit.index()].insert(house);
            }
            if count > 1 && touched.contains(house) && changed.contains(digit) {
                scan.confined(house, digit, places);
            }
        }
    }
    scan.hidden_pairs(&twice);
    scan.naked_pairs();
    changed.iter().for_each(|digit| scan.x_wings(digit, twice[digit.index()]));
}

struct Scan<'a, F> {
    position: &'a Position<'a>,
    remaining: &'a Remaining,
    remove: F,
}

impl<F: FnMut(Candidate, Reason)> Scan<'_, F> {
    fn places(&self, house: House, digit: Digit) -> CellSet {
        self.remaining.places[digit.index()] & self.position.layout().cells_of(house)
    }

    fn clear(&mut self, cells: CellSet, digit: Digit, reason: Reason) {
        for cell in cells & self.remaining.places[digit.index()] {
            (self.remove)(Candidate::new(cell, digit), reason);
        }
    }

    fn confined(&mut self, base: House, digit: Digit, places: CellSet) {
        let layout = self.position.layout();
        for cover in layout.shared_houses(places).without(base) {
            let reason =
                Reason::Confined { truth: Truth::House(base, digit), cover: Truth::House(cover, digit) };
            self.clear(layout.cells_of(cover) - places, digit, reason);
        }
    }

    fn hidden_pairs(&mut self, twice: &[HouseSet; Digit::COUNT]) {
        let all = self.position.layout().digits();
        for first in all {
            for second in all - DigitSet::lowest(first.index() + 1) {
                for house in twice[first.index()] & twice[second.index()] {
                    let cells = self.places(house, first);
                    if cells == self.places(house, second) {
                        let truths = [first, second].map(|digit| Truth::House(house, digit));
                        let reason = Reason::Pair { truths, covers: two(cells).map(Truth::Cell) };
                        all.without(first).without(second).iter().for_each(|d| self.clear(cells, d, reason));
                    }
                }
            }
        }
    }

    fn naked_pairs(&mut self) {
        let (layout, digits) = (self.position.layout(), &self.remaining.digits);
        let mut earlier = CellSet::EMPTY;
        for second in self.position.empty_cells().iter().filter(|cell| digits[cell.index()].len() == 2) {
            let pair = digits[second.index()];
            for first in (earlier & layout.peers(second)).iter().filter(|cell| digits[cell.index()] == pair) {
                let cells = CellSet::only(first).with(second);
                for house in layout.shared_houses(cells) {
                    let covers = two(pair).map(|digit| Truth::House(house, digit));
                    let reason = Reason::Pair { truths: [first, second].map(Truth::Cell), covers };
                    pair.iter().for_each(|digit| self.clear(layout.cells_of(house) - cells, digit, reason));
                }
            }
            earlier.insert(second);
        }
    }

    fn x_wings(&mut self, digit: Digit, twice: HouseSet) {
        let layout = self.position.layout();
        for (along, across) in [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)] {
            let bases = twice & layout.houses_of_kind(along);
            for first in bases {
                let crossed: HouseSet =
                    self.places(first, digit).iter().map(|c| layout.houses_of(c)).collect();
                let covers = two(crossed & layout.houses_of_kind(across));
                let covered = layout.cells_of(covers[0]) | layout.cells_of(covers[1]);
                for second in bases - HouseSet::lowest(first.index() + 1) {
                    if self.places(second, digit).is_subset(covered) {
                        let [truths, covers] = [[first, second], covers]
                            .map(|lines| lines.map(|line| Truth::House(line, digit)));
                        let rest = covered - layout.cells_of(first) - layout.cells_of(second);
                        self.clear(rest, digit, Reason::Pair { truths, covers });
                    }
                }
            }
        }
    }
}

fn two<T>(set: impl IntoIterator<Item = T>) -> [T; 2] {
    let mut members = set.into_iter();
    std::array::from_fn(|_| members.next().expect("the set has two members"))
}
