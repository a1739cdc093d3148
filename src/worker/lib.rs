//! The engine behind a message port. `worker.js` carries the bytes.

use nonet_engine::{Layout, Puzzle, generate, level_of};
use nonet_game::advise;
use nonet_game::protocol::{Job, OtherBuild, Reply, Request, seal, unseal};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn answer(message: &[u8]) -> Vec<u8> {
    match unseal(message) {
        Ok((id, request)) => seal(id, &reply(request).unwrap_or(Reply::Nothing)),
        // The page sees from this reply's stamp that the builds differ.
        Err(OtherBuild) => seal(0, &Reply::Nothing),
    }
}

fn reply(Request { rules, job }: Request) -> Option<Reply> {
    let layout = Layout::new(rules).ok()?;
    Some(match job {
        Job::Generate { level, seed } => {
            Reply::Puzzle { puzzle: generate(&layout, level, seed)?, level: Some(level) }
        }
        Job::Open(givens) => match Puzzle::new(&layout, givens) {
            Ok(puzzle) => Reply::Puzzle { puzzle, level: level_of(&layout, &givens) },
            Err(error) => Reply::NoPuzzle(error),
        },
        Job::Hint { puzzle, board } => Reply::Hint(advise(&layout, &puzzle, &board)?),
    })
}

#[cfg(test)]
mod tests {
    use nonet_engine::{Grid, Level, PuzzleError, Rules};
    use nonet_game::protocol::BUILD;

    use super::*;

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
