//! The engine behind a message port. `worker.js` carries the bytes.

use nonet_engine::diagnosis::{complete, diagnose};
use nonet_engine::practice::{example, exercise, judge, to_order};
use nonet_engine::{Ladder, Layout, Technique, Tutor, explain, generate, level_of};
use nonet_game::protocol::{Job, Reply, Request, decode, encode};
use nonet_game::{Study, advise, profile, read_page};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Hears the message id of each technique that a slow hint tries.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn trying(listener: &Listener, technique: &str);
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    tutor: Tutor,
    study: Study,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn answer(&mut self, message: &[u8], listener: &Listener) -> Vec<u8> {
        self.respond(message, &mut |technique| listener.trying(&technique.name().id))
    }
}

impl Engine {
    fn respond(&mut self, message: &[u8], trying: &mut dyn FnMut(Technique)) -> Vec<u8> {
        encode(&decode(message).and_then(|request| self.reply(request, trying)).unwrap_or(Reply::Nothing))
    }

    fn reply(&mut self, Request { rules, job }: Request, trying: &mut dyn FnMut(Technique)) -> Option<Reply> {
        let layout = Layout::new(rules).ok()?;
        Some(match job {
            Job::Generate { level, seed } => Reply::Puzzle(generate(&layout, level, seed)?),
            Job::Grade(puzzle) => Reply::Level(level_of(&layout, &puzzle)),
            Job::Profile(puzzle) => Reply::Profile(profile(&layout, &puzzle)),
            Job::Hint { puzzle, board } => {
                Reply::Hint(advise(&layout, &puzzle, &board, &mut self.tutor, trying)?)
            }
            Job::Read { text, first } => Reply::Reading(read_page(&text, first)),
            Job::Easiest(snapshot) => {
                let position = snapshot.position(&layout);
                let step = Ladder::teaching().simplest_step(&position, trying)?;
                Reply::Step(step.technique, explain(&position, &step).into())
            }
            Job::Example(technique) => Reply::Exercise(example(technique)?.into()),
            Job::Exercise(technique, seed) => Reply::Exercise(exercise(technique, seed)?.into()),
            Job::Judge { snapshot, technique, answer, places } => {
                Reply::Judgement(judge(&layout, &snapshot, technique, answer, places).into())
            }
            Job::Order(order, seed) => {
                to_order(&layout, &order, seed).map(|(puzzle, level)| Reply::Graded(puzzle, level))?
            }
            Job::Diagnose(givens) => Reply::Diagnosis(diagnose(&layout, &givens)),
            Job::Complete(givens) => Reply::Grid(complete(&layout, &givens)?),
            Job::Steps(snapshot, scope) => Reply::Steps(self.study.briefs(&layout, &snapshot, scope)),
            Job::Explain(snapshot, scope, index) => {
                Reply::Explanation(self.study.explain(&layout, &snapshot, scope, index)?.into())
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use nonet_engine::{Level, Rules};

    use super::*;

    fn ask(job: Job) -> Reply {
        decode(&Engine::new().respond(&encode(&Request { rules: Rules::classic(), job }), &mut |_| {}))
            .unwrap()
    }

    #[test]
    fn a_generated_puzzle_grades_at_its_own_level() {
        for level in Level::ALL {
            let Reply::Puzzle(puzzle) = ask(Job::Generate { level, seed: 1 }) else { panic!("no puzzle") };
            assert_eq!(ask(Job::Grade(puzzle.clone().into())), Reply::Level(level));
            let Reply::Profile(profile) = ask(Job::Profile(puzzle.into())) else { panic!("no profile") };
            assert_eq!(profile.needs.last().map(|need| need.level), Some(level));
        }
    }
}
