use serde::{Deserialize, Serialize};

use super::{Family, Truth};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Direct;

impl Family for Direct {
    fn truths(&self) -> Vec<Truth> {
        Vec::new()
    }
}
