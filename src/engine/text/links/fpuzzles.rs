//! The JSON of f-puzzles, which SudokuPad takes too.

use serde_json::Value;

use super::packed::{self, Object};
use super::{Rule, Titled, rules, written};
use crate::text::squares::{self, Square};
use crate::text::{Fault, title};
use crate::{Cage, Cell, CellSet, Digit, DigitSet, Rules, Snapshot};

const PUZZLE_KEYS: &[&str] = &[
    "size",
    "grid",
    DIAGONALS[0],
    DIAGONALS[1],
    "killercage",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
/// The sign is that of the slope.
const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];
const CAGE_KEYS: &[&str] = &["cells", "value", "outlineC", "fontC"];
const MARKS: [&str; 2] = ["centerPencilMarks", "cornerPencilMarks"];
const CELL_KEYS: &[&str] = &["value", "given", "region", "highlight", MARKS[0], MARKS[1]];

pub fn read(code: &str) -> Result<Titled, Fault> {
    let puzzle = packed::from_lz_string(code)?;
    let size = rules::size_of(puzzle.get("size"))?;
    rules::check_keys(&puzzle, PUZZLE_KEYS)?;
    let cells = cells(&puzzle, size).ok_or(Fault::Damaged)?;
    cells.iter().try_for_each(|cell| rules::check_keys(cell, CELL_KEYS))?;
    let rules = rules::checked(rules_of(&puzzle, &cells, size)?)?;
    let text = |key| puzzle.get(key).and_then(Value::as_str).unwrap_or_default();
    if !written::add_nothing_to(&rules, text("ruleset")) {
        return Err(Fault::Rule(Rule::Written));
    }
    let squares: Option<Vec<_>> = cells.into_iter().map(|cell| square(cell, size)).collect();
    let snapshot = Snapshot { rules: rules.into(), ..squares::with_marks(&squares.ok_or(Fault::Damaged)?) };
    Ok((snapshot, title::clean(text("title"))))
}

fn cells(puzzle: &Object, size: usize) -> Option<Vec<&Object>> {
    fn side(list: &Value, size: usize) -> Option<&Vec<Value>> {
        list.as_array().filter(|items| items.len() == size)
    }
    let rows = side(puzzle.get("grid")?, size)?.iter().map(|row| side(row, size));
    rows.collect::<Option<Vec<_>>>()?.into_iter().flatten().map(Value::as_object).collect()
}

fn rules_of(puzzle: &Object, cells: &[&Object], size: usize) -> Result<Rules, Fault> {
    let (mut rules, field) = (Rules::usual(size), |key| puzzle.get(key).filter(|value| rules::is_set(value)));
    for (cell, fields) in CellSet::lowest(cells.len()).iter().zip(cells) {
        // A cell that names no region is in its box, and one whose region is null is in none.
        let Some(named) = fields.get("region") else { continue };
        rules.regions.iter_mut().for_each(|region| region.remove(cell));
        let region = number(named).and_then(|index| rules.regions.get_mut(usize::from(index)));
        region.ok_or(Fault::Rule(Rule::UnevenRegions))?.insert(cell);
    }
    let diagonals = DIAGONALS.into_iter().zip(Rules::diagonals(size));
    rules.extra_houses.extend(diagonals.filter_map(|(key, cells)| field(key).map(|_| cells)));
    if let Some(cages) = field("killercage") {
        for each in cages.as_array().ok_or(Fault::Damaged)? {
            rules.cages.push(cage(each.as_object().ok_or(Fault::Damaged)?, size)?);
        }
    }
    Ok(rules)
}

fn cage(cage: &Object, size: usize) -> Result<Cage, Fault> {
    rules::check_keys(cage, CAGE_KEYS)?;
    let names = cage.get("cells").and_then(Value::as_array).filter(|names| !names.is_empty());
    let cells = names.and_then(|names| names.iter().map(|name| cell(name.as_str()?, size)).collect());
    let cells: CellSet = cells.ok_or(Fault::Damaged)?;
    let sum = match cage.get("value").filter(|value| rules::is_set(value)) {
        Some(value) => number(value),
        // A cage that holds every digit has only one sum.
        None => (cells.len() == size).then(|| (1..=size as u8).sum()),
    };
    Ok(Cage { sum: sum.ok_or(Fault::Rule(Rule::CageWithoutSum))?, cells })
}

/// From a name such as `R4C7`.
fn cell(name: &str, size: usize) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size);
    Cell::new(index(row)? * size + index(column)?)
}

fn square(cell: &Object, size: usize) -> Option<Square> {
    let digit = |value| Digit::new(number(value)?).filter(|digit| digit.index() < size);
    let value = match cell.get("value").filter(|value| !value.is_null() && **value != 0 && **value != "") {
        Some(value) => Some(digit(value)?),
        None => None,
    };
    let marks = MARKS.iter().filter_map(|&key| cell.get(key)?.as_array()).flatten();
    let notes: Option<DigitSet> = marks.map(digit).collect();
    let is_given = cell.get("given").filter(|flag| !flag.is_null()).map_or(Some(false), Value::as_bool)?;
    Some(Square::new(value, is_given, notes?))
}

fn number(value: &Value) -> Option<u8> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}
