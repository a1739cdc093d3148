use serde::{Deserialize, Serialize};

use super::{Family, Truth};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colouring;

impl Family for Colouring {
    fn truths(&self) -> Vec<Truth> {
        Vec::new()
    }
}
