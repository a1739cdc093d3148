use super::Stages;
use crate::logic::proof::Direct;
use crate::{Position, Step};

pub fn explain(_: &Position, _: &Step, _: &Direct) -> Stages {
    unreachable!()
}
