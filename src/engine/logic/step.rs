use serde::{Deserialize, Serialize};

use super::{Proof, Technique};
use crate::Effects;

/// One deduction, with no prose and no colours. It lists every effect of its pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub technique: Technique,
    pub proof: Proof,
    pub effects: Effects,
}

impl Step {
    /// Its difficulty, in tenths on Sudoku Explainer's scale.
    pub fn rating(&self) -> u8 {
        self.proof.family().rating(self.technique)
    }
}
