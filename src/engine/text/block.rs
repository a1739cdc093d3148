//! Rows to grids. Rows are held until their run ends, since a tenth row puts the first nine in doubt.

use std::collections::BTreeSet;

use super::cells::EMPTY_FIELD;
use super::line::Row;
use super::small::{self, SmallRow};
use super::squares::{self, Square, Squares};
use super::{CELLS, Entry, Fault, ReadError, SIDE, Shape, candidates};
use crate::{Digit, DigitSet, Grid};

/// The most rows that may follow each other with no break.
pub const ROW_LIMIT: usize = 1000 * SIDE;

const COLUMN_NUMBERS: Row = Row::Cells(['1', '2', '3', '4', '5', '6', '7', '8', '9']);

/// Lines that look like rows, each with its number.
#[derive(Default)]
pub struct Block(Vec<(usize, Row)>);

impl Block {
    pub fn push(&mut self, line: usize, row: Row) {
        if self.0.len() <= ROW_LIMIT {
            self.0.push((line, row));
        }
    }

    pub fn append(&mut self, later: Self) {
        // Borders must not pile up, to be looked through again at every empty line.
        if self.0.len() > 2 * SIDE && self.height() < SIDE {
            self.0 = self.rows();
        }
        later.0.into_iter().for_each(|(line, row)| self.push(line, row));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn height(&self) -> usize {
        self.rows().len()
    }

    /// Whether this is one odd line on its own, such as `No. 345`.
    pub fn is_title(&self) -> bool {
        matches!(self.rows()[..], [(_, row)] if row.is_odd())
    }

    /// The line of the only row, if that is far too long for one.
    pub fn lone_long_line(&self) -> Option<usize> {
        match self.0[..] {
            [(line, Row::Length(found))] if small::is_meant_as_line(found) => Some(line),
            _ => None,
        }
    }

    /// The 4×4 or 6×6 grid that the rows make, perhaps below a title, and its line.
    pub fn small_grid(&self) -> Option<(Grid, usize)> {
        let rows = match &self.0[..] {
            [(_, Row::Length(_) | Row::Symbol(_)), rows @ ..] | rows => rows,
        };
        let small: Vec<_> = rows.iter().map(small_row).collect::<Option<_>>()?;
        Some((small::of_rows(&small)?, rows[0].0))
    }

    pub fn grids(&self) -> Result<Vec<Entry>, ReadError> {
        if let Some(&(line, _)) = self.0.get(ROW_LIMIT) {
            return Err(Fault::TooManyRows.at(line));
        }
        if let Some((grid, line)) = self.small_grid() {
            return Ok(vec![Entry::new(grid, line, Shape::Rows)]);
        }
        let rows = self.rows();
        if let Some(error) = damaged_small_grid(&rows) {
            return Err(error);
        }
        let Some(&(first_line, _)) = rows.first() else { return Ok(Vec::new()) };
        let plain = |symbol| Square::new(Digit::from_char(symbol), true, DigitSet::EMPTY);
        let mut squares = Vec::new();
        for (index, &(line, content)) in rows.iter().enumerate() {
            let row = index % SIDE + 1;
            squares.extend(match content {
                Row::Cells(cells) => cells.map(plain),
                Row::EmptyOrBorder(_) => [Square::BLANK; SIDE],
                Row::Candidates(cells) => cells,
                Row::Terminated(_) => return Err(Fault::RowLength { row, found: SIDE + 1 }.at(line)),
                Row::Small(SmallRow { size: found, .. }) | Row::Length(found) => {
                    return Err(Fault::RowLength { row, found }.at(line));
                }
                Row::Symbol(symbol) => return Err(Fault::RowSymbol { row, symbol }.at(line)),
            });
        }
        if !rows.len().is_multiple_of(SIDE) {
            return Err(Fault::RowCount { found: rows.len() }.at(first_line));
        }
        squares.as_chunks::<CELLS>().0.iter().zip(rows.chunks(SIDE)).map(entry).collect()
    }

    /// The lines that are rows: not borders, and not what stands above or below whole grids.
    fn rows(&self) -> Vec<(usize, Row)> {
        let mut rows = self.0.clone();
        accept_terminated(&mut rows);
        drop_borders(&mut rows);
        without_margins(&rows).to_vec()
    }
}

fn small_row(&(_, row): &(usize, Row)) -> Option<SmallRow> {
    if let Row::Small(row) = row { Some(row) } else { None }
}

/// For rows that are too few for a 9×9 grid, and mostly those of a small one.
fn damaged_small_grid(rows: &[(usize, Row)]) -> Option<ReadError> {
    small::SIZES.into_iter().filter(|_| (3..SIDE).contains(&rows.len())).find_map(|size| {
        let mut others = rows.iter().filter(|row| small_row(row).is_none_or(|row| row.size != size));
        let is_meant = 2 * others.clone().count() < rows.len();
        is_meant.then(|| Fault::NotSmall { size }.at(others.next().unwrap_or(&rows[0]).0))
    })
}

fn entry((squares, rows): (&Squares, &[(usize, Row)])) -> Result<Entry, ReadError> {
    let listed = rows.iter().zip(1..).find_map(|(&(line, content), row)| match content {
        Row::Candidates(cells) => Some((line, row, cells)),
        _ => None,
    });
    let snapshot = match listed {
        None => squares::with_marks(squares),
        Some(_) if candidates::are_meant(squares) => squares::with_candidates(squares),
        Some((line, row, cells)) => {
            let width = |cell| if let Square::Open(notes) = cell { notes.len().max(1) } else { 1 };
            // With no list, a mark is what made the row too long.
            let found = cells.map(width).iter().sum::<usize>().max(SIDE + 1);
            return Err(Fault::RowLength { row, found }.at(line));
        }
    };
    Ok(Entry::new(snapshot, rows[0].0, Shape::Rows))
}

fn written(rows: &[(usize, Row)]) -> impl Iterator<Item = &[char; SIDE]> {
    rows.iter().filter_map(|(_, row)| if let Row::Cells(cells) = row { Some(cells) } else { None })
}

/// An empty tenth column is spare, unless the first is empty too, or other rows do without it.
fn accept_terminated(rows: &mut [(usize, Row)]) {
    let starts_at_edge =
        rows.iter().any(|(_, row)| matches!(row, Row::Terminated([first, ..]) if *first != EMPTY_FIELD));
    if starts_at_edge && !written(rows).any(|cells| cells.contains(&EMPTY_FIELD)) {
        for (_, row) in rows {
            if let Row::Terminated(cells) = *row {
                *row = Row::Cells(cells);
            }
        }
    }
}

fn drop_borders(rows: &mut Vec<(usize, Row)>) {
    let is_empty_grid = rows.len() == SIDE && rows.iter().all(|&(_, row)| row == rows[0].1);
    // Nine written rows leave no room for an empty one.
    let has_room = written(rows).count() != SIDE || rows.len() >= 2 * SIDE;
    let in_use: BTreeSet<char> = written(rows).flatten().copied().collect();
    rows.retain(|(_, row)| match row {
        Row::EmptyOrBorder(blank) => is_empty_grid || has_room && in_use.contains(blank),
        _ => true,
    });
}

/// Leaves out column numbers, and a few odd lines at either end, if whole grids remain.
fn without_margins(rows: &[(usize, Row)]) -> &[(usize, Row)] {
    let is_odd = |(_, row): &&(usize, Row)| row.is_odd();
    let inner = &rows[rows.iter().take_while(is_odd).count()..];
    let inner = match &inner[..inner.len() - inner.iter().rev().take_while(is_odd).count()] {
        [(_, COLUMN_NUMBERS), grid @ ..] if grid.len() == SIDE => grid,
        inner => inner,
    };
    let is_whole = !inner.is_empty() && inner.len().is_multiple_of(SIDE);
    if is_whole && rows.len() - inner.len() < SIDE / 2 { inner } else { rows }
}
