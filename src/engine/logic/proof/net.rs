use serde::{Deserialize, Serialize};

use super::{Family, Truth};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Net;

impl Family for Net {
    fn truths(&self) -> Vec<Truth> {
        Vec::new()
    }
}
