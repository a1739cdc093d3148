//! The engine behind a message port. `worker.js` carries the bytes.

use nonet_engine::diagnosis::{complete, diagnose};
use nonet_engine::practice::{example, exercise, judge, stand_in, to_order};
use nonet_engine::{Ladder, Layout, Technique, Tutor, explain, generate_variant, level_of};
use nonet_game::protocol::{Deal, Job, Reply, decode, encode};
use nonet_game::{Kind, Study, advise, profile, read_page};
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

    fn reply(&mut self, job: Job, trying: &mut dyn FnMut(Technique)) -> Option<Reply> {
        let deal = |rules, puzzle, level| Reply::Deal(Deal { rules, puzzle, level }.into());
        Some(match job {
            Job::Generate(Kind { variant, level }, seed) => {
                let (rules, puzzle) = generate_variant(variant, level, seed)?;
                deal(rules, puzzle, level)
            }
            Job::Order(order, seed) => {
                let (rules, puzzle, level) = to_order(&order, seed)?;
                deal(rules, puzzle, level)
            }
            Job::Grade(rules, puzzle) => Reply::Level(level_of(&Layout::new(rules).ok()?, &puzzle)),
            Job::Profile(rules, puzzle) => Reply::Profile(profile(&Layout::new(rules).ok()?, &puzzle)),
            Job::Hint(rules, puzzle, board) => {
                Reply::Hint(advise(&Layout::new(rules).ok()?, &puzzle, &board, &mut self.tutor, trying)?)
            }
            Job::Read { text, first } => Reply::Reading(read_page(&text, first)),
            Job::Diagnose(snapshot) => Reply::Diagnosis(diagnose(&snapshot.layout().ok()?, &snapshot.givens)),
            Job::Complete(snapshot) => Reply::Grid(complete(&snapshot.layout().ok()?, &snapshot.givens)?),
            Job::Steps(snapshot, scope) => {
                Reply::Steps(self.study.briefs(&snapshot.layout().ok()?, &snapshot, scope))
            }
            Job::Explain(snapshot, scope, index) => Reply::Explanation(
                self.study.explain(&snapshot.layout().ok()?, &snapshot, scope, index)?.into(),
            ),
            Job::Easiest(snapshot) => {
                let layout = snapshot.layout().ok()?;
                let position = snapshot.position(&layout);
                let step = Ladder::teaching().simplest_step(&position, trying)?;
                Reply::Step(step.technique, explain(&position, &step).into())
            }
            Job::Example(technique) => Reply::Exercise(example(technique)?.into()),
            Job::Exercise(technique, seed) => {
                Reply::Exercise(exercise(technique, seed).or_else(|| stand_in(technique, seed))?.into())
            }
            Job::Judge { snapshot, technique, answer, places } => {
                Reply::Judgement(judge(&snapshot.layout().ok()?, &snapshot, technique, answer, places).into())
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use nonet_engine::Variant;

    use super::*;

    fn ask(job: Job) -> Reply {
        decode(&Engine::new().respond(&encode(&job), &mut |_| {})).unwrap()
    }

    #[test]
    fn a_generated_puzzle_grades_at_its_own_level() {
        for kind in Variant::ALL.into_iter().flat_map(Kind::all_of) {
            let Reply::Deal(deal) = ask(Job::Generate(kind, 1)) else { panic!("no puzzle") };
            let Deal { rules, puzzle, level } = *deal;
            assert_eq!(ask(Job::Grade(rules.clone(), puzzle.clone().into())), Reply::Level(kind.level));
            let Reply::Profile(profile) = ask(Job::Profile(rules, puzzle.into())) else {
                panic!("no profile")
            };
            assert_eq!(profile.needs.iter().map(|need| need.level).max(), Some(level), "{kind:?}");
        }
    }
}
