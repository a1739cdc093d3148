use super::Stages;
use crate::logic::proof::Chain;
use crate::{Position, Step};

pub fn explain(_: &Position, _: &Step, _: &Chain) -> Stages {
    unreachable!()
}
