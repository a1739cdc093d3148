//! What each cell shows, as plain values that the page compares and draws.

use nonet_engine::marks::{Mark, Role};
use nonet_engine::{Cell, CellSet, Digit, DigitSet, Layout};

use crate::{Play, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellLook {
    pub content: Content,
    pub is_given: bool,
    pub is_wrong: bool,
    /// The one cell that Tab reaches.
    pub is_tab_stop: bool,
    /// Whether the digit breaks a rule together with another.
    pub clashes: bool,
    pub highlight: Option<Highlight>,
    /// A hint's tint behind the cell.
    pub tint: Option<Role>,
    /// A hint's ring around the digit.
    pub ring: Option<Role>,
    pub flourish: Option<Flourish>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Hidden,
    Digit(Digit),
    /// By digit. An empty cell is one with no notes.
    Notes([Option<NoteLook>; Digit::COUNT]),
    /// A hint's digit, not yet placed.
    Answer(Digit),
    /// A hint's cross.
    Cross,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteLook {
    Plain,
    /// The same digit as the selected cell.
    Matching,
    Marked(Role),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Selected,
    SameDigit,
    Peer,
}

/// A brief motion after a digit is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flourish {
    Placed,
    /// A wave through a finished house or board, which reaches this cell after `distance` steps.
    Wave {
        distance: u8,
        /// Differs between one placement and the next, so that a second wave restarts the motion.
        is_odd: bool,
    },
}

impl Play {
    /// Every cell's look, in reading order.
    pub fn looks(&self) -> Vec<CellLook> {
        let (game, layout) = (self.game(), self.game().layout());
        let mut looks = vec![CellLook::default(); layout.cells().len()];
        if self.is_paused() {
            return looks;
        }
        looks[self.selected().map_or(0, Cell::index)].is_tab_stop = true;
        let (grid, right) = (game.grid(), game.right_cells());
        let conflicts = layout.conflicts(&grid);
        let frame = self.hint().frame();
        // A hint's colours must be the only ones on the board, and a finished board needs none.
        let selected = self.selected().filter(|_| !game.status().is_over());
        let guide = selected.filter(|_| frame.is_none());
        let guide_digit = guide.and_then(|cell| grid[cell]);
        for cell in layout.cells() {
            let look = &mut looks[cell.index()];
            look.content =
                grid[cell].map_or_else(|| notes(game.board()[cell].notes, guide_digit), Content::Digit);
            look.is_given = game.givens()[cell].is_some();
            look.is_wrong = grid[cell].is_some() && !right.contains(cell);
            look.clashes = conflicts.contains(cell);
            look.highlight = match guide {
                _ if selected == Some(cell) => Some(Highlight::Selected),
                _ if guide_digit.is_some() && grid[cell] == guide_digit => Some(Highlight::SameDigit),
                Some(guide) if layout.peers(guide).contains(cell) => Some(Highlight::Peer),
                _ => None,
            };
        }
        if let Some(origin) = self.just_filled() {
            looks[origin.index()].flourish = Some(Flourish::Placed);
            let finished = match game.status() {
                Status::Won => layout.cells(),
                _ => finished_houses(layout, origin, right),
            };
            for cell in finished {
                let (distance, is_odd) = (distance(layout, origin, cell), right.len() % 2 == 1);
                looks[cell.index()].flourish = Some(Flourish::Wave { distance, is_odd });
            }
        }
        if let Some(frame) = frame {
            draw(&frame.marks, &mut looks);
        }
        looks
    }
}

fn notes(digits: DigitSet, matching: Option<Digit>) -> Content {
    let mut notes = [None; Digit::COUNT];
    for digit in digits {
        notes[digit.index()] =
            Some(if matching == Some(digit) { NoteLook::Matching } else { NoteLook::Plain });
    }
    Content::Notes(notes)
}

fn finished_houses(layout: &Layout, through: Cell, right: CellSet) -> CellSet {
    let houses = layout.houses_of(through).iter().map(|house| layout.cells_of(house));
    houses.filter(|cells| cells.is_subset(right)).collect()
}

fn distance(layout: &Layout, from: Cell, to: Cell) -> u8 {
    let (from, to) = (layout.coordinates(from), layout.coordinates(to));
    (from.0.abs_diff(to.0) + from.1.abs_diff(to.1)) as u8
}

/// Adds the marks that sit inside cells. The page draws lines between cells itself.
fn draw(marks: &[Mark], looks: &mut [CellLook]) {
    for &mark in marks {
        match mark {
            Mark::Tint { cells, role } => cells.iter().for_each(|cell| looks[cell.index()].tint = Some(role)),
            Mark::Ring { cell, role } => looks[cell.index()].ring = Some(role),
            Mark::Answer(answer) => looks[answer.cell.index()].content = Content::Answer(answer.digit),
            Mark::Cross(cell) => looks[cell.index()].content = Content::Cross,
            Mark::Notes { cell, digits } => {
                if let content @ Content::Notes(_) = &mut looks[cell.index()].content {
                    *content = notes(digits, None);
                }
            }
            Mark::Candidate { .. } | Mark::Outline { .. } | Mark::Ray { .. } | Mark::Link { .. } => {}
        }
    }
    // Discs go on last, over whichever notes the cell ended up with.
    for &mark in marks {
        if let Mark::Candidate { candidate, role } = mark
            && let Content::Notes(notes) = &mut looks[candidate.cell.index()].content
        {
            notes[candidate.digit.index()] = Some(NoteLook::Marked(role));
        }
    }
}
