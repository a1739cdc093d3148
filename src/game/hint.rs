use nonet_engine::words::Message;
use nonet_engine::{CellSet, Effects, Explanation, Frame};
use serde::{Deserialize, Serialize};

use crate::Board;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub explanation: Explanation,
    pub remedy: Remedy,
    /// The words on the button that applies the remedy.
    pub action: Message,
}

/// What applying a hint does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    Step(Effects),
    /// Erases wrong digits.
    Erase(CellSet),
    /// Writes back the true candidates that the player struck out of these cells.
    Restore(CellSet),
}

/// Saves store a stage by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Look,
    Technique,
    Why,
    /// The only stage of a hint that points out a mistake.
    Correction,
}

impl Stage {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Look => Some(Self::Technique),
            Self::Technique => Some(Self::Why),
            Self::Why | Self::Correction => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum HintFlow {
    #[default]
    Closed,
    /// The worker is looking. Once that is slow, it names the technique that it is trying.
    Waiting { trying: Option<Message> },
    Open {
        hint: Box<Hint>,
        stage: Stage,
        /// Which inference of the last stage is on show, from 1. At 0 it is the whole step.
        inference: usize,
    },
}

impl HintFlow {
    pub(crate) fn open(hint: Hint) -> Self {
        let stage = if matches!(hint.remedy, Remedy::Step(_)) { Stage::Look } else { Stage::Correction };
        Self::Open { hint: hint.into(), stage, inference: 0 }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self, Self::Closed)
    }

    /// Whether an open step still has something to do. The player may take notes while thinking it over, and
    /// strike out its candidates one by one.
    pub(crate) fn has_effect_on(&self, board: &Board) -> bool {
        let Self::Open { hint, .. } = self else { return false };
        let Remedy::Step(Effects { place, remove }) = &hint.remedy else { return false };
        !place.is_empty() || remove.iter().any(|gone| !board[gone.cell].struck.contains(gone.digit))
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting { .. })
    }

    /// The inference after the one on show, or the one before, if there is one.
    pub(crate) fn neighbour(&self, forward: bool) -> Option<usize> {
        let Self::Open { hint, stage: Stage::Why, inference } = self else { return None };
        inference
            .checked_add_signed(if forward { 1 } else { -1 })
            .filter(|&next| next < hint.explanation.why.len())
    }

    /// The words and picture on show.
    pub fn frame(&self) -> Option<&Frame> {
        let Self::Open { hint, stage, inference } = self else { return None };
        match stage {
            Stage::Look => Some(&hint.explanation.look),
            Stage::Technique => Some(&hint.explanation.technique),
            Stage::Why | Stage::Correction => hint.explanation.why.get(*inference),
        }
    }
}
