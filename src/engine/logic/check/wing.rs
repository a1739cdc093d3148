use super::{CheckError, Checked, only_removes, require};
use crate::logic::proof::Wing;
use crate::logic::{Step, Technique};
use crate::{DigitSet, Position};

pub fn check(position: &Position, step: &Step, Wing { digit, pivot, pincers }: Wing) -> Checked {
    let layout = position.layout();
    let is_pincer = |cell| {
        let candidates = position.candidates(cell);
        candidates.len() == 2 && candidates.contains(digit) && layout.peers(pivot).contains(cell)
    };
    let answered: DigitSet = pincers.iter().map(|cell| position.candidates(cell).without(digit)).collect();
    let answers_pivot =
        answered == position.candidates(pivot).without(digit) && answered.len() == pincers.len();
    require(pincers.iter().all(is_pincer) && answers_pivot, CheckError::Shape)?;
    let name =
        if position.candidates(pivot).contains(digit) { Technique::XyzWing } else { Technique::XyWing };
    require(step.technique == name && pincers.len() == 2, CheckError::Name)?;
    only_removes(step, layout.shared_peers(pincers), DigitSet::only(digit))
}
