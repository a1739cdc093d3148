use super::Stages;
use crate::logic::proof::Net;
use crate::{Position, Step};

pub fn explain(_: &Position, _: &Step, _: &Net) -> Stages {
    unreachable!()
}
