use serde::{Deserialize, Serialize};

use super::{Family, Truth};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sets;

impl Family for Sets {
    fn truths(&self) -> Vec<Truth> {
        Vec::new()
    }
}
