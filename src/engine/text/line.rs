//! What a single line is, without regard to its neighbours.

use super::cells::{self, EMPTY_FIELD, is_cell, is_separator};
use super::links::{self, Titled};
use super::sequel::Move;
use super::small::{self, SmallRow};
use super::squares::Square;
use super::{CELLS, Fault, Form, LibraryLine, SIDE, candidates, json};
use crate::link::LinkError;
use crate::{Candidate, Cell, Digit, Grid, Snapshot};

/// So many cells together are meant as a whole puzzle, rather than as a row, a date or an id.
const LONG_RUN: usize = 3 * SIDE;

pub enum Line {
    Empty,
    Border,
    Comment,
    /// None if it names no cell or digit.
    Move(Option<Move>),
    /// Words. They are `labelled` if they have the form `Difficulty: Easy`.
    Text {
        labelled: bool,
    },
    /// The heading over a game in progress, in a SadMan Sudoku file.
    StateHeading,
    /// A link or markup with no puzzle in plain sight, such as the source above a grid.
    Reference(Fault),
    Row(Row),
    Puzzle(Result<Grid, Fault>),
    /// 16 or 36 cells, which may also be the start of 81.
    Small(Grid),
    /// A link or JSON, which says what its rules are.
    Game(Box<Titled>),
    Sukaku(Box<Snapshot>),
    Library(Box<LibraryLine>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Cells([char; SIDE]),
    /// Nine of a symbol that also draws borders. It is a row if the grid writes its blanks that way.
    EmptyOrBorder(char),
    /// Nine fields and a delimiter, which is a row if the whole table is written so.
    Terminated([char; SIDE]),
    Small(SmallRow),
    Length(usize),
    Symbol(char),
    Candidates([Square; SIDE]),
}

impl Row {
    /// Whether it can be no row of a 9×9 grid.
    pub fn is_odd(self) -> bool {
        matches!(self, Self::Small(_) | Self::Length(_) | Self::Symbol(_))
    }
}

pub fn classify(line: &str) -> Line {
    if line.is_empty() {
        return Line::Empty;
    }
    bare_puzzle(line).map_or_else(|| classify_tolerantly(line), |grid| Line::Puzzle(Ok(grid)))
}

/// The usual line of a long list, which `classify_tolerantly` takes longer to read than the solver to solve.
pub(super) fn bare_puzzle(line: &str) -> Option<Grid> {
    let bytes: &[u8; CELLS] = line.as_bytes().try_into().ok()?;
    // Without a branch for each cell, this and `cells::grid` take many cells at once.
    let is_bare =
        bytes.iter().fold(true, |is_bare, &byte| is_bare & (byte.is_ascii_digit() | (byte == b'.')));
    is_bare.then(|| cells::grid(bytes.map(char::from)))
}

pub(super) fn classify_tolerantly(line: &str) -> Line {
    if let Some(read) = json::read(line) {
        return read.map_or_else(
            |fault| Line::Puzzle(Err(fault)),
            |snapshot| Line::Game(Box::new((snapshot, None))),
        );
    }
    match links::read(line) {
        Some(Ok(game)) => return Line::Game(Box::new(game)),
        Some(Err(fault)) => return refused(line, fault),
        None => {}
    }
    let line = cells::plain(line);
    let quoted = line.trim_start_matches(['>', ' ']);
    let line = without_comment(quoted);
    // A forum may mark a cell with `#`.
    let ways = [Some(quoted), (line != quoted).then_some(line), without_letter(quoted)];
    if let Some(row) = ways.into_iter().flatten().find_map(candidates::row) {
        return Line::Row(row);
    }
    if line != quoted && has_failed_formula(quoted) {
        return Line::Row(Row::Symbol('#'));
    }
    if line.trim_matches(' ').is_empty() {
        return if quoted.is_empty() { Line::Empty } else { Line::Comment };
    }
    if line.trim().eq_ignore_ascii_case("[state]") {
        return Line::StateHeading;
    }
    if let Some(made) = recorded_move(line.trim()) {
        return made;
    }
    if is_library_line(line) {
        return match line.parse() {
            Ok(library) => Line::Library(Box::new(library)),
            Err(error) => Line::Puzzle(Err(Fault::Library(error))),
        };
    }
    if let Some(form) = foreign_form(line) {
        return refused(line, Fault::Unsupported(form));
    }
    if line.len() >= CELLS * SIDE
        && let Some(snapshot) = line.split(is_separator).find_map(candidates::sukaku)
    {
        return Line::Sukaku(Box::new(snapshot));
    }
    if let Some(kind) = without_digits(line) {
        return kind;
    }
    let labelled = || without_label(line).map(cells::symbols).and_then(|symbols| complete(&symbols));
    let kind =
        puzzle_among_words(line).map(Line::Puzzle).or_else(labelled).unwrap_or_else(|| cells_or_text(line));
    match kind {
        Line::Puzzle(Ok(_)) | Line::Row(Row::Cells(_)) => kind,
        _ => small::of_line(line)
            .map_or(kind, |read| read.map_or_else(|fault| Line::Puzzle(Err(fault)), Line::Small)),
    }
}

fn without_comment(line: &str) -> &str {
    // `#12 4.8…` numbers a puzzle, where `# 4.8…` comments it out.
    let numbered = line.strip_prefix('#').filter(|rest| rest.starts_with(|symbol: char| symbol.is_numeric()));
    let line = numbered.filter(|rest| rest.len() > CELLS).unwrap_or(line);
    let slashes = line.match_indices("//").map(|(at, _)| at).find(|&at| !line[..at].ends_with(':'));
    &line[..line.find('#').into_iter().chain(slashes).min().unwrap_or(line.len())]
}

/// In a spreadsheet's row, `#DIV/0!` is a bad cell and starts no comment.
fn has_failed_formula(line: &str) -> bool {
    let fields = || line.split(['\t', ',', ';']);
    let is_error = |field: &str| field == "#N/A" || field.starts_with('#') && field.ends_with('!');
    fields().count() == SIDE && fields().any(is_error)
}

/// Simple Sudoku lists a player's moves below the givens: `I039` places a digit, `E09001` removes a note.
fn recorded_move(line: &str) -> Option<Line> {
    let (kind, code) = line.split_at_checked(1)?;
    let kind = match (kind, code.len()) {
        ("I", 3) => Move::Place,
        ("E", 3 | 5) => Move::Remove,
        _ => return None,
    };
    let candidate =
        || Some(Candidate::new(Cell::new(code[..2].parse().ok()?)?, Digit::new(code[2..].parse().ok()?)?));
    code.bytes().all(|byte| byte.is_ascii_digit()).then(|| Line::Move(candidate().map(kind)))
}

fn is_library_line(line: &str) -> bool {
    let code = line.strip_prefix(':').and_then(|rest| rest.get(..4));
    code.is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_digit())) && line.len() > LONG_RUN
}

