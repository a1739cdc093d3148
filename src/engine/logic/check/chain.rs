use super::{CheckError, Checked};
use crate::logic::proof::Chain;
use crate::{Position, Step};

pub fn check(_: &Position, _: &Step, _: &Chain) -> Checked {
    Err(CheckError::Shape)
}
