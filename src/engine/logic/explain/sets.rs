use super::Stages;
use crate::logic::proof::Sets;
use crate::{Position, Step};

pub fn explain(_: &Position, _: &Step, _: &Sets) -> Stages {
    unreachable!()
}
