use super::{CheckError, Checked};
use crate::logic::proof::Sets;
use crate::{Position, Step};

pub fn check(_: &Position, _: &Step, _: &Sets) -> Checked {
    Err(CheckError::Shape)
}
