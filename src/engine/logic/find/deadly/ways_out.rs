//! What follows from a deadly pattern, given that one of its extra candidates holds.

use std::ops::ControlFlow::Continue;

use super::{Flow, Sink};
use crate::logic::Proof;
use crate::logic::Technique::*;
use crate::logic::proof::{Deadly, DeadlyPattern, WayOut};
use crate::{Candidate, CellSet, Digit, DigitSet, Effects, House, HouseKind, HouseSet, Position};

/// Offers the steps of the technique that is sought.
pub fn offer(position: &Position, pattern: &DeadlyPattern, sink: &mut Sink) -> Flow {
    let (roof, extras) = (pattern.roof(position), pattern.extra_digits(position));
    let is_side = roof.len() == 2 && !position.layout().shared_houses(roof).is_empty();
    let is_one_candidate = roof.len() == 1 && extras.len() == 1;
    let technique = sink.technique();
    let mut ways = Ways { position, pattern, cells: pattern.cells(position), roof, extras, sink };
    match technique {
        UniqueRectangle1 => ways.one_cell(),
        AvoidableRectangle1 if roof == ways.cells & position.empty_cells() => ways.one_cell(),
        UniqueRectangle2 if is_side => ways.one_digit(),
        UniqueRectangle3 => ways.subsets(),
        UniqueRectangle4 => ways.locked(),
        UniqueRectangle5 if !is_side => ways.one_digit(),
        UniqueRectangle6 if !is_side => ways.diagonal(),
        HiddenRectangle => ways.corners(),
        AvoidableRectangle2 if roof.len() == 2 && roof == ways.cells & position.empty_cells() => {
            ways.one_digit()
        }
        BugPlusOne if is_one_candidate => ways.last_candidate(),
        Bug | UniqueLoop if technique == UniqueLoop || !is_one_candidate => {
            ways.one_cell()?;
            ways.one_digit()?;
            ways.locked()?;
            ways.subsets()
        }
        _ => Continue(()),
    }
}

struct Ways<'a, 'b> {
    position: &'a Position<'a>,
    pattern: &'a DeadlyPattern,
    cells: CellSet,
    roof: CellSet,
    extras: DigitSet,
    sink: &'a mut Sink<'b>,
}

impl Ways<'_, '_> {
    fn one_cell(&mut self) -> Flow {
        if self.roof.len() != 1 {
            return Continue(());
        }
        self.remove(WayOut::OneCell, self.roof, self.position.layout().digits() - self.extras)
    }

    fn last_candidate(&mut self) -> Flow {
        let (Some(cell), Some(digit)) = (self.roof.single(), self.extras.single()) else {
            return Continue(());
        };
        self.sink.place(self.proof(WayOut::OneCell), Candidate::new(cell, digit))
    }

    fn one_digit(&mut self) -> Flow {
        let Some(digit) = self.extras.single().filter(|_| self.roof.len() > 1) else { return Continue(()) };
        self.remove(WayOut::OneDigit(digit), self.position.layout().shared_peers(self.roof), self.extras)
    }

    fn subsets(&mut self) -> Flow {
        let (position, layout, extras) = (self.position, self.position.layout(), self.extras);
        for house in self.roof_houses() {
            let others = (layout.cells_of(house) & position.empty_cells()) - self.roof;
            let open = self.digits_in(others | self.roof);
            for digits in (open - extras).subsets().map(|more| more | extras) {
                let cells: CellSet =
                    others.iter().filter(|&cell| position.candidates(cell).is_subset(digits)).collect();
                if cells.is_empty() || cells.len() + 1 != digits.len() {
                    continue;
                }
                let houses = layout.shared_houses(self.roof | cells);
                if houses.first() != Some(house) {
                    continue;
                }
                // The rest of the house is a hidden subset with the same effects, and may be the smaller.
                let (rest, rest_digits) = (others - cells, open - digits);
                let is_hidden = matches!(self.pattern, DeadlyPattern::Loop { .. })
                    && houses.len() == 1
                    && rest.len() + 1 == rest_digits.len()
                    && rest.len() < cells.len();
                let way_out = if is_hidden {
                    WayOut::Hidden { house, cells: rest, digits: rest_digits }
                } else {
                    WayOut::Naked { house, cells, digits }
                };
                let around: CellSet = houses.iter().map(|house| layout.cells_of(house)).collect();
                self.remove(way_out, around - self.roof - cells, digits)?;
            }
        }
        Continue(())
    }

    fn locked(&mut self) -> Flow {
        if self.roof.len() != 2 {
            return Continue(());
        }
        let position = self.position;
        for digit in self.digits_in(self.roof) - self.extras {
            let is_locked = |&house: &House| position.places_in(house, digit).is_subset(self.roof);
            let Some(house) = self.roof_houses().iter().find(is_locked) else { continue };
            let in_cell = |cell| {
                let doomed =
                    position.candidates(cell).without(digit) - self.pattern.extras_in(position, cell);
                doomed.iter().map(move |digit| Candidate::new(cell, digit))
            };
            let remove: Vec<_> = self.roof.iter().flat_map(in_cell).collect();
            if !remove.is_empty() {
                let effects = Effects { place: Vec::new(), remove };
                self.sink.offer(self.proof(WayOut::Locked { house, digit }), effects)?;
            }
        }
        Continue(())
    }

    fn diagonal(&mut self) -> Flow {
        if self.roof.len() != 2 {
            return Continue(());
        }
        let layout = self.position.layout();
        let houses: HouseSet = self.roof.iter().map(|cell| layout.houses_of(cell)).collect();
        for digit in self.digits_in(self.roof) - self.extras {
            let parallels =
                [HouseKind::Row, HouseKind::Column].map(|kind| houses & layout.houses_of_kind(kind));
            if let Some(lines) = parallels.into_iter().find(|&lines| self.confines(lines, digit)) {
                self.remove(WayOut::Diagonal { lines, digit }, self.roof, DigitSet::only(digit))?;
            }
        }
        Continue(())
    }

    fn corners(&mut self) -> Flow {
        let layout = self.position.layout();
        for corner in self.cells {
            let lines = layout.houses_of(corner).without(layout.region_of(corner));
            let beside: CellSet = lines.iter().map(|line| layout.cells_of(line)).collect();
            let opposite = self.cells - beside;
            if opposite.intersects(self.roof) {
                continue;
            }
            let pair = self.digits_in(opposite);
            for digit in pair {
                if self.confines(lines, digit) {
                    let way_out = WayOut::Corner { corner, lines, digit };
                    self.remove(way_out, CellSet::only(corner), pair.without(digit))?;
                }
            }
        }
        Continue(())
    }

    /// Whether each of `lines` must have `digit` within the pattern.
    fn confines(&self, lines: HouseSet, digit: Digit) -> bool {
        let mut places = lines.iter().map(|line| self.position.places_in(line, digit));
        places.all(|places| !places.is_empty() && places.is_subset(self.cells))
    }

    /// The houses that hold the whole of a roof of several cells.
    fn roof_houses(&self) -> HouseSet {
        if self.roof.len() > 1 { self.position.layout().shared_houses(self.roof) } else { HouseSet::EMPTY }
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.position.candidates(cell)).collect()
    }

    fn proof(&self, way_out: WayOut) -> Proof {
        Proof::Deadly(Deadly { pattern: self.pattern.clone(), way_out })
    }

    fn remove(&mut self, way_out: WayOut, cells: CellSet, digits: DigitSet) -> Flow {
        self.sink.remove(self.position, self.proof(way_out), cells, digits)
    }
}
