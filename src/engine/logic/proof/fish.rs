use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::{Digit, HouseSet};

/// Every place for `digit` in the `base` houses is in as many `cover` houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
}

impl Family for Fish {
    fn truths(&self) -> Vec<Truth> {
        self.base.iter().map(|house| Truth::House(house, self.digit)).collect()
    }
}
