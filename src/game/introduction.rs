//! The rules, taught by four questions.

use nonet_engine::marks::{Mark, Role};
use nonet_engine::words::Message;
use nonet_engine::{
    Candidate, CellSet, Digit, Grid, HouseKind, Layout, Level, Position, generate_with_singles,
};

use crate::Diagram;

/// Which digit goes in the selected cell?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub words: Message,
    shown: Grid,
    answer: Candidate,
    /// The houses that settle it.
    area: CellSet,
}

/// One for a row, a column and a box, and then one that takes all three.
pub fn questions(layout: &Layout) -> Vec<Question> {
    let takes_all_three = |seed| {
        let puzzle = generate_with_singles(layout, Level::Beginner, seed)?;
        let position = Position::new(layout, puzzle.givens());
        let is_roomy = |house| (layout.cells_of(house) & position.empty_cells()).len() > 2;
        let mut singles = position.empty_cells().iter().filter(|&cell| position.candidates(cell).len() == 1);
        singles.find(|&cell| layout.houses_of(cell).iter().all(is_roomy)).map(|cell| (puzzle, cell))
    };
    let (puzzle, last) = (0..).find_map(takes_all_three).expect("such cells are common");
    let answer = |cell| Candidate::new(cell, puzzle.solution()[cell].expect("a solution is full"));
    let houses = [
        ("intro-row", HouseKind::Row, (1, 6)),
        ("intro-column", HouseKind::Column, (5, 2)),
        ("intro-box", HouseKind::Region, (4, 5)),
    ];
    let about_house = |(id, kind, (row, column)): (&'static str, _, _)| {
        let cell = layout.cell_at(row, column);
        let area: CellSet = (layout.houses_of(cell) & layout.houses_of_kind(kind))
            .iter()
            .map(|house| layout.cells_of(house))
            .collect();
        let mut shown = Grid::empty(layout.size());
        area.without(cell).iter().for_each(|other| shown[other] = puzzle.solution()[other]);
        Question { words: id.into(), shown, answer: answer(cell), area }
    };
    let together = Question {
        words: "intro-together".into(),
        shown: *puzzle.givens(),
        answer: answer(last),
        area: layout.peers(last),
    };
    houses.into_iter().map(about_house).chain([together]).collect()
}

impl Question {
    pub fn is_answered_by(&self, guess: Option<Digit>) -> bool {
        guess == Some(self.answer.digit)
    }

    /// A wrong guess has the digits that rule it out circled.
    pub fn diagram(&self, guess: Option<Digit>) -> Diagram {
        let mut diagram =
            Diagram::new(self.shown.into(), vec![Mark::Tint { cells: self.area, role: Role::Area }]);
        if self.is_answered_by(guess) {
            diagram.marks.push(Mark::Answer(self.answer));
        } else {
            let clashing = guess.map_or(CellSet::EMPTY, |digit| self.shown.cells_with(digit) & self.area);
            diagram.marks.extend(clashing.iter().map(|cell| Mark::Ring { cell, role: Role::Remove }));
            diagram.selected = Some(self.answer.cell);
        }
        diagram
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_question_has_one_answer_and_shows_why_every_other_digit_is_wrong() {
        let layout = Layout::classic();
        let questions = questions(&layout);
        assert_eq!(questions.len(), 4);
        for question in questions {
            let is_refuted = |digit| {
                question.diagram(Some(digit)).marks.iter().any(|mark| matches!(mark, Mark::Ring { .. }))
            };
            assert!(
                layout.digits().iter().all(|digit| question.is_answered_by(Some(digit)) != is_refuted(digit))
            );
        }
    }
}
