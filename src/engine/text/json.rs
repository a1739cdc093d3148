//! The lines that `nonet generate --json` prints.

use serde_json::Value;

use super::links::rules::{check_keys, checked, size_of};
use super::{Fault, Form};
use crate::{Cage, Cell, CellSet, Grid, Rules, Snapshot};

const KEYS: &[&str] = &["size", "givens", "houses", "cages"];

/// None unless the line is an object with houses.
pub fn read(line: &str) -> Option<Result<Snapshot, Fault>> {
    let line = line.trim_start_matches(['\u{feff}', ' ', '\t']);
    (line.starts_with('{') && line.contains("\"houses\"")).then(|| {
        let puzzle: Value = serde_json::from_str(line).map_err(|_| Fault::Damaged)?;
        check_keys(puzzle.as_object().ok_or(Fault::Damaged)?, KEYS)?;
        let size = size_of(puzzle.get("size"))?;
        let givens = Grid::from_line(puzzle["givens"].as_str().ok_or(Fault::Unsupported(Form::Json))?, size);
        let rules = checked(rules(&puzzle, size).ok_or(Fault::Damaged)?)?;
        Ok(Snapshot::new(rules, givens.map_err(|_| Fault::Damaged)?))
    })
}

/// The houses are the rows, the columns, the regions, and then any others.
fn rules(puzzle: &Value, size: usize) -> Option<Rules> {
    let cells = |list| cells(list, size);
    let houses: Vec<_> = puzzle["houses"].as_array()?.iter().map(cells).collect::<Option<_>>()?;
    let (lines, others) = houses.split_at_checked(2 * size)?;
    let (regions, extra_houses) = others.split_at_checked(size)?;
    let (rows, columns) = (Rules::boxed(size, 1).regions, Rules::boxed(1, size).regions);
    let cages = match &puzzle["cages"] {
        Value::Null => Vec::new(),
        cages => cages.as_array()?.iter().map(|each| cage(each, size)).collect::<Option<_>>()?,
    };
    let rules = Rules { size: size as u8, regions: regions.into(), extra_houses: extra_houses.into(), cages };
    rows.iter().chain(&columns).all(|line| lines.contains(line)).then_some(rules)
}

fn cage(cage: &Value, size: usize) -> Option<Cage> {
    cage.as_object().filter(|fields| fields.len() == 2)?;
    Some(Cage { sum: cage["sum"].as_u64()?.try_into().ok()?, cells: cells(&cage["cells"], size)? })
}

fn cells(list: &Value, size: usize) -> Option<CellSet> {
    let (list, cell) = (list.as_array()?, |index: &Value| Cell::new(index.as_u64()?.try_into().ok()?));
    let cells: CellSet = list.iter().map(cell).collect::<Option<_>>()?;
    (!list.is_empty() && cells.len() == list.len() && cells.is_subset(CellSet::lowest(size * size)))
        .then_some(cells)
}
