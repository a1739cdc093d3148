//! The JSON of f-puzzles, which SudokuPad takes too.

use serde_json::Value;

use super::packed::{self, Object};
use super::{Titled, rules};
use crate::text::squares::{self, Square};
use crate::text::{BAND, Fault, SIDE, title};
use crate::{Digit, DigitSet};

const PUZZLE_KEYS: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
const MARKS: [&str; 2] = ["centerPencilMarks", "cornerPencilMarks"];
const CELL_KEYS: &[&str] = &["value", "given", "region", "highlight", MARKS[0], MARKS[1]];

pub fn read(code: &str) -> Result<Titled, Fault> {
    let puzzle = packed::from_lz_string(code)?;
    rules::check_size(puzzle.get("size"))?;
    rules::check_keys(&puzzle, PUZZLE_KEYS)?;
    let cells = cells(&puzzle).ok_or(Fault::Damaged)?;
    for (index, cell) in cells.iter().enumerate() {
        rules::check_region(cell.get("region"), index / SIDE / BAND * BAND + index % SIDE / BAND)?;
        rules::check_keys(cell, CELL_KEYS)?;
    }
    let text = |key| puzzle.get(key).and_then(Value::as_str).unwrap_or_default();
    rules::check_written(text("ruleset"))?;
    let squares = squares::collect(cells.into_iter().map(square)).ok_or(Fault::Damaged)?;
    Ok((squares::with_marks(&squares), title::clean(text("title"))))
}

fn cells(puzzle: &Object) -> Option<Vec<&Object>> {
    fn nine(list: &Value) -> Option<&Vec<Value>> {
        list.as_array().filter(|items| items.len() == SIDE)
    }
    let rows: Vec<_> = nine(puzzle.get("grid")?)?.iter().map(nine).collect::<Option<_>>()?;
    rows.into_iter().flatten().map(Value::as_object).collect()
}

fn square(cell: &Object) -> Option<Square> {
    let value = match cell.get("value").filter(|value| !value.is_null() && **value != 0 && **value != "") {
        Some(value) => Some(digit(value)?),
        None => None,
    };
    let marks = MARKS.iter().filter_map(|&key| cell.get(key)?.as_array()).flatten();
    let notes: Option<DigitSet> = marks.map(digit).collect();
    let is_given = cell.get("given").filter(|flag| !flag.is_null()).map_or(Some(false), Value::as_bool)?;
    Some(Square::new(value, is_given, notes?))
}

fn digit(value: &Value) -> Option<Digit> {
    let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
    Digit::new(number.try_into().ok()?)
}
