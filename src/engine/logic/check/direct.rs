use super::{CheckError, Checked, pattern, require};
use crate::logic::proof::{Confined, Direct, Opening, Subset};
use crate::{Candidate, CellSet, HouseKind, Position, Step, Technique};

pub fn check(position: &Position, step: &Step, proof: &Direct) -> Checked {
    pattern(position, step, || {
        let (name, closed) = match proof.opening {
            Opening::Confined(opening) => confined(position, proof, opening)?,
            Opening::Subset(opening) => subset(position, proof, opening)?,
        };
        require(step.technique == name, CheckError::Name)?;
        let places = position.places_in(proof.house, proof.digit);
        let cell = (places - closed).single().filter(|_| places.len() > 1).ok_or(CheckError::Shape)?;
        let only_places =
            step.effects.place == [Candidate::new(cell, proof.digit)] && step.effects.remove.is_empty();
        require(only_places, CheckError::DoesNotFollow)
    })
}

/// Each of these gives the step's name, and the cells that the opening keeps the single's digit out of.
type Opened = Result<(Technique, CellSet), CheckError>;

fn confined(position: &Position, proof: &Direct, Confined { digit, base, cover }: Confined) -> Opened {
    let layout = position.layout();
    let places = position.places_in(base, digit);
    let is_confined = places.len() > 1 && places.is_subset(layout.cells_of(cover));
    let is_parallel = base != proof.house && layout.kind(base) == layout.kind(proof.house);
    require(is_confined && is_parallel && digit == proof.digit, CheckError::Shape)?;
    let is_box = layout.kind(base) == HouseKind::Region;
    Ok((
        if is_box { Technique::DirectPointing } else { Technique::DirectClaiming },
        layout.cells_of(cover) - places,
    ))
}

fn subset(position: &Position, proof: &Direct, Subset { house, cells, digits, hidden }: Subset) -> Opened {
    let places: CellSet = digits.iter().map(|digit| position.places_in(house, digit)).collect();
    require(
        hidden && places == cells && house == proof.house && !digits.contains(proof.digit),
        CheckError::Shape,
    )?;
    match (digits.len(), cells.len()) {
        (2, 2) => Ok((Technique::DirectHiddenPair, cells)),
        (3, 3) => Ok((Technique::DirectHiddenTriple, cells)),
        _ => Err(CheckError::Shape),
    }
}
