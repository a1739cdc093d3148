use super::{CheckError, Checked, require};
use crate::HouseKind::{self, Column, Region, Row};
use crate::logic::proof::{LinkPair, StrongLink, TwoLinks};
use crate::logic::{Step, Technique};
use crate::{CellSet, Position};

pub fn check(position: &Position, step: &Step, &proof: &TwoLinks) -> Checked {
    let (layout, removed) = (position.layout(), &step.effects.remove);
    let in_box = |pair: LinkPair| pair.links[1].near | pair.links[1].far;
    let technique = match (step.technique, proof.dual) {
        (Technique::DualTwoStringKite, Some(dual)) if dual.near() == proof.pair.near() => {
            Technique::TwoStringKite
        }
        (Technique::DualEmptyRectangle, Some(dual)) if in_box(dual) == in_box(proof.pair) => {
            Technique::EmptyRectangle
        }
        (technique, None) => technique,
        _ => return Err(CheckError::Name),
    };
    proof.pairs().try_for_each(|pair| check_pair(position, technique, pair))?;
    let one_reason = |&gone: &_| proof.pairs().filter(|pair| pair.rules_out(layout, gone)).count() == 1;
    let is_used = |pair: LinkPair| removed.iter().any(|&gone| pair.rules_out(layout, gone));
    let follows = removed.iter().all(one_reason) && proof.pairs().all(is_used);
    require(follows && step.effects.place.is_empty(), CheckError::DoesNotFollow)
}

fn check_pair(position: &Position, technique: Technique, pair: LinkPair) -> Checked {
    let LinkPair { digit, links } = pair;
    let layout = position.layout();
    let splits_its_house = |link: &StrongLink| {
        !link.near.is_empty()
            && !link.far.is_empty()
            && !link.near.intersects(link.far)
            && link.near | link.far == position.places_in(link.house, digit)
    };
    let [first, second] = links;
    let (near, far) = (pair.near(), pair.far());
    let joined = second.near.is_subset(layout.shared_peers(first.near));
    let apart = !(first.near | first.far).intersects(second.near | second.far);
    require(links.iter().all(splits_its_house) && joined && apart, CheckError::Shape)?;

    let in_one = |kind: HouseKind, cells: CellSet| {
        layout.houses_of_kind(kind).iter().any(|house| cells.is_subset(layout.cells_of(house)))
    };
    let kinds = links.map(|link| layout.kind(link.house));
    let plain = (near | far).len() == 4;
    let directions = [(Row, Column), (Column, Row)];
    let towers = directions.iter().any(|&(along, across)| kinds == [along; 2] && in_one(across, near));
    let kite = matches!(kinds, [Row, Column] | [Column, Row]) && in_one(Region, near);
    let named = match technique {
        Technique::Skyscraper => plain && towers,
        Technique::TwoStringKite => plain && kite,
        Technique::TurbotFish => plain && !towers && !kite,
        Technique::EmptyRectangle => directions.iter().any(|&(along, across)| {
            kinds == [along, Region]
                && in_one(across, near)
                && first.far.len() == 1
                && in_one(along, second.far)
                && !in_one(along, second.near | second.far)
                && !in_one(across, near | second.far)
        }),
        _ => false,
    };
    require(named, CheckError::Name)
}
