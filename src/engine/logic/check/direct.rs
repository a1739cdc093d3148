use super::{CheckError, Checked};
use crate::logic::proof::Direct;
use crate::{Position, Step};

pub fn check(_: &Position, _: &Step, _: &Direct) -> Checked {
    Err(CheckError::Shape)
}
