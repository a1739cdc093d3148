//! Noun phrases for the things that sentences mention.

use crate::words::{Argument, Message};
use crate::{Cell, CellSet, House, HouseKind, HouseSet, Layout};

/// "row 4, column 7".
pub fn cell(layout: &Layout, cell: Cell) -> Message {
    let (row, column) = layout.coordinates(cell);
    Message::new("cell-in-words").with("row", row + 1).with("column", column + 1)
}

/// "r4c7", for the levels above medium.
pub fn short_cell(layout: &Layout, cell: Cell) -> Message {
    Message { id: "cell-in-short".into(), ..self::cell(layout, cell) }
}

/// Each of `cells` as "r4c7", for [`Argument::all`] or [`Argument::any`].
pub fn short_cells(layout: &Layout, cells: CellSet) -> impl Iterator<Item = Message> {
    cells.iter().map(|cell| short_cell(layout, cell))
}

/// "row 4", "the top-left box".
pub fn house(layout: &Layout, house: House) -> Message {
    let cells = layout.cells_of(house);
    let id = match layout.kind(house) {
        HouseKind::Row => "house-row",
        HouseKind::Column => "house-column",
        HouseKind::Region => box_id(layout, cells).unwrap_or("house-region"),
        HouseKind::Extra => diagonal_id(layout, cells).unwrap_or("house-extra"),
    };
    Message::new(id).with("number", layout.ordinal(house) + 1)
}

/// "rows 2 and 7" for lines of one kind, and otherwise a list of names.
pub fn houses(layout: &Layout, houses: HouseSet) -> Argument {
    let lines = [(HouseKind::Row, "houses-rows"), (HouseKind::Column, "houses-columns")];
    match lines.into_iter().find(|&(kind, _)| houses.is_subset(layout.houses_of_kind(kind))) {
        Some((_, id)) if houses.len() > 1 => {
            let number = |line| Message::new("houses-number").with("number", layout.ordinal(line) + 1);
            let numbers = Argument::all(houses.iter().map(number));
            Message::new(id).with("numbers", numbers).into()
        }
        _ => Argument::all(houses.iter().map(|each| house(layout, each))),
    }
}

/// The id of "a diagonal" or "an extra region".
pub fn kind_of_extra(layout: &Layout, house: House) -> &'static str {
    diagonal_id(layout, layout.cells_of(house)).map_or("any-extra", |_| "any-diagonal")
}

/// A name by position, for a rectangle that spans neither the grid's width nor its height.
fn box_id(layout: &Layout, cells: CellSet) -> Option<&'static str> {
    const IDS: [[&str; 3]; 3] = [
        ["house-box-top-left", "house-box-top", "house-box-top-right"],
        ["house-box-left", "house-box-centre", "house-box-right"],
        ["house-box-bottom-left", "house-box-bottom", "house-box-bottom-right"],
    ];
    let (top, left) = layout.coordinates(cells.first()?);
    let (bottom, right) = layout.coordinates(cells.iter().last()?);
    let rectangle =
        (top..=bottom).flat_map(|row| (left..=right).map(move |column| layout.cell_at(row, column)));
    let third = |first: usize, last: usize| match (first, layout.size() - 1 - last) {
        (0, 0) => None,
        (0, _) => Some(0),
        (_, 0) => Some(2),
        (before, after) => (before == after).then_some(1),
    };
    (rectangle.collect::<CellSet>() == cells).then_some(IDS[third(top, bottom)?][third(left, right)?])
}

fn diagonal_id(layout: &Layout, cells: CellSet) -> Option<&'static str> {
    let coordinates = || cells.iter().map(|cell| layout.coordinates(cell));
    if coordinates().all(|(row, column)| row == column) {
        return Some("house-falling-diagonal");
    }
    coordinates().all(|(row, column)| row + column + 1 == layout.size()).then_some("house-rising-diagonal")
}
