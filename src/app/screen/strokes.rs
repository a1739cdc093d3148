//! The lines on the board, as SVG paths. Coordinates are whole numbers, since printing floats costs kilobytes.

use nonet_engine::marks::{Mark, Node, Role};
use nonet_engine::{Candidate, Cell, CellSet, Digit, HouseKind, Layout};

/// The side of a cell.
pub const UNIT: i32 = 120;
/// The distance between notes, and the radius of a note's disc. Both match `style/board.css`.
const NOTE_PITCH: i32 = 37;
const NOTE_RADIUS: f32 = 21.0;
/// The same for notes under corner marks.
const LOWERED_PITCH: i32 = 29;
const LOWERED_BY: i32 = 14;
/// The same among cages: across, down, and lowered by.
const CAGED: (i32, i32, i32) = (31, 26, 11);

pub struct Stroke {
    pub class: &'static str,
    pub role: Option<Role>,
    pub path: String,
}

type Point = (i32, i32);

pub fn grid_lines(layout: &Layout) -> Vec<Stroke> {
    let side = layout.size() as i32 * UNIT;
    let lines = |at: i32| path("MLML", &[(0, at), (side, at), (at, 0), (at, side)]);
    let thin = (1..layout.size() as i32).map(|line| lines(line * UNIT)).collect();
    let regions = layout.houses_of_kind(HouseKind::Region).iter();
    let thick = regions.map(|region| outline(layout, layout.cells_of(region), 0)).collect();
    vec![Stroke { class: "thin", role: None, path: thin }, Stroke { class: "thick", role: None, path: thick }]
}

/// A dot in each cell, which a square line cap draws as a square.
pub fn squares(class: &'static str, layout: &Layout, cells: CellSet) -> Stroke {
    Stroke {
        class,
        role: None,
        path: cells.iter().map(|cell| path("ML", &[centre(layout, cell); 2])).collect(),
    }
}

/// A dot on each note. Each comes with whether corner marks push it down.
pub fn note_dots(layout: &Layout, notes: impl Iterator<Item = (Candidate, bool)>) -> Stroke {
    let dot = |(note, is_lowered): (Candidate, bool)| {
        path("ML", &[note_place(layout, centre(layout, note.cell), note.digit, is_lowered); 2])
    };
    Stroke { class: "", role: None, path: notes.map(dot).collect() }
}

pub fn of_mark(layout: &Layout, mark: Mark) -> Vec<Stroke> {
    let stroke = |class, role, path| Stroke { class, role, path };
    match mark {
        Mark::Outline { cells, role } => vec![stroke("outline", Some(role), outline(layout, cells, 5))],
        Mark::Ray { from, to } => {
            vec![stroke("ray", Some(Role::Cause), path("ML", &[centre(layout, from), centre(layout, to)]))]
        }
        Mark::Link { from, to, strong, arrow } => {
            let (curve, head) = link(
                anchor(layout, from, to.cells),
                anchor(layout, to, from.cells),
                layout.size() as i32 * UNIT,
            );
            // A link has the colour of what it leads to: a true candidate, or a false one.
            let (class, role) = if strong { ("link", Role::Cause) } else { ("link weak", Role::Partner) };
            let mut strokes = vec![stroke(class, Some(role), curve)];
            // Within a cell there is no room for a head.
            strokes.extend((arrow && from.cells != to.cells).then(|| stroke("arrowhead", Some(role), head)));
            strokes
        }
        _ => Vec::new(),
    }
}

/// One command letter for each point.
fn path(commands: &str, points: &[Point]) -> String {
    commands.chars().zip(points).map(|(command, (x, y))| format!("{command}{x} {y}")).collect()
}

pub fn centre(layout: &Layout, cell: Cell) -> Point {
    let (row, column) = layout.coordinates(cell);
    (column as i32 * UNIT + UNIT / 2, row as i32 * UNIT + UNIT / 2)
}

