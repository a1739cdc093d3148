//! Characters to cells: which are digits, blanks and mere punctuation.

use super::{CELLS, SIDE};
use crate::{Cell, Digit, Grid};

/// Stands for a blank that is written as nothing at all, as in a spreadsheet.
pub const EMPTY_FIELD: char = ' ';

const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

/// Rewrites a line in the ASCII that its typographic and full-width characters stand for.
pub fn plain(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    for symbol in line.chars() {
        match symbol {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}' => {}
            '…' => plain.push_str("..."),
            '?' | '？' | '·' | '•' | '・' | '。' | '□' | '○' | '〇' => plain.push('.'),
            '！'..='～' => plain.push((symbol as u32 - '！' as u32 + '!' as u32) as u8 as char),
            '‐'..='―' | '−' => plain.push('-'),
            '‘'..='‟' => plain.push('"'),
            '×' => plain.push('x'),
            '、' => plain.push(','),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => plain.push('|'),
            '─'..='╿' => plain.push('+'),
            _ if symbol != '\t' && symbol.is_whitespace() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    plain
}

pub fn is_cell(symbol: char) -> bool {
    Digit::from_char(symbol).is_some() || Grid::is_blank(symbol) || symbol == EMPTY_FIELD
}

pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | ':' | '|' | '!' | '/' | '\\' | '"' | '\'' | '`')
        || BRACKETS.contains(&symbol)
}

/// One symbol for each cell of the line. A symbol that is neither a cell nor punctuation is kept.
pub fn symbols(line: &str) -> Vec<char> {
    let line = line.replace("None", ".").replace("null", ".").replace("NaN", ".");
    // The comma after `[4, 8, …]` parts rows, not cells.
    let line = line.trim_end_matches([' ', ',', ';']).strip_suffix(BRACKETS).unwrap_or(&line);
    let table = ['\t', ',', ';', '|'].into_iter().find_map(|delimiter| fields(line, delimiter));
    table.unwrap_or_else(|| written(line).collect())
}

fn written(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !is_separator(symbol))
}

/// The line as a table row, if `delimiter` parts it into single cells. An empty field is a blank.
fn fields(line: &str, delimiter: char) -> Option<Vec<char>> {
    let is_ruled = delimiter == '|';
    let framed = || line.trim().strip_prefix('|')?.strip_suffix('|');
    let line = if is_ruled { framed().unwrap_or(line) } else { line };
    let mut fields: Vec<&str> = line.split(delimiter).collect();
    if is_ruled && fields.len() != SIDE {
        // A double bar is one thick line.
        fields.retain(|field| !field.is_empty());
    }
    if fields.len() < 2 {
        return None;
    }
    let is_row = fields.len() == SIDE;
    let cells: String = fields.iter().map(|text| field(text, is_row)).collect::<Option<_>>()?;
    // Empty fields around a row that is written out in full are a margin.
    let inner = cells.trim_matches(EMPTY_FIELD);
    let has_margin = inner.chars().count() == SIDE && !inner.contains(EMPTY_FIELD);
    Some(if has_margin { inner } else { &cells }.chars().collect())
}

/// The one symbol in a field. Among nine fields, `4.0` is a 4, and a word stands out by its first stray.
fn field(text: &str, is_in_row: bool) -> Option<char> {
    match written(text).collect::<Vec<_>>()[..] {
        [] => Some(EMPTY_FIELD),
        [symbol] => Some(symbol),
        [digit @ '0'..='9', '.', '0'] if is_in_row => Some(digit),
        _ => written(text).find(|&symbol| is_in_row && !is_cell(symbol)),
    }
}

/// The grid of 81 symbols, in which any symbol but a digit is a blank.
pub fn grid(symbols: impl IntoIterator<Item = char>) -> Grid {
    let mut grid = Grid::empty(SIDE);
    for (cell, symbol) in (0..CELLS).map(Cell::from_index).zip(symbols) {
        grid[cell] = Digit::from_char(symbol);
    }
    grid
}
