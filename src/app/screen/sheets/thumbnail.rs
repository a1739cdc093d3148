use leptos::prelude::*;
use nonet_engine::{Grid, Layout};

use crate::screen::board::drawing;
use crate::screen::parts::group;
use crate::screen::strokes;

/// A board too small for digits, with a square for each.
pub fn thumbnail(layout: &Layout, givens: &Grid, grid: &Grid) -> AnyView {
    let mut strokes = strokes::grid_lines(layout);
    strokes.push(strokes::squares("given", layout, givens.filled()));
    strokes.push(strokes::squares("entered", layout, grid.filled() - givens.filled()));
    group("thumbnail", vec![drawing("lines", layout, strokes)])
}
