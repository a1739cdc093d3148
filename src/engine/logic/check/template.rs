use super::{CheckError, Checked};
use crate::logic::proof::Template;
use crate::{Position, Step};

pub fn check(_: &Position, _: &Step, _: &Template) -> Checked {
    Err(CheckError::Shape)
}
