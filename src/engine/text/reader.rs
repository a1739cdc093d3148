use std::mem::take;

use serde::{Deserialize, Serialize};

use super::block::Block;
use super::line::{Line, Row, classify};
use super::{Fault, Form, ReadError, SIDE, cells};
use crate::{Effects, Grid, Technique};

/// The most bytes in a line.
pub const LINE_LIMIT: usize = 65_536;

/// A grid as it was read. It may have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The givens.
    pub grid: Grid,
    /// The digits placed and candidates removed since, where the format has them.
    pub progress: Effects,
    /// The techniques that the entry is an example of, where the format says.
    pub techniques: Vec<Technique>,
    /// Where it starts, from 1.
    pub line: usize,
    pub shape: Shape,
}

impl Entry {
    pub(super) fn new(grid: Grid, line: usize, shape: Shape) -> Self {
        Self { grid, progress: Effects::default(), techniques: Vec::new(), line, shape }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Line,
    Rows,
}

/// Every puzzle in a text, in order, with an error in place of each that cannot be read. It is never empty.
///
/// ```
/// use nonet_engine::text;
///
/// let error = text::read("Monday\n1 2 3 . . . . . .\n. . . 4 5 6 . .").remove(0).unwrap_err();
/// assert_eq!(error.to_string(), "line 3: row 2 has 8 cells, not 9");
/// ```
pub fn read(text: &str) -> Vec<Result<Entry, ReadError>> {
    let mut reader = Reader::default();
    let mut results: Vec<_> = text.lines().flat_map(|line| reader.feed(line)).collect();
    results.extend(reader.finish());
    results
}

/// Does what [`read`] does, a line at a time and in constant memory.
#[derive(Default)]
pub struct Reader {
    line: usize,
    /// The rows since the last empty line.
    paragraph: Block,
    /// Earlier paragraphs that do not make a grid yet.
    unfinished: Block,
    /// In a list of one-line puzzles, anything else is a mistake rather than a title.
    in_list: bool,
    under_state_heading: bool,
    /// The last puzzle in rows. A grid that only adds digits to it may be its solution or its progress.
    previous: Option<Grid>,
    /// Such a grid, which is progress if candidates come next, as they do from Simple Sudoku.
    held: Option<Entry>,
    /// The first thing that was passed over, to report if there turns out to be nothing else.
    passed_over: Option<ReadError>,
    has_reported: bool,
    ready: Vec<Result<Entry, ReadError>>,
}

impl Reader {
    /// Takes the next line, without its line feed, and returns what that line completes.
    pub fn feed(&mut self, line: &str) -> Vec<Result<Entry, ReadError>> {
        if line.len() > LINE_LIMIT {
            self.accept(Line::Puzzle(Err(Fault::LineTooLong)));
        } else {
            line.trim_end_matches('\r').split('\r').for_each(|line| self.accept(classify(line)));
        }
        take(&mut self.ready)
    }

    /// Ends the text, and returns what is left.
    pub fn finish(mut self) -> Vec<Result<Entry, ReadError>> {
        self.end_rows();
        self.ready.extend(self.held.map(Ok));
        if !self.has_reported {
            self.ready.push(Err(self.passed_over.unwrap_or(ReadError::NoPuzzle)));
        }
        self.ready
    }

    fn accept(&mut self, kind: Line) {
        self.line += 1;
        let line = self.line;
        match kind {
            Line::Decoration => {}
            Line::Empty => {
                self.end_paragraph();
                self.in_list = false;
            }
            Line::Row(Row::Length(found)) if self.in_list => {
                self.report(Err(Fault::LineLength { found }.at(line)));
            }
            Line::Row(Row::Symbol(_)) | Line::Text { labelled: false } if self.in_list => {
                self.report(Err(Fault::NotAPuzzle.at(line)));
            }
            Line::Reference(form) if self.in_list => self.report(Err(Fault::Unsupported(form).at(line))),
            Line::Row(row) => {
                self.paragraph.push(line, row);
                self.in_list = false;
            }
            Line::Text { .. } => self.end_rows(),
            Line::StateHeading => {
                self.end_rows();
                self.under_state_heading = true;
            }
            Line::Reference(form) => {
                self.end_rows();
                self.passed_over.get_or_insert(Fault::Unsupported(form).at(line));
            }
            Line::Library(library) => {
                self.end_rows();
                self.in_list = true;
                let entry = Entry::new(library.givens, line, Shape::Line);
                self.report(Ok(Entry {
                    techniques: library.techniques().into(),
                    progress: library.progress,
                    ..entry
                }));
            }
            Line::Puzzle(puzzle) => {
                self.end_rows();
                self.in_list = true;
                let entry = puzzle.map(|grid| Entry::new(grid, line, Shape::Line));
                self.report(entry.map_err(|fault| fault.at(line)));
            }
        }
    }

    /// An empty line may part two grids, or two bands or rows of one.
    fn end_paragraph(&mut self) {
        let paragraph = take(&mut self.paragraph);
        let height = paragraph.height();
        if self.unfinished.height() + height > SIDE || self.unfinished.is_title() {
            self.end_block();
        }
        self.unfinished.append(paragraph);
        if self.unfinished.height() >= SIDE {
            self.end_block();
        }
    }

    fn end_rows(&mut self) {
        self.end_paragraph();
        self.end_block();
    }

    fn end_block(&mut self) {
        let block = take(&mut self.unfinished);
        match block.grids() {
            Ok(entries) => entries.into_iter().for_each(|entry| self.accept_grid(entry)),
            Err(error) if block.is_title() => _ = self.passed_over.get_or_insert(error),
            Err(error) => self.report(Err(error)),
        }
    }

    fn accept_grid(&mut self, entry: Entry) {
        if take(&mut self.under_state_heading) {
            return self.report(Err(Fault::Unsupported(Form::Progress).at(entry.line)));
        }
        let previous = self.previous.replace(entry.grid);
        if !previous.is_some_and(|previous| cells::extends(&entry.grid, &previous)) {
            self.report(Ok(entry));
        } else if !entry.grid.is_full() {
            self.ready.extend(self.held.replace(entry).map(Ok));
        }
    }

    fn report(&mut self, result: Result<Entry, ReadError>) {
        let is_candidates =
            matches!(result, Err(ReadError::At { fault: Fault::Unsupported(Form::Candidates), .. }));
        self.ready.extend(self.held.take().filter(|_| !is_candidates).map(Ok));
        self.ready.push(result);
        self.has_reported = true;
    }
}
