use serde::{Deserialize, Serialize};

use super::{Family, Truth};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain;

impl Family for Chain {
    fn truths(&self) -> Vec<Truth> {
        Vec::new()
    }
}
