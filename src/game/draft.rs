use nonet_engine::{Cell, Digit, Snapshot};

use crate::{InputStyle, Intent, Key, KeyPress, Shortcut};

/// A puzzle that is being typed in. The cursor moves on after each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    snapshot: Snapshot,
    pub cursor: Cell,
    /// The cell that the last keystroke typed in.
    typed: Option<Cell>,
    earlier: Vec<(Snapshot, Cell)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    /// A digit, or a blank.
    Enter(Option<Digit>),
    /// Erases what was just typed, or else the cursor's digit, or else the cell before it.
    Back,
    Delete,
    Undo,
}

impl Keystroke {
    pub fn of(press: KeyPress) -> Option<Self> {
        match (press.shortcut(InputStyle::CellFirst), press.key) {
            (_, "Backspace") => Some(Self::Back),
            (_, "Delete") => Some(Self::Delete),
            (Some(Shortcut::Intent(Intent::Undo)), _) => Some(Self::Undo),
            (Some(Shortcut::Intent(Intent::Write(Key::Digit(digit)))), _) => Some(Self::Enter(Some(digit))),
            (Some(Shortcut::Intent(Intent::Write(Key::Erase))), _) => Some(Self::Enter(None)),
            (_, " " | "." | "," | "-" | "*" | "x") if !press.command => Some(Self::Enter(None)),
            _ => None,
        }
    }
}

impl Draft {
    pub fn new(snapshot: Snapshot) -> Self {
        Self { snapshot, cursor: Cell::from_index(0), typed: None, earlier: Vec::new() }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn strike(&mut self, keystroke: Keystroke) {
        let (at, givens) = (self.cursor.index(), self.snapshot.givens);
        let follows_typing = self.typed.take().is_some_and(|typed| typed.index() + 1 == at);
        match keystroke {
            Keystroke::Enter(digit) if digit.is_some_and(|digit| digit.index() >= givens.size()) => {}
            Keystroke::Enter(digit) => {
                self.set(self.cursor, digit);
                self.typed = Some(self.cursor);
                self.cursor = Cell::from_index((at + 1).min(givens.digits().len() - 1));
            }
            Keystroke::Back => {
                if follows_typing || givens[self.cursor].is_none() {
                    self.cursor = Cell::from_index(at.saturating_sub(1));
                }
                self.set(self.cursor, None);
            }
            Keystroke::Delete => self.set(self.cursor, None),
            Keystroke::Undo => {
                if let Some(earlier) = self.earlier.pop() {
                    (self.snapshot, self.cursor) = earlier;
                }
            }
        }
    }

    /// Any play that came with the old givens goes, since it rested on them.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let mut givens = self.snapshot.givens;
        if std::mem::replace(&mut givens[cell], digit) != digit {
            self.change(self.snapshot.with_givens(givens));
        }
    }

    pub fn replace(&mut self, snapshot: Snapshot) {
        self.change(snapshot);
        self.cursor = Cell::from_index(0);
    }

    fn change(&mut self, snapshot: Snapshot) {
        if snapshot != self.snapshot {
            self.earlier.push((std::mem::replace(&mut self.snapshot, snapshot), self.cursor));
        }
    }
}

#[cfg(test)]
mod tests {
    use nonet_engine::Grid;

    use super::*;

    fn typed(keys: &str) -> String {
        let mut draft = Draft::new(Grid::empty(4).into());
        for key in keys.split('/') {
            let press = KeyPress { key, command: key == "z", ..KeyPress::default() };
            draft.strike(Keystroke::of(press).unwrap());
        }
        draft.snapshot().givens.to_string().trim_end_matches('.').into()
    }

    #[test]
    fn a_correction_among_givens_takes_back_only_itself() {
        let mut draft = Draft::new(Grid::from_line("1.3.............", 4).unwrap().into());
        let before = draft.snapshot().clone();
        draft.cursor = Cell::from_index(1);
        [Keystroke::Enter(Digit::new(2)), Keystroke::Back, Keystroke::Delete]
            .into_iter()
            .for_each(|key| draft.strike(key));
        assert_eq!(draft.snapshot(), &before);
    }

    #[test]
    fn typing_advances_and_backspace_takes_back_the_last_cell() {
        assert_eq!(typed("1/0/./ /2"), "1...2");
        assert_eq!(typed("1/2/Backspace/3"), "13");
        assert_eq!(typed("1/0/Backspace/Backspace/4/9/3"), "43");
        assert_eq!(typed("1/2/3/z/z/4"), "14");
        assert_eq!(typed(&["1"; 17].join("/")).len(), 16);
    }
}
