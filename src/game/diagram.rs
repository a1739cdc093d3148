use nonet_engine::marks::Mark;
use nonet_engine::{Cell, CellSet, Layout, Snapshot};

use crate::look::draw;
use crate::{CellLook, Content, Highlight, NoteLook};

/// A board to look at, outside any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub snapshot: Snapshot,
    pub marks: Vec<Mark>,
    pub selected: Option<Cell>,
    pub wrong: CellSet,
}

impl Diagram {
    pub fn new(snapshot: Snapshot, marks: Vec<Mark>) -> Self {
        Self { snapshot, marks, selected: None, wrong: CellSet::EMPTY }
    }

    /// Every cell's look, in reading order. `cursor` is where the keyboard is.
    pub fn looks(&self, layout: &Layout, cursor: Cell) -> Vec<CellLook> {
        let grid = self.snapshot.grid();
        let look = |(cell, blank): (Cell, CellLook)| CellLook {
            content: grid[cell].map_or(Content::Notes(Default::default()), Content::Digit),
            is_given: self.snapshot.givens[cell].is_some(),
            is_wrong: self.wrong.contains(cell),
            is_tab_stop: cell == cursor,
            highlight: (self.selected == Some(cell)).then_some(Highlight::Selected),
            ..blank
        };
        let mut looks: Vec<_> = layout.cells().iter().zip(CellLook::blanks(layout)).map(look).collect();
        for note in &self.snapshot.notes {
            if let Content::Notes(notes) = &mut looks[note.cell.index()].content {
                notes[note.digit.index()] = Some(NoteLook::Plain);
            }
        }
        draw(&self.marks, &mut looks);
        looks
    }
}
