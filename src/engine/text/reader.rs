use std::mem::take;

use super::block::Block;
use super::line::{Line, Row, classify};
use super::opensudoku::Document;
use super::sequel::{Move, Pending};
use super::small::SmallRow;
use super::{Entry, Fault, ReadError, SIDE, Shape, small, title};
use crate::{Grid, Snapshot};

/// The most bytes in a line, outside XML.
pub const LINE_LIMIT: usize = 65_536;

/// Does what [`read`](super::read) does, a line at a time and in constant memory.
#[derive(Default)]
pub struct Reader {
    /// Whether a grid is handed over as soon as it ends, without the progress that may follow it.
    is_eager: bool,
    /// The size that the caller has been told the puzzles have, if it is 4 or 6.
    small_size: Option<usize>,
    line: usize,
    document: Option<Document>,
    /// The rows since the last empty line.
    paragraph: Block,
    /// Earlier paragraphs that do not make a grid yet.
    unfinished: Block,
    /// For the next grid.
    title: Option<String>,
    /// For the next grid if it is small, since its first row may have been taken for the title of a 9×9 one.
    small_title: Option<String>,
    /// In a list of one-line puzzles, anything else is a mistake rather than a title.
    in_list: bool,
    /// That of the last plain line in the list.
    listed_size: Option<usize>,
    under_state_heading: bool,
    pending: Option<Pending>,
    /// The first thing that was passed over, to report if there turns out to be nothing else.
    passed_over: Option<ReadError>,
    has_reported: bool,
    ready: Vec<Result<Entry, ReadError>>,
}

impl Reader {
    /// For a caller that needs only the givens, and should not wait to see whether progress follows a grid.
    pub fn eager() -> Self {
        Self { is_eager: true, ..Self::default() }
    }

    /// For a caller that knows the puzzles' size, so that a short line need not prove that it is whole.
    pub fn of_size(self, size: usize) -> Self {
        Self { small_size: small::SIZES.contains(&size).then_some(size), ..self }
    }

    /// Takes the next line of UTF-8, with its line feed, and returns what that line completes.
    pub fn feed(&mut self, line: &[u8]) -> Vec<Result<Entry, ReadError>> {
        if self.document.is_none()
            && let Some(document) = Document::opened_by(line, self.line + 1)
        {
            self.end_rows();
            self.document = Some(document);
        }
        let content = line.strip_suffix(b"\n").unwrap_or(line);
        if let Some(document) = &mut self.document {
            self.line += line.len() - content.len();
            document.push(line);
            if document.is_closed() {
                self.end_document();
            }
        } else if content.len() > LINE_LIMIT {
            self.accept("", Line::Puzzle(Err(Fault::LineTooLong)));
        } else {
            let text = String::from_utf8_lossy(content);
            text.trim_end_matches('\r').split('\r').for_each(|line| self.accept(line, classify(line)));
        }
        take(&mut self.ready)
    }

    /// Whether the rest of a line that is past [`LINE_LIMIT`] may be fed in further pieces.
    pub fn takes_pieces(&self) -> bool {
        self.document.as_ref().is_some_and(|document| !document.is_too_large())
    }

    /// Ends the text, and returns what is left.
    pub fn finish(mut self) -> Vec<Result<Entry, ReadError>> {
        self.end_document();
        self.end_rows();
        self.release();
        if !self.has_reported {
            self.ready.push(Err(self.passed_over.unwrap_or(ReadError::NoPuzzle)));
        }
        self.ready
    }

    fn accept(&mut self, text: &str, kind: Line) {
        self.line += 1;
        let line = self.line;
        let entry = |snapshot: Snapshot, title| Entry { title, ..Entry::new(snapshot, line, Shape::Line) };
        match kind {
            Line::Border => {}
            Line::Comment => self.offer_title(text),
            Line::Empty => {
                self.end_paragraph();
                (self.in_list, self.listed_size) = (false, None);
            }
            Line::Row(Row::Small(SmallRow { size: found, .. }) | Row::Length(found)) if self.in_list => {
                self.refuse(Fault::LineLength { found });
            }
            Line::Row(Row::Length(found)) if self.small_size.is_some() && small::is_meant_as_line(found) => {
                self.accept_line(Err(Fault::LineLength { found }.at(line)));
            }
            Line::Row(Row::Symbol(_)) | Line::Text { labelled: false } if self.in_list => {
                self.refuse(Fault::NotAPuzzle);
            }
            Line::Reference(fault) if self.in_list => self.refuse(fault),
            Line::Row(row) => {
                if row.is_odd() && !self.has_rows() {
                    let earlier = self.title.clone();
                    self.offer_title(text);
                    self.small_title = if let Row::Small(_) = row { earlier } else { self.title.clone() };
                }
                self.paragraph.push(line, row);
                (self.in_list, self.listed_size) = (false, None);
            }
            Line::Text { .. } => {
                self.end_rows();
                self.offer_title(text);
            }
            Line::Move(made) => self.accept_move(made),
            Line::StateHeading => {
                self.end_rows();
                self.under_state_heading = true;
            }
            Line::Reference(fault) => {
                self.end_rows();
                self.passed_over.get_or_insert(fault.at(line));
            }
            Line::Game(game) => self.accept_line(Ok(Entry { states_rules: true, ..entry(game.0, game.1) })),
            Line::Sukaku(snapshot) => self.accept_line(Ok(entry(*snapshot, None))),
            Line::Library(library) => {
                let techniques = library.techniques().into();
                let snapshot = Snapshot { progress: library.progress, ..library.givens.into() };
                self.accept_line(Ok(Entry { techniques, ..entry(snapshot, None) }));
            }
            Line::Puzzle(Ok(grid)) => self.accept_plain_line(text, grid),
            Line::Small(grid) => self.accept_small_line(text, grid),
            Line::Puzzle(Err(fault)) => self.accept_line(Err(fault.at(line))),
        }
    }

