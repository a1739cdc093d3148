use serde::{Deserialize, Serialize};

use super::{Family, Truth};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadly;

impl Family for Deadly {
    fn truths(&self) -> Vec<Truth> {
        Vec::new()
    }
}
