use serde::{Deserialize, Serialize};

use super::{Family, Truth};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Template;

impl Family for Template {
    fn truths(&self) -> Vec<Truth> {
        Vec::new()
    }
}
