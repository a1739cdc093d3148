use super::Stages;
use crate::logic::proof::Template;
use crate::{Position, Step};

pub fn explain(_: &Position, _: &Step, _: &Template) -> Stages {
    unreachable!()
}
