//! Rows to grids. Rows are held until their run ends, since a tenth row puts the first nine in doubt.

use super::line::Row;
use super::{Entry, Fault, Form, ReadError, SIDE, Shape, cells};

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

    pub fn height(&self) -> usize {
        self.rows().len()
    }

    /// Whether this is one odd line on its own, such as `No. 345`.
    pub fn is_title(&self) -> bool {
        matches!(self.rows()[..], [(_, Row::Length(_) | Row::Symbol(_))])
    }

    pub fn grids(&self) -> Result<Vec<Entry>, ReadError> {
        if let Some(&(line, _)) = self.0.get(ROW_LIMIT) {
            return Err(Fault::TooManyRows.at(line));
        }
        let rows = self.rows();
        let Some(&(first_line, _)) = rows.first() else { return Ok(Vec::new()) };
        let mut symbols = Vec::new();
        for (index, &(line, content)) in rows.iter().enumerate() {
            let row = index % SIDE + 1;
            match content {
                Row::Cells(cells) => symbols.push(cells),
                Row::EmptyOrBorder(blank) => symbols.push([blank; SIDE]),
                Row::Length(found) => return Err(Fault::RowLength { row, found }.at(line)),
                Row::Symbol(symbol) => return Err(Fault::RowSymbol { row, symbol }.at(line)),
                Row::Candidates => return Err(Fault::Unsupported(Form::Candidates).at(first_line)),
            }
        }
        if !rows.len().is_multiple_of(SIDE) {
            return Err(Fault::RowCount { found: rows.len() }.at(first_line));
        }
        let grids = symbols.chunks(SIDE).map(|rows| cells::grid(rows.concat()));
        let starts = rows.iter().step_by(SIDE);
        Ok(grids.zip(starts).map(|(grid, &(line, _))| Entry { grid, line, shape: Shape::Rows }).collect())
    }

    /// The lines that are rows: not borders, and not what stands above or below whole grids.
    fn rows(&self) -> Vec<(usize, Row)> {
        let is_sound = |row: &Row| matches!(row, Row::Cells(_) | Row::EmptyOrBorder(_));
        let mut written = Vec::new();
        for (_, row) in &self.0 {
            if let Row::Cells(cells) = row {
                written.extend(cells);
                written.sort_unstable();
                written.dedup();
            }
        }
        let is_empty_grid = self.0.len() == SIDE && self.0.iter().all(|&(_, row)| row == self.0[0].1);
        let mut rows = self.0.clone();
        rows.retain(|(_, row)| {
            is_empty_grid || !matches!(row, Row::EmptyOrBorder(blank) if !written.contains(blank))
        });

        let start = rows.iter().position(|(_, row)| is_sound(row)).unwrap_or(0);
        let end = rows.iter().rposition(|(_, row)| is_sound(row)).map_or(0, |last| last + 1);
        let core = match &rows[start..end] {
            [(_, COLUMN_NUMBERS), grid @ ..] if grid.len() == SIDE => grid,
            core => core,
        };
        let has_candidates = rows.iter().any(|&(_, row)| row == Row::Candidates);
        let is_whole =
            !core.is_empty() && core.len().is_multiple_of(SIDE) && rows.len() - core.len() < SIDE / 2;
        if is_whole && !has_candidates { core.to_vec() } else { rows }
    }
}
