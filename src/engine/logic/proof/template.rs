use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::{CellSet, Digit, HouseSet};

/// A template is a way to place all that is left of one digit. What every template of `subject` agrees on holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Template {
    /// In order. Each keeps the templates after it out of its cells, unless they are of the same digit.
    pub claims: Vec<Claim>,
    pub subject: Layer,
}

/// A digit, with the houses that lack it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layer {
    pub digit: Digit,
    pub houses: HouseSet,
}

/// Every template of `layer` uses all of `cells`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub layer: Layer,
    pub cells: CellSet,
}

impl Claim {
    /// The cells that `claims` give to digits other than `digit`.
    pub fn against(claims: &[Self], digit: Digit) -> CellSet {
        claims.iter().filter(|claim| claim.layer.digit != digit).map(|claim| claim.cells).collect()
    }
}

impl Family for Template {
    fn truths(&self) -> Vec<Truth> {
        let layers = self.claims.iter().map(|claim| claim.layer).chain([self.subject]);
        layers
            .flat_map(|layer| layer.houses.iter().map(move |house| Truth::House(house, layer.digit)))
            .collect()
    }
}
