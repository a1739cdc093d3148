use super::Stages;
use crate::logic::proof::Deadly;
use crate::{Position, Step};

pub fn explain(_: &Position, _: &Step, _: &Deadly) -> Stages {
    unreachable!()
}