    fn has_rows(&self) -> bool {
        !self.paragraph.is_empty() || !self.unfinished.is_empty()
    }

    /// The nearest line above a grid that could name it does so.
    fn offer_title(&mut self, text: &str) {
        if !self.has_rows() {
            self.title = title::above(text).or(self.title.take());
        }
    }

    fn accept_line(&mut self, result: Result<Entry, ReadError>) {
        self.end_rows();
        self.in_list = true;
        self.report(result);
    }

    fn accept_plain_line(&mut self, text: &str, grid: Grid) {
        let title = title::beside(text, grid.digits().len());
        self.accept_line(Ok(Entry { title, ..Entry::new(grid, self.line, Shape::Line) }));
        self.listed_size = Some(grid.size());
    }

    /// Among lines of 81 cells, a short one has been cut. Among others of its size, it needs no proof.
    fn accept_small_line(&mut self, text: &str, grid: Grid) {
        let size = grid.size();
        let fault = match self.small_size.or(self.listed_size) {
            Some(SIDE) => Some(Fault::LineLength { found: size * size }),
            known if known == Some(size) || small::is_beyond_doubt(grid) => None,
            _ => Some(Fault::Doubtful { size }),
        };
        if let Some(fault) = fault {
            return self.accept_line(Err(fault.at(self.line)));
        }
        // The list's first puzzle, if it is damaged, must not pass for a title.
        if let Some(line) = self.paragraph.lone_long_line() {
            self.paragraph = Block::default();
            self.accept_line(Err(Fault::NotSmall { size }.at(line)));
        }
        self.accept_plain_line(text, grid);
    }

    fn accept_move(&mut self, made: Option<Move>) {
        self.end_rows();
        let Some(pending) = &mut self.pending else { return };
        if let Err(fault) = made.ok_or(Fault::Progress).and_then(|made| pending.play(made)) {
            self.refuse(fault);
        }
    }

    fn end_document(&mut self) {
        self.document.take().into_iter().flat_map(Document::games).for_each(|result| self.report(result));
    }

    /// An empty line may part two grids, or two bands or rows of one.
    fn end_paragraph(&mut self) {
        if self.paragraph.is_empty() {
            return;
        }
        let paragraph = take(&mut self.paragraph);
        let height = paragraph.height();
        if self.unfinished.height() + height > SIDE
            || self.unfinished.is_title()
            || paragraph.small_grid().is_some()
        {
            self.end_block();
        }
        self.unfinished.append(paragraph);
        if self.unfinished.height() >= SIDE || self.unfinished.small_grid().is_some() {
            self.end_block();
        }
    }

    fn end_rows(&mut self) {
        if self.has_rows() {
            self.end_paragraph();
            self.end_block();
        }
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
        let (title, small_title) = (self.title.take(), self.small_title.take());
        let entry = Entry { title: if entry.snapshot.is_classic() { title } else { small_title }, ..entry };
        if take(&mut self.under_state_heading) {
            let pending = self.pending.as_mut().ok_or(Fault::Progress);
            if let Err(fault) = pending.and_then(|pending| pending.restore(&entry.snapshot.givens)) {
                self.report(Err(fault.at(entry.line)));
            }
            return;
        }
        let separate = match &mut self.pending {
            Some(pending) => pending.absorb(entry),
            None => Some(entry),
        };
        if let Some(puzzle) = separate {
            self.release();
            self.ready.extend(self.is_eager.then(|| Ok(puzzle.clone())));
            (self.pending, self.has_reported) = (Some(Pending { puzzle, fuller: None }), true);
        }
    }

    /// Nothing more can belong to the last grid.
    fn release(&mut self) {
        if let Some(Pending { puzzle, fuller }) = self.pending.take() {
            self.ready.extend((!self.is_eager).then_some(puzzle).into_iter().chain(fuller).map(Ok));
        }
    }

    fn refuse(&mut self, fault: Fault) {
        self.report(Err(fault.at(self.line)));
    }

    fn report(&mut self, result: Result<Entry, ReadError>) {
        self.release();
        self.ready.push(result.map_err(|error| self.for_known_size(error)));
        (self.title, self.under_state_heading, self.has_reported) = (None, false, true);
    }

    /// Where small puzzles are due, a count of cells is not set against that of a 9×9 one.
    fn for_known_size(&self, error: ReadError) -> ReadError {
        match (error, self.small_size.or(self.listed_size).filter(|&size| size != SIDE)) {
            (
                ReadError::At {
                    line,
                    fault: Fault::LineLength { .. } | Fault::RowLength { .. } | Fault::RowCount { .. },
                },
                Some(size),
            ) => Fault::NotSmall { size }.at(line),
            (error, _) => error,
        }
    }
}
