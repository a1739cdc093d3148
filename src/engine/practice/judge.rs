//! Marks a player's answer, and says why a wrong one is wrong without giving a right one away.

use serde::{Deserialize, Serialize};

use crate::exact::{self, Solutions};
use crate::logic::names;
use crate::marks::{Mark, Role};
use crate::words::Message;
use crate::{
    Candidate, CellSet, Explanation, Frame, Ladder, Layout, Level, Position, Snapshot, Step, Technique, Want,
    check, explain,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// With the instance that has the answer among its effects.
    Right(Explanation),
    Wrong(Frame),
}

/// Judges the placing of `answer` if `places`, and otherwise its removal. Any instance of `technique` counts.
pub fn judge(
    layout: &Layout,
    snapshot: &Snapshot,
    technique: Technique,
    answer: Candidate,
    places: bool,
) -> Judgement {
    let claim = Claim { position: snapshot.position(layout), answer, places };
    if !claim.position.has(answer) {
        return Judgement::Wrong(claim.not_open());
    }
    let is_true = claim.is_true();
    if is_true == Some(false) {
        return Judgement::Wrong(claim.untrue());
    }
    match claim.shown_by(technique) {
        Some(step) => Judgement::Right(explain(&claim.position, &step)),
        None => Judgement::Wrong(claim.unshown(technique, is_true.is_some())),
    }
}

struct Claim<'a> {
    position: Position<'a>,
    answer: Candidate,
    places: bool,
}

impl Claim<'_> {
    /// `None` unless the position has one solution.
    fn is_true(&self) -> Option<bool> {
        match exact::solutions(self.position.layout(), self.position.grid()) {
            Solutions::One(solution) => {
                Some((solution[self.answer.cell] == Some(self.answer.digit)) == self.places)
            }
            _ => None,
        }
    }

    /// The smallest instance with the answer among its effects.
    fn shown_by(&self, technique: Technique) -> Option<Step> {
        let shows = |step: &Step| {
            let effects = if self.places { &step.effects.place } else { &step.effects.remove };
            effects.contains(&self.answer) && check(&self.position, step).is_ok()
        };
        // The search for all may be slow, or end before it meets the simplest.
        [Want::Simplest, Want::All].into_iter().find_map(|want| {
            let steps = technique.steps(&self.position, want).into_iter().filter(shows);
            steps.min_by_key(|step| step.proof.family().size(&self.position))
        })
    }

    fn not_open(&self) -> Frame {
        let (layout, Candidate { cell, digit }) = (self.position.layout(), self.answer);
        if !self.position.empty_cells().contains(cell) {
            return Frame { sentences: vec!["practice-filled".into()], marks: Vec::new() };
        }
        let mut frame = match (self.position.grid().cells_with(digit) & layout.peers(cell)).first() {
            None => self.frame(vec![self.sentence("practice-gone")]),
            Some(rival) => {
                // Cells of one cage may share no house.
                let house = layout.shared_houses(CellSet::only(cell).with(rival)).first();
                let mut frame = self.frame(vec![match house {
                    Some(house) => self.sentence("practice-clash").with("house", names::house(layout, house)),
                    None => self.sentence("practice-clash-seen"),
                }]);
                let tint = house.map(|house| Mark::Tint { cells: layout.cells_of(house), role: Role::Area });
                let pointers =
                    [Mark::Ring { cell: rival, role: Role::Cause }, Mark::Ray { from: rival, to: cell }];
                frame.marks.extend(tint.into_iter().chain(pointers));
                frame
            }
        };
        frame.sentences.extend((!self.places).then(|| "practice-not-a-candidate".into()));
        frame
    }

    fn untrue(&self) -> Frame {
        if self.places {
            return self.frame(vec![self.sentence("practice-not-the-answer")]);
        }
        let (mut frame, cell) = (self.frame(vec![self.sentence("practice-is-the-answer")]), self.answer.cell);
        frame.marks.extend([
            Mark::Notes { cell, digits: self.position.candidates(cell) },
            Mark::Candidate { candidate: self.answer, role: Role::Cause },
        ]);
        frame
    }

    fn unshown(&self, technique: Technique, is_true: bool) -> Frame {
        // Above these, listing every step is slow.
        let quick = Ladder::teaching().only(|rung| rung.level() <= Some(Level::Expert));
        let other = quick.rungs().iter().copied().find(|&rung| self.shown_by(rung).is_some());
        let mut sentences = Vec::from_iter(is_true.then(|| "practice-true".into()));
        // These two go by one name.
        if (technique, other) == (Technique::HiddenSingleBox, Some(Technique::HiddenSingleLine)) {
            sentences.push("practice-shown-in-line".into());
        } else {
            sentences.push("practice-unshown".into());
            sentences
                .extend(other.map(|other| Message::new("practice-shown-by").with("technique", other.name())));
        }
        self.frame(sentences)
    }

    fn sentence(&self, id: &'static str) -> Message {
        let cell = names::cell(self.position.layout(), self.answer.cell);
        Message::new(id).with("digit", self.answer.digit).with("cell", cell)
    }

    fn frame(&self, sentences: Vec<Message>) -> Frame {
        let outline = Mark::Outline { cells: CellSet::only(self.answer.cell), role: Role::Partner };
        Frame { sentences, marks: vec![outline] }
    }
}
