//! What each cell shows, as plain values that the page compares and draws.

use nonet_engine::marks::{Mark, Role};
use nonet_engine::words::Message;
use nonet_engine::{Candidate, Cell, CellSet, Digit, DigitSet, Layout, Rules};

use crate::{Key, Play, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellLook {
    pub content: Content,
    pub corners: DigitSet,
    /// Numbered as its key is.
    pub colour: Option<Digit>,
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
    pub bounds: Bounds,
}

/// What binds a cell, beyond the row, column and box that its position tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    /// Its number from 1, if the regions are not boxes.
    region: Option<u8>,
    /// Its sum, and how many cells it has.
    cage: Option<(u8, u8)>,
    is_on_diagonal: bool,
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
    Marked(Role),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Selected,
    /// One of several selected cells.
    Chosen,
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

impl CellLook {
    /// Each cell's look before anything is written in it.
    pub(crate) fn blanks(layout: &Layout) -> Vec<Self> {
        let is_jigsaw = !layout.is_classic() && layout.rules().regions != Rules::usual(layout.size()).regions;
        let blank = |cell| {
            let cage = layout.cages().iter().find(|cage| cage.cells.contains(cell));
            let bounds = Bounds {
                region: is_jigsaw.then(|| layout.ordinal(layout.region_of(cell)) as u8 + 1),
                cage: cage.map(|cage| (cage.sum, cage.cells.len() as u8)),
                is_on_diagonal: layout.rules().extra_houses.iter().any(|house| house.contains(cell)),
            };
            Self { bounds, ..Self::default() }
        };
        layout.cells().iter().map(blank).collect()
    }

    /// What a screen reader says of the cell.
    pub fn label(&self, (row, column): (usize, usize)) -> Message {
        let with_digit = |id, digit: Digit| Message::new(id).with("digit", digit);
        let with_digits = |id, digits: DigitSet| Message::new(id).with("digits", digits);
        let noted = |is_meant: &dyn Fn(NoteLook) -> bool| match self.content {
            Content::Notes(notes) => DigitSet::lowest(Digit::COUNT)
                .iter()
                .filter(|digit| notes[digit.index()].is_some_and(is_meant))
                .collect(),
            _ => DigitSet::EMPTY,
        };
        let content = match self.content {
            Content::Digit(digit) if self.is_given => with_digit("cell-given", digit),
            Content::Digit(digit) if self.is_wrong => with_digit("cell-wrong", digit),
            Content::Digit(digit) => with_digit("cell-digit", digit),
            Content::Notes(_) => with_digits("cell-notes", noted(&|_| true)),
            Content::Answer(digit) => with_digit("cell-answer", digit),
            Content::Cross => Message::new("cell-cross"),
            Content::Hidden => Message::new("cell-hidden"),
        };
        let mut label = content.with("row", row + 1).with("column", column + 1);
        let removed = noted(&|note| note == NoteLook::Marked(Role::Remove));
        let marked = noted(&|note| matches!(note, NoteLook::Marked(_))) - removed;
        let number = usize::from;
        let states = [
            self.bounds.region.map(|region| Message::new("cell-region").with("number", number(region))),
            self.bounds.is_on_diagonal.then(|| Message::new("cell-diagonal")),
            self.bounds.cage.map(|(sum, cells)| {
                Message::new("cell-cage").with("sum", number(sum)).with("count", number(cells))
            }),
            self.clashes.then(|| Message::new("cell-clashes")),
            (!self.corners.is_empty()).then(|| with_digits("cell-corners", self.corners)),
            self.colour.map(colour_name),
            self.tint.or(self.ring).map(|_| Message::new("cell-hinted")),
            (!marked.is_empty()).then(|| with_digits("cell-marked", marked)),
            (!removed.is_empty()).then(|| with_digits("cell-removed", removed)),
        ];
        for state in states.into_iter().flatten() {
            label = Message::new("cell-state").with("cell", label).with("state", state);
        }
        label
    }
}

pub fn colour_name(colour: Digit) -> Message {
    Message::new("colour-name").with("number", colour)
}

impl Play {
    /// The notes that a cell shows while it is empty.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let board = self.game.board();
        if self.settings.has_automatic_notes() {
            board.candidates(self.game.layout(), cell)
        } else {
            board[cell].notes
        }
    }

    /// The notes that show the selected cell's digit, or the held key's.
    pub fn matching_notes(&self) -> Vec<Candidate> {
        let (_, Some(digit)) = self.guide() else { return Vec::new() };
        let empty = self.game.layout().cells() - self.game.grid().filled();
        empty
            .iter()
            .filter(|&cell| self.notes(cell).contains(digit))
            .map(|cell| Candidate::new(cell, digit))
            .collect()
    }

    /// The cell whose peers are highlighted, and the digit that is.
    fn guide(&self) -> (Option<Cell>, Option<Digit>) {
        match (self.held, self.selection.cells.single()) {
            // A hint's colours must be the only ones on the board, and a finished board needs none.
            _ if !self.is_open() || self.hint.frame().is_some() => (None, None),
            (Some(Key::Digit(digit)), _) => (None, Some(digit)),
            (None, Some(cell)) => (Some(cell), self.game.board()[cell].digit),
            _ => (None, None),
        }
    }

    /// Every cell's look, in reading order.
    pub fn looks(&self) -> Vec<CellLook> {
        let (game, layout) = (self.game(), self.game().layout());
        let mut looks = CellLook::blanks(layout);
        if self.is_paused() {
            return looks;
        }
        looks[self.selection.cursor.map_or(0, Cell::index)].is_tab_stop = true;
        let (grid, faults, frame) = (game.grid(), self.faults(), self.hint.frame());
        let selected = if self.is_open() { self.selection.cells } else { CellSet::EMPTY };
        let (guide, guide_digit) = self.guide();
        for cell in layout.cells() {
            let (look, square) = (&mut looks[cell.index()], game.board()[cell]);
            look.content = grid[cell].map_or_else(|| notes(self.notes(cell)), Content::Digit);
            if frame.is_none() {
                look.colour = square.colour.first();
                look.corners = if grid[cell].is_none() { square.corners } else { DigitSet::EMPTY };
            }
            look.is_given = game.givens()[cell].is_some();
            look.is_wrong = faults.wrong.contains(cell);
            look.clashes = faults.clashing.contains(cell);
            look.highlight = match guide {
                _ if selected.contains(cell) && self.selection.is_several() => Some(Highlight::Chosen),
                _ if selected.contains(cell) => Some(Highlight::Selected),
                _ if guide_digit.is_some() && grid[cell] == guide_digit => Some(Highlight::SameDigit),
                Some(guide) if layout.peers(guide).contains(cell) => Some(Highlight::Peer),
                _ => None,
            };
        }
        if let Some(origin) = self.just_filled {
            looks[origin.index()].flourish = Some(Flourish::Placed);
            let settled = grid.filled() - faults.wrong - faults.clashing - self.passing();
            let finished = match game.status() {
                Status::Won => layout.cells(),
                _ => finished_houses(layout, origin, settled),
            };
            for cell in finished {
                let (distance, is_odd) = (distance(layout, origin, cell), grid.filled().len() % 2 == 1);
                looks[cell.index()].flourish = Some(Flourish::Wave { distance, is_odd });
            }
        }
        if let Some(frame) = frame {
            draw(&frame.marks, &mut looks);
        }
        looks
    }
}