/// Such forms may hold 81 cells, but also rules or moves that must not be dropped.
fn foreign_form(line: &str) -> Option<Form> {
    if line.trim_start().starts_with('<') && line.contains('>') {
        return Some(Form::Xml);
    }
    (line.contains("\":") && (line.contains('{') || line.trim_start().starts_with('"'))).then_some(Form::Json)
}

/// A link or markup that cannot be read is an error if it seems to carry a puzzle.
fn refused(line: &str, fault: Fault) -> Line {
    let mut runs = line.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '.');
    let has_data = match fault {
        Fault::Rule(_) | Fault::Damaged | Fault::Link(LinkError::Rules) => true,
        Fault::Link(_) => runs.any(|run| run.len() >= small::FEWEST_CELLS),
        _ => runs.any(|run| run.len() >= LONG_RUN),
    };
    if has_data { Line::Puzzle(Err(fault)) } else { Line::Reference(fault) }
}

/// Tells borders from blanks, in a line that has nothing else.
fn without_digits(line: &str) -> Option<Line> {
    let draws = |symbol| matches!(symbol, '-' | '_' | '*' | '+' | '=' | '~');
    if !line.chars().all(|symbol| draws(symbol) || is_separator(symbol) || symbol == '.') {
        return None;
    }
    match cells::symbols(line)[..] {
        [first, ref rest @ ..] if rest.iter().all(|&symbol| symbol == first) => match first {
            '.' => None,
            _ if rest.len() + 1 == SIDE && is_cell(first) => Some(Line::Row(Row::EmptyOrBorder(first))),
            EMPTY_FIELD if rest.len() == SIDE => Some(Line::Row(Row::EmptyOrBorder(first))),
            EMPTY_FIELD => Some(Line::Empty),
            _ => Some(Line::Border),
        },
        _ => Some(Line::Border),
    }
}

/// A run of 81 cells, whatever ids, ratings and solutions stand beside it.
fn puzzle_among_words(line: &str) -> Option<Result<Grid, Fault>> {
    let words = || line.split(|symbol| is_separator(symbol) || symbol == '=');
    let grids: Vec<Grid> = words().filter_map(|word| Grid::from_line(word, SIDE).ok()).collect();
    let damaged = words().filter(|word| Grid::from_line(word, SIDE).is_err()).filter_map(damage);
    if grids.is_empty() {
        let is_whole = || complete(&cells::symbols(line)).is_some();
        return damaged
            .max_by_key(|&(length, _)| length)
            .filter(|_| !is_whole())
            .map(|(_, fault)| Err(fault));
    }
    // A sound solution must not pass for the damaged puzzle beside it.
    if grids.iter().all(Grid::is_full)
        && let Some((_, fault)) = damaged.into_iter().find(|&(length, _)| length > CELLS / 2)
    {
        return Some(Err(fault));
    }
    one_of(line, &grids)
}

