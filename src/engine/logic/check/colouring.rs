use super::{CheckError, Checked};
use crate::logic::proof::Colouring;
use crate::{Position, Step};

pub fn check(_: &Position, _: &Step, _: &Colouring) -> Checked {
    Err(CheckError::Shape)
}