fn notes(digits: DigitSet) -> Content {
    let mut notes = [None; Digit::COUNT];
    digits.iter().for_each(|digit| notes[digit.index()] = Some(NoteLook::Plain));
    Content::Notes(notes)
}

fn finished_houses(layout: &Layout, through: Cell, settled: CellSet) -> CellSet {
    let houses = layout.houses_of(through).iter().map(|house| layout.cells_of(house));
    houses.filter(|cells| cells.is_subset(settled)).collect()
}

fn distance(layout: &Layout, from: Cell, to: Cell) -> u8 {
    let (from, to) = (layout.coordinates(from), layout.coordinates(to));
    (from.0.abs_diff(to.0) + from.1.abs_diff(to.1)) as u8
}

/// Adds the marks that sit inside cells. The page draws lines between cells itself.
pub(crate) fn draw(marks: &[Mark], looks: &mut [CellLook]) {
    for &mark in marks {
        match mark {
            Mark::Tint { cells, role } => cells.iter().for_each(|cell| looks[cell.index()].tint = Some(role)),
            Mark::Ring { cell, role } => looks[cell.index()].ring = Some(role),
            Mark::Answer(answer) => looks[answer.cell.index()].content = Content::Answer(answer.digit),
            Mark::Cross(cell) => looks[cell.index()].content = Content::Cross,
            Mark::Notes { cell, digits } => {
                if let content @ Content::Notes(_) = &mut looks[cell.index()].content {
                    *content = notes(digits);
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
