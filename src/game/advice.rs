//! Chooses the hint for a player's real board. Only the worker links this.

use nonet_engine::marks::{Mark, Role};
use nonet_engine::words::Message;
use nonet_engine::{
    Candidate, CellSet, Explanation, Frame, Layout, Position, Puzzle, Step, Technique, Tutor, check, explain,
};

use crate::{Board, Hint, Remedy};

/// Mistakes come first, since no logic is sound on top of one. None if the board is solved.
pub fn advise(
    layout: &Layout,
    puzzle: &Puzzle,
    board: &Board,
    tutor: &mut Tutor,
    trying: &mut dyn FnMut(Technique),
) -> Option<Hint> {
    let answers: Vec<Candidate> = puzzle.solution().entries().collect();
    wrong_digits(board, &answers).or_else(|| struck_answers(layout, board, &answers)).or_else(|| {
        let position = position(layout, puzzle, board);
        let step = tutor.next_step(&position, trying).filter(|step| check(&position, step).is_ok())?;
        Some(step_hint(&position, step))
    })
}

/// Notes are no evidence: only digits and known eliminations count.
fn position<'a>(layout: &'a Layout, puzzle: &Puzzle, board: &Board) -> Position<'a> {
    let mut position = Position::new(layout, puzzle.givens());
    for cell in position.empty_cells() {
        match board[cell].digit {
            Some(digit) => position.place(Candidate::new(cell, digit)),
            None => board[cell].struck.iter().for_each(|digit| position.remove(Candidate::new(cell, digit))),
        }
    }
    position
}

fn wrong_digits(board: &Board, answers: &[Candidate]) -> Option<Hint> {
    let is_wrong = |answer: &&Candidate| board[answer.cell].digit.is_some_and(|digit| digit != answer.digit);
    let cells: CellSet = answers.iter().filter(is_wrong).map(|answer| answer.cell).collect();
    let digit = board[cells.first()?].digit?;
    let say = |id| Message::new(id).with("count", cells.len()).with("digit", digit);
    let marks = cells.iter().map(|cell| Mark::Ring { cell, role: Role::Remove }).collect();
    Some(Hint {
        explanation: in_one_frame(say("hint-wrong"), say("hint-wrong-why"), marks),
        remedy: Remedy::Erase(cells),
        action: say("hint-wrong-action"),
    })
}

fn struck_answers(layout: &Layout, board: &Board, answers: &[Candidate]) -> Option<Hint> {
    let is_struck = |answer: &&Candidate| {
        board[answer.cell].digit.is_none() && board[answer.cell].struck.contains(answer.digit)
    };
    let &candidate = answers.iter().find(is_struck)?;
    let Candidate { cell, digit } = candidate;
    let say = |id| Message::new(id).with("digit", digit);
    let marks = vec![
        Mark::Tint { cells: CellSet::only(cell), role: Role::Area },
        Mark::Notes { cell, digits: board.candidates(layout, cell).with(digit) },
        Mark::Candidate { candidate, role: Role::Cause },
    ];
    Some(Hint {
        explanation: in_one_frame(say("hint-struck"), say("hint-struck-why"), marks),
        remedy: Remedy::Restore(CellSet::only(cell)),
        action: say("hint-struck-action"),
    })
}

fn step_hint(position: &Position, step: Step) -> Hint {
    let effects = &step.effects;
    let (id, changed) = if effects.place.is_empty() {
        ("hint-remove-action", &effects.remove)
    } else {
        ("hint-place-action", &effects.place)
    };
    let action = Message::new(id).with("count", changed.len()).with("digit", changed[0].digit);
    Hint { explanation: explain(position, &step), remedy: Remedy::Step(step.effects), action }
}

fn in_one_frame(name: Message, sentence: Message, marks: Vec<Mark>) -> Explanation {
    let frame = Frame { sentences: vec![sentence], marks };
    Explanation { name, look: frame.clone(), technique: frame.clone(), why: vec![frame] }
}
