//! Patterns made of almost locked sets.

mod index;

#[allow(unused_imports)]
pub use self::index::{AlmostLockedSet, AlmostLockedSets};
use super::{Flow, Sink};
use crate::Position;

pub fn find(_: &Position, _: &mut Sink) -> Flow {
    Flow::Continue(())
}
