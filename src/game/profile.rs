//! What a puzzle takes to solve. Only the worker links the function.

use nonet_engine::words::Message;
use nonet_engine::{Layout, Level, Position, Puzzle, Technique, Tutor, rate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Such as "4.2".
    pub rating: String,
    /// The techniques that hints use from the givens on, in the order that they are taught.
    pub needs: Vec<Need>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Need {
    pub name: Message,
    pub level: Level,
    pub steps: usize,
}

pub fn profile(layout: &Layout, puzzle: &Puzzle) -> Profile {
    let mut position = Position::new(layout, puzzle.givens());
    let used: Vec<Technique> = Tutor::default().path(&mut position).map(|step| step.technique).collect();
    let need = |&technique: &Technique| {
        let steps = used.iter().filter(|&&each| each == technique).count();
        Some(Need { name: technique.name(), level: technique.level()?, steps }).filter(|_| steps > 0)
    };
    Profile {
        rating: rate(layout, puzzle).to_string(),
        needs: Technique::ALL.iter().filter_map(need).collect(),
    }
}
