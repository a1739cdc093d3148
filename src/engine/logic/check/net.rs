use super::{CheckError, Checked};
use crate::logic::proof::Net;
use crate::{Position, Step};

pub fn check(_: &Position, _: &Step, _: &Net) -> Checked {
    Err(CheckError::Shape)
}
