//! The rules that grid lines do not show: cages with their sums, and extra houses.

use leptos::prelude::*;
use nonet_engine::{Cage, CellSet, Layout, Rules};

use super::parts::shown_if;
use super::strokes::{UNIT, centre, outline};

/// How far inside its cells a cage's line runs.
const CAGE_INSET: i32 = 9;

pub fn rule_marks(layout: &Layout) -> AnyView {
    let (rules, side) = (layout.rules(), layout.size() as i32 * UNIT);
    let extra = |&cells: &CellSet| match Rules::diagonals(layout.size())
        .iter()
        .position(|&diagonal| diagonal == cells)
    {
        Some(_) if cells.contains(layout.cell_at(0, 0)) => format!("M0 0L{side} {side}"),
        Some(_) => format!("M0 {side}L{side} 0"),
        None => outline(layout, cells, 2 * CAGE_INSET),
    };
    let sum = |cage: &Cage| {
        let (x, y) = centre(layout, cage.cells.first()?);
        let corner = |middle: i32| (middle - UNIT / 2).to_string();
        Some(
            view! { <text class="sum" x=corner(x) y=corner(y) dx="5" dy="31">{cage.sum.to_string()}</text> }
                .into_any(),
        )
    };
    shown_if(!rules.extra_houses.is_empty() || !rules.cages.is_empty(), || {
        let extras: String = rules.extra_houses.iter().map(extra).collect();
        let cages: String = rules.cages.iter().map(|cage| outline(layout, cage.cells, CAGE_INSET)).collect();
        let sums: Vec<_> = rules.cages.iter().filter_map(sum).collect();
        view! {
            <svg class="rules" viewBox=format!("0 0 {side} {side}") aria-hidden="true">
                <path class="extra-houses" d=extras />
                <path class="cages" d=cages />
                {sums}
            </svg>
        }
        .into_any()
    })
}
