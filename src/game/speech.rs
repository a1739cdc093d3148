//! What a screen reader hears after each action.

use nonet_engine::marks::{Mark, Role};
use nonet_engine::words::{Argument, Message};
use nonet_engine::{Candidate, Cell, CellSet, DigitSet, HouseKind, Rules};

use crate::play::News;
use crate::{HintFlow, Key, MoveKind, Play, Remedy, Stage, Stamp, Status};

/// More marks than this are better explored on the board than heard in one breath.
const MOST_MARKS: usize = 12;

impl Play {
    pub fn speech(&self) -> Vec<Message> {
        let Some(news) = self.news else { return Vec::new() };
        let mut said = match news {
            News::Made(stamp) => self.about_move(None, stamp),
            News::Undid(stamp) => self.about_move(Some("said-undone"), stamp),
            News::Redid(stamp) => self.about_move(Some("said-redone"), stamp),
            News::Unchanged => self.about_cells("said-unchanged".into(), self.selection.cells),
            News::Pen => self.about_pen(),
            News::Selection => vec![Message::new("said-selected").with("count", self.selection.cells.len())],
            News::Picking => vec![if self.picking { "said-picking-on" } else { "said-picking-off" }.into()],
            News::Pause => vec![if self.paused { "paused" } else { "said-resumed" }.into()],
            News::Hint => self.about_hint(),
            News::Remark => Vec::new(),
            News::Bookmark => vec!["said-bookmark".into()],
            News::Read(kind) => self.about_house(kind),
            News::Cage => self.about_cage(),
            News::OtherTab => vec!["said-other-tab".into()],
        };
        if matches!(news, News::Made(_) | News::Undid(_) | News::Redid(_) | News::Remark | News::OtherTab) {
            said.extend(self.remark().map(|remark| remark.message()));
            said.extend((self.game.status() == Status::Won).then(|| "won".into()));
        }
        if news == News::Remark && !self.faults().wrong.is_empty() {
            said.push(Message::new("said-marked").with("places", self.places(self.faults().wrong)));
        }
        said
    }

    fn about_move(&self, verb: Option<&'static str>, stamp: Stamp) -> Vec<Message> {
        let Some(made) = self.game.move_at(stamp) else { return Vec::new() };
        let verb = verb.unwrap_or(match made.kind {
            MoveKind::Digit | MoveKind::Import => "said-entered",
            MoveKind::Note | MoveKind::Corner | MoveKind::Colour | MoveKind::FillNotes => "said-marked-up",
            MoveKind::Erase => "said-erased",
            MoveKind::Hint | MoveKind::RevealCell => "said-hint-applied",
            MoveKind::ShowSolution => "shown-about",
            MoveKind::Restart | MoveKind::Rewind | MoveKind::Return => "said-went-back",
        });
        self.about_cells(verb.into(), made.subjects())
    }

    fn about_cells(&self, verb: Message, cells: CellSet) -> Vec<Message> {
        let subject = match cells.single() {
            Some(cell) => self.looks()[cell.index()].label(self.game.layout().coordinates(cell)),
            None => Message::new("said-cells").with("count", cells.len()),
        };
        vec![verb, Message::new("said-sentence").with("words", subject)]
    }

    fn about_pen(&self) -> Vec<Message> {
        let held = self.held.map(|key| match key {
            Key::Digit(digit) => Message::new("said-holding").with("digit", digit),
            Key::Erase => "said-holding-eraser".into(),
        });
        [Message::new(["said-pen-", self.pen.id()].concat())].into_iter().chain(held).collect()
    }

    fn about_house(&self, kind: HouseKind) -> Vec<Message> {
        let (layout, grid) = (self.game.layout(), self.game.grid());
        let through = layout.houses_of(self.selection.cursor.unwrap_or(Cell::from_index(0)));
        let Some(house) = (through & layout.houses_of_kind(kind)).first() else { return Vec::new() };
        let digits = || layout.cells_of(house).iter().map(|cell| grid[cell]);
        let contents =
            digits().map(|digit| digit.map_or_else(|| Message::new("said-blank").into(), Argument::from));
        let id = match kind {
            HouseKind::Row => "said-row",
            HouseKind::Column => "said-column",
            _ if layout.rules().regions != Rules::usual(layout.size()).regions => "said-region",
            _ => "said-box",
        };
        vec![
            Message::new(id)
                .with("number", layout.ordinal(house) + 1)
                .with("digits", Argument::all(contents)),
            Message::new("said-missing")
                .with("digits", layout.digits() - digits().flatten().collect::<DigitSet>()),
        ]
    }

    fn about_cage(&self) -> Vec<Message> {
        let Some((cage, ways)) = self.cage_combinations() else { return Vec::new() };
        let ways = Argument::any(
            ways.into_iter().map(|digits| Message::new("said-combination").with("digits", digits)),
        );
        vec![
            Message::new("said-cage")
                .with("sum", usize::from(cage.sum))
                .with("places", self.places(cage.cells)),
            Message::new("said-combinations").with("ways", ways),
        ]
    }

    /// The card's words speak of colours and shapes, so the places that they mean are added.
    fn about_hint(&self) -> Vec<Message> {
        let (HintFlow::Open { hint, stage, inference }, Some(frame)) = (&self.hint, self.hint.frame()) else {
            return Vec::new();
        };
        let mut said = Vec::new();
        if *stage != Stage::Look && *inference == 0 {
            said.push(Message::new("said-sentence").with("words", hint.explanation.name.clone()));
        }
        said.extend(frame.sentences.iter().cloned());
        let marked = frame.marks.iter().filter_map(|&mark| match mark {
            Mark::Candidate { candidate, role } if !matches!(role, Role::Place | Role::Remove) => {
                Some(self.candidate(candidate))
            }
            Mark::Ring { cell, .. } => {
                Some(self.candidate(Candidate::new(cell, self.game.board()[cell].digit?)))
            }
            Mark::Tint { cells, .. } => Some(self.place(cells.single()?)),
            _ => None,
        });
        let marked: Vec<Message> = marked.collect();
        if (1..=MOST_MARKS).contains(&marked.len()) {
            said.push(Message::new("said-marked").with("places", Argument::all(marked)));
        }
        if let (Remedy::Step(effects), Stage::Why, 0) = (&hint.remedy, stage, inference) {
            for (id, changed) in [("said-place", &effects.place), ("said-remove", &effects.remove)] {
                let places = Argument::all(changed.iter().map(|&candidate| self.candidate(candidate)));
                said.extend((!changed.is_empty()).then(|| Message::new(id).with("places", places)));
            }
        }
        said
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Message {
        Message::new("said-candidate").with("digit", digit).with("place", self.place(cell))
    }

    fn places(&self, cells: CellSet) -> Argument {
        Argument::all(cells.iter().map(|cell| self.place(cell)))
    }

    fn place(&self, cell: Cell) -> Message {
        let (row, column) = self.game.layout().coordinates(cell);
        Message::new("said-cell").with("row", row + 1).with("column", column + 1)
    }
}
