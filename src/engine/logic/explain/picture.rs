//! Builds the marks of a frame.

use crate::marks::{Mark, Node, Role};
use crate::words::Message;
use crate::{Candidate, CellSet, Digit, DigitSet, Effects, Frame, House, HouseSet, Position};

#[derive(Clone)]
pub struct Picture<'a> {
    position: &'a Position<'a>,
    marks: Vec<Mark>,
    /// The cells whose candidates the reader must see.
    noted: CellSet,
}

impl<'a> Picture<'a> {
    pub fn new(position: &'a Position<'a>) -> Self {
        Self { position, marks: Vec::new(), noted: CellSet::EMPTY }
    }

    pub fn with(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub fn tint(self, cells: CellSet, role: Role) -> Self {
        self.with([Mark::Tint { cells, role }])
    }

    pub fn tint_house(self, house: House, role: Role) -> Self {
        self.tint_houses(HouseSet::only(house), role)
    }

    pub fn tint_houses(self, houses: HouseSet, role: Role) -> Self {
        let layout = self.position.layout();
        self.tint(layout.cells_in(houses), role)
    }

    pub fn outline(self, cells: CellSet, role: Role) -> Self {
        self.with([Mark::Outline { cells, role }])
    }

    pub fn outline_houses(self, houses: HouseSet, role: Role) -> Self {
        let layout = self.position.layout();
        houses.iter().fold(self, |picture, house| picture.outline(layout.cells_of(house), role))
    }

    pub fn rings(self, cells: CellSet, role: Role) -> Self {
        self.with(cells.iter().map(|cell| Mark::Ring { cell, role }))
    }

    /// Shows the candidates of whichever of `cells` are empty.
    pub fn notes(mut self, cells: CellSet) -> Self {
        self.noted |= cells & self.position.empty_cells();
        self
    }

    /// Shows the candidates throughout `houses`, so that the reader can see where a digit cannot go.
    pub fn notes_in(self, houses: HouseSet) -> Self {
        let layout = self.position.layout();
        self.notes(layout.cells_in(houses))
    }

    /// A disc on each of `digits` that is a candidate in `cells`.
    pub fn discs(self, cells: CellSet, digits: DigitSet, role: Role) -> Self {
        let position = self.position;
        let in_cell =
            |cell| (position.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit));
        cells.iter().flat_map(in_cell).fold(self, |picture, candidate| picture.disc(candidate, role))
    }

    pub fn disc(self, candidate: Candidate, role: Role) -> Self {
        self.notes(CellSet::only(candidate.cell)).with([Mark::Candidate { candidate, role }])
    }

    /// A link on one digit, with no direction.
    pub fn link(self, digit: Digit, from: CellSet, to: CellSet, strong: bool) -> Self {
        let [from, to] = [from, to].map(|cells| Node { cells, digit });
        self.with([Mark::Link { from, to, strong, arrow: false }])
    }

    pub fn effects(self, effects: &Effects) -> Self {
        let picture =
            effects.remove.iter().fold(self, |picture, &candidate| picture.disc(candidate, Role::Remove));
        picture.with(effects.place.iter().copied().map(Mark::Answer))
    }

    pub fn saying(self, sentences: impl IntoIterator<Item = Message>) -> Frame {
        let notes =
            self.noted.iter().map(|cell| Mark::Notes { cell, digits: self.position.candidates(cell) });
        Frame { sentences: sentences.into_iter().collect(), marks: notes.chain(self.marks).collect() }
    }
}
