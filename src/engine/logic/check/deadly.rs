use super::{CheckError, Checked};
use crate::logic::proof::Deadly;
use crate::{Position, Step};

pub fn check(_: &Position, _: &Step, _: &Deadly) -> Checked {
    Err(CheckError::Shape)
}