/// The edges around `cells`, `inset` inside them. Those that would lie on the board's own border are left out.
pub fn outline(layout: &Layout, cells: CellSet, inset: i32) -> String {
    let inside = 0..layout.size() as i32 * UNIT;
    let is_on_board = |(x, y): Point| inside.contains(&x) && inside.contains(&y);
    let holds = |(x, y): Point| {
        is_on_board((x, y)) && cells.contains(layout.cell_at((y / UNIT) as usize, (x / UNIT) as usize))
    };
    let mut edges = String::new();
    for (x, y) in cells.iter().map(|cell| centre(layout, cell)) {
        for (out_x, out_y) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            let at = |outward: i32, along: i32| {
                (x + out_x * outward - out_y * along, y + out_y * outward + out_x * along)
            };
            // An edge stops short at an outer corner, and runs on at an inner one.
            let end = |side: i32| {
                let reach = match (holds(at(0, side * UNIT)), holds(at(UNIT, side * UNIT))) {
                    (false, _) => -inset,
                    (true, false) => 0,
                    (true, true) => inset,
                };
                at(UNIT / 2 - inset, side * (UNIT / 2 + reach))
            };
            if !holds(at(UNIT, 0)) && (inset > 0 || is_on_board(at(UNIT, 0))) {
                edges.push_str(&path("ML", &[end(-1), end(1)]));
            }
        }
    }
    edges
}

/// Where a node's digit sits among the notes of its cell nearest to `other`.
fn anchor(layout: &Layout, node: Node, other: CellSet) -> Point {
    let towards = other.first().map_or((0, 0), |cell| centre(layout, cell));
    let centres = node.cells.iter().map(|cell| centre(layout, cell));
    let nearest =
        centres.min_by_key(|(x, y)| (x - towards.0).abs() + (y - towards.1).abs()).unwrap_or(towards);
    note_place(layout, nearest, node.digit, false)
}

fn note_place(layout: &Layout, (x, y): Point, digit: Digit, is_lowered: bool) -> Point {
    let (across, down, lowered) = match is_lowered {
        _ if !layout.cages().is_empty() => CAGED,
        true => (NOTE_PITCH, LOWERED_PITCH, LOWERED_BY),
        false => (NOTE_PITCH, NOTE_PITCH, 0),
    };
    let index = digit.index() as i32;
    (x + (index % 3 - 1) * across, y + lowered + (index / 3 - 1) * down)
}

/// A curve from one disc's edge to another's, and its arrowhead. It bows so as not to run along a row of notes.
fn link(from: Point, to: Point, board: i32) -> (String, String) {
    let (dx, dy) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let length = (dx * dx + dy * dy).sqrt().max(1.0);
    let bow = (length * 0.14).clamp(26.0, 64.0) / length;
    let bowed = |bow: f32| ((from.0 + to.0) / 2 + (dy * bow) as i32, (from.1 + to.1) / 2 - (dx * bow) as i32);
    let is_on_board = |(x, y): Point| x.min(y) >= 0 && x.max(y) <= board;
    let control = bowed(if is_on_board(bowed(bow)) { bow } else { -bow });
    // A point `ahead` of `end` towards the control point, and `aside` of that line.
    let near = |end: Point, ahead: f32, aside: f32| {
        let (dx, dy) = ((control.0 - end.0) as f32, (control.1 - end.1) as f32);
        let length = (dx * dx + dy * dy).sqrt().max(1.0);
        (
            end.0 + ((dx * ahead - dy * aside) / length) as i32,
            end.1 + ((dy * ahead + dx * aside) / length) as i32,
        )
    };
    let tip = near(to, NOTE_RADIUS, 0.0);
    let barb = |aside| near(to, NOTE_RADIUS + 16.0, aside);
    (path("MQ ", &[near(from, NOTE_RADIUS, 0.0), control, tip]), path("MLL", &[barb(-8.0), tip, barb(8.0)]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_along_the_edge_bows_into_the_board() {
        for (from, to) in [((23, 23), (1000, 23)), ((1000, 23), (23, 23))] {
            assert!(link(from, to, 9 * UNIT).0.contains("Q511 87"));
        }
    }

    #[test]
    fn an_outline_skips_the_edges_between_its_cells() {
        let layout = Layout::classic();
        let domino = [layout.cell_at(0, 0), layout.cell_at(0, 1)].into_iter().collect();
        assert_eq!(
            outline(&layout, domino, 5),
            "M5 5L120 5M120 115L5 115M5 115L5 5M120 5L235 5M235 5L235 115M235 115L120 115"
        );
    }
}
