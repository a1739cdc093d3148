use super::{Flow, Sink};
use crate::Position;

pub fn find(_: &Position, _: &mut Sink) -> Flow {
    Flow::Continue(())
}
