//! The engine behind a message port. `worker.js` carries the bytes.

use nonet_engine::{Layout, Puzzle, Technique, Tutor, generate, level_of};
use nonet_game::protocol::{Job, OtherBuild, Reply, Request, seal, unseal};
use nonet_game::{advise, profile};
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
        match unseal(message) {
            Ok((id, request)) => seal(id, &self.reply(request, trying).unwrap_or(Reply::Nothing)),
            // The page sees from this reply's stamp that the builds differ.
            Err(OtherBuild) => seal(0, &Reply::Nothing),
        }
    }

    fn reply(&mut self, Request { rules, job }: Request, trying: &mut dyn FnMut(Technique)) -> Option<Reply> {
        let layout = Layout::new(rules).ok()?;
        Some(match job {
            Job::Generate { level, seed } => Reply::Puzzle { puzzle: generate(&layout, level, seed)?, level },
            Job::Open(givens) => match Puzzle::new(&layout, givens) {
                Ok(puzzle) => Reply::Puzzle { level: level_of(&layout, &puzzle), puzzle },
                Err(error) => Reply::NoPuzzle(error),
            },
            Job::Profile(puzzle) => Reply::Profile(profile(&layout, &puzzle)),
            Job::Hint { puzzle, board } => {
                Reply::Hint(advise(&layout, &puzzle, &board, &mut self.tutor, trying)?)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use nonet_engine::{Grid, Level, PuzzleError, Rules};
    use nonet_game::protocol::BUILD;

    use super::*;

    fn answer(message: &[u8]) -> Vec<u8> {
        Engine::new().respond(message, &mut |_| {})
    }

    fn ask(job: Job) -> Reply {
        let (id, reply) = unseal(&answer(&seal(7, &Request { rules: Rules::classic(), job }))).unwrap();
        assert_eq!(id, 7);
        reply
    }

    #[test]
    fn a_generated_puzzle_opens_at_its_own_level() {
        for level in Level::ALL {
            let generated = ask(Job::Generate { level, seed: 1 });
            let Reply::Puzzle { puzzle, .. } = &generated else { panic!("{generated:?}") };
            assert_eq!(ask(Job::Open(*puzzle.givens())), generated);
            let Reply::Profile(profile) = ask(Job::Profile(puzzle.clone().into())) else {
                panic!("no profile")
            };
            assert_eq!(profile.needs.last().map(|need| need.level), Some(level));
        }
    }

    #[test]
    fn givens_that_are_no_puzzle_are_refused() {
        assert_eq!(ask(Job::Open(Grid::empty(9))), Reply::NoPuzzle(PuzzleError::SeveralSolutions));
    }

    #[test]
    fn a_message_from_another_build_is_not_read() {
        let mut message = seal(7, &Request { rules: Rules::classic(), job: Job::Open(Grid::empty(9)) });
        message[BUILD.len()] ^= 1;
        assert_eq!(unseal::<Request>(&message), Err(OtherBuild));
        assert_eq!(unseal(&answer(&message)), Ok((0, Reply::Nothing)));
    }
}