/// The puzzle among the line's grids, any others being its solution. None if there are no grids.
pub(super) fn one_of(line: &str, grids: &[Grid]) -> Option<Result<Grid, Fault>> {
    let puzzle = *grids.iter().min_by_key(|grid| grid.filled().len())?;
    if puzzle.is_full() && has_vacant_field(line, puzzle.digits().len()) {
        return Some(Err(Fault::OnlySolution));
    }
    let is_alone = grids.iter().all(|other| *other == puzzle || other.is_full() && !puzzle.is_full());
    Some(if is_alone { Ok(puzzle) } else { Err(Fault::SeveralOnLine) })
}

/// Whether a table's row has a field that is no grid, id or rating, and so may stand for a missing puzzle.
fn has_vacant_field(line: &str, cells: usize) -> bool {
    let fields = || line.split([',', ';', '\t']).map(|field| field.trim_matches(is_separator));
    let is_number =
        |field: &str| field.len() < SIDE && field.contains(|symbol: char| symbol.is_ascii_digit());
    fields().count() > 1 && fields().any(|field| field.len() < cells && !is_number(field))
}

/// The length and fault of a word that is nearly a puzzle.
fn damage(word: &str) -> Option<(usize, Fault)> {
    let length = word.chars().count();
    let strays = || word.chars().enumerate().filter(|&(_, symbol)| !is_cell(symbol));
    let is_rule = word.chars().all(|symbol| matches!(symbol, '-' | '_' | '*'));
    if length < LONG_RUN || is_rule || strays().count() > length / 4 {
        return None;
    }
    let fault = match strays().next() {
        Some((index, symbol)) => Fault::LineSymbol { cell: index + 1, symbol },
        None => Fault::LineLength { found: length },
    };
    Some((length, fault))
}

/// What follows `Row 1:`, `board =`, `array(`, or a row's letter.
fn without_label(line: &str) -> Option<&str> {
    without_letter(line).or_else(|| {
        let (label, rest) = line.rsplit_once([':', '=', '('])?;
        label.chars().any(|symbol| symbol.is_alphabetic() && !is_cell(symbol)).then_some(rest)
    })
}

fn without_letter(line: &str) -> Option<&str> {
    line.strip_prefix(|symbol| matches!(symbol, 'A'..='J' | 'a'..='j'))?
        .strip_prefix([' ', '\t', '|', ',', ';'])
}

/// A sound row or a sound puzzle.
fn complete(symbols: &[char]) -> Option<Line> {
    if !symbols.iter().copied().all(is_cell) {
        return None;
    }
    match symbols.try_into() {
        Ok(row) => Some(Line::Row(Row::Cells(row))),
        Err(_) => (symbols.len() == CELLS).then(|| Line::Puzzle(Ok(cells::grid(symbols.iter().copied())))),
    }
}

fn cells_or_text(line: &str) -> Line {
    let symbols = cells::symbols(line);
    let mut strays = symbols.iter().copied().enumerate().filter(|&(_, symbol)| !is_cell(symbol));
    if strays.clone().count() > symbols.len() / 3 || line.split([' ', '\t', ',', ';', '"']).any(is_date) {
        return Line::Text { labelled: line.trim_end().ends_with(':') || line.contains(": ") };
    }
    complete(&symbols).unwrap_or_else(|| match (strays.next(), symbols.len()) {
        (Some((index, symbol)), LONG_RUN..) => {
            Line::Puzzle(Err(Fault::LineSymbol { cell: index + 1, symbol }))
        }
        (None, found @ LONG_RUN..) => Line::Puzzle(Err(Fault::LineLength { found })),
        (Some((_, symbol)), _) => Line::Row(Row::Symbol(symbol)),
        (None, found) => {
            let terminated = symbols.strip_suffix(&[EMPTY_FIELD]).and_then(|row| row.try_into().ok());
            let odd = SmallRow::new(line, &symbols).map_or(Row::Length(found), Row::Small);
            Line::Row(terminated.map_or(odd, Row::Terminated))
        }
    })
}

/// `12.3.2027` has nine cells, but no row writes its blanks both as `.` and as `0`.
fn is_date(word: &str) -> bool {
    let parts: Vec<&str> = word.split(['.', '-', '/']).collect();
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_short = |part: &str| matches!(part.len(), 1 | 2);
    parts.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()))
        && matches!(parts[..], [a, b, c] if is_short(b) && (is_year(a) && is_short(c) || is_short(a) && is_year(c)))
}
