use super::Stages;
use crate::logic::proof::Colouring;
use crate::{Position, Step};

pub fn explain(_: &Position, _: &Step, _: &Colouring) -> Stages {
    unreachable!()
}
