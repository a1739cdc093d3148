//! Verifies a step from its proof alone. Nothing here may use `find/`: a fault would then hide itself.
//!
//! A family's file confirms that the proof describes the position, that its shape has the step's name, and
//! that the effects are of the kind that its explanation speaks of. `truths` then does the logic.

mod chain;
mod colouring;
mod confined;
mod deadly;
mod direct;
mod fish;
mod leftovers;
mod net;
mod sets;
mod single;
mod subset;
mod sums;
mod template;
#[cfg(test)]
mod tests;
mod truths;
mod two_links;
mod wing;

use super::{Proof, Step};
use crate::{CellSet, DigitSet, Position};

/// Why a step is not proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckError {
    #[error("the step changes nothing")]
    NoEffects,
    #[error("the step places or removes something that is not a candidate")]
    NotACandidate,
    #[error("the technique assumes something that these rules do not give")]
    Assumption,
    #[error("the proof cites a truth that does not hold in the position")]
    FalseTruth,
    #[error("the proof does not describe the position")]
    Shape,
    #[error("the proof's shape is not that of the technique")]
    Name,
    #[error("an effect does not follow from the proof")]
    DoesNotFollow,
}

type Checked = Result<(), CheckError>;

/// Whether the step's own proof establishes all its effects. Agreeing with the solution is not enough.
pub fn check(position: &Position, step: &Step) -> Result<(), CheckError> {
    let effects = &step.effects;
    require(!effects.place.is_empty() || !effects.remove.is_empty(), CheckError::NoEffects)?;
    let all_open = effects.place.iter().chain(&effects.remove).all(|&candidate| position.has(candidate));
    require(all_open, CheckError::NotACandidate)?;
    require(step.technique.assumes().suits(position.layout()), CheckError::Assumption)?;

    match &step.proof {
        &Proof::Single(truth) => pattern(position, step, || single::check(position, step, truth)),
        &Proof::Confined(proof) => pattern(position, step, || confined::check(position, step, proof)),
        &Proof::Subset(proof) => pattern(position, step, || subset::check(position, step, proof)),
        &Proof::Wing(proof) => pattern(position, step, || wing::check(position, step, proof)),
        Proof::Fish(proof) => pattern(position, step, || fish::check(position, step, proof)),
        Proof::TwoLinks(proof) => pattern(position, step, || two_links::check(position, step, proof)),
        Proof::Chain(proof) => chain::check(position, step, proof),
        Proof::Colouring(proof) => colouring::check(position, step, proof),
        Proof::Deadly(proof) => deadly::check(position, step, proof),
        Proof::Direct(proof) => direct::check(position, step, proof),
        Proof::Net(proof) => net::check(position, step, proof),
        Proof::Sets(proof) => sets::check(position, step, proof),
        Proof::Template(proof) => template::check(position, step, proof),
        Proof::Caged(proof) => sums::check_cage(position, step, proof),
        Proof::Overhang(proof) => sums::check_overhang(position, step, proof),
        &Proof::Leftovers(proof) => leftovers::check(position, step, proof),
    }
}

/// Checks a step whose truths alone force its effects, once `shape` has accepted it.
fn pattern(position: &Position, step: &Step, shape: impl FnOnce() -> Checked) -> Checked {
    let truths = step.proof.family().truths();
    truths::confirm(position, &truths)?;
    shape()?;
    truths::force(position, &truths, &step.effects)
}

fn require(holds: bool, otherwise: CheckError) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// The step does nothing but remove some of `digits` from some of `cells`.
fn only_removes(step: &Step, cells: CellSet, digits: DigitSet) -> Checked {
    let within =
        step.effects.remove.iter().all(|gone| cells.contains(gone.cell) && digits.contains(gone.digit));
    require(within && step.effects.place.is_empty(), CheckError::DoesNotFollow)
}
