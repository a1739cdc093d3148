//! Where each site keeps the puzzle in its address, and the short codes that some use.

use super::{Rule, Titled, coach, fpuzzles};
use crate::text::squares::{self, Square, Squares};
use crate::text::{CELLS, Fault, Form, SIDE};
use crate::{Digit, Grid};

type Site = fn(&Address) -> Result<Titled, Fault>;

const SITES: [(&str, Site); 6] = [
    ("f-puzzles.com", |address| fpuzzles::read(address.parameter("load")?)),
    ("sudokupad.app", sudokupad),
    ("crackingthecryptic.com", sudokupad),
    ("sudoku.coach", sudoku_coach),
    ("sudokuexchange.com", sudoku_exchange),
    ("sudokuwiki.org", sudokuwiki),
];
const UNKNOWN: Fault = Fault::Unsupported(Form::Link);

struct Address<'a> {
    path: &'a str,
    query: &'a str,
}

impl Address<'_> {
    fn parameter(&self, wanted: &str) -> Result<&str, Fault> {
        let mut parameters = self.query.split('&').filter_map(|parameter| parameter.split_once('='));
        parameters.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value).ok_or(UNKNOWN)
    }
}

pub fn is_known(host: &str) -> bool {
    site(host).is_some()
}

/// Takes an address that has been percent-decoded, without its scheme and fragment.
pub fn read(address: &str) -> Result<Titled, Fault> {
    let (place, query) = address.split_once('?').unwrap_or((address, ""));
    let (host, path) = place.split_once('/').unwrap_or((place, ""));
    site(host).ok_or(UNKNOWN)?(&Address { path, query })
}

fn site(host: &str) -> Option<Site> {
    let host = host.to_ascii_lowercase();
    let is_at = |name| host.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
    SITES.into_iter().find(|&(name, _)| is_at(name)).map(|(_, site)| site)
}

fn plain(line: &str) -> Result<Titled, Fault> {
    Ok((Grid::from_line(line, SIDE)?.into(), None))
}

fn sudokupad(address: &Address) -> Result<Titled, Fault> {
    let id = address.parameter("puzzleid").unwrap_or(address.path.trim_start_matches("sudoku/"));
    match id.strip_prefix("fpuzzles").or_else(|| id.strip_prefix("fpuz")) {
        Some(packed) => fpuzzles::read(packed),
        None if id.len() > CELLS => Err(Fault::Unsupported(Form::SudokuPad)),
        None => Err(UNKNOWN),
    }
}

fn sudoku_coach(address: &Address) -> Result<Titled, Fault> {
    match address.path.trim_end_matches('/').rsplit('/').collect::<Vec<_>>()[..] {
        [state, ..] if state.starts_with(coach::PREFIX) => coach::read(state),
        [line, "play" | "solver", ..] if line.starts_with(|symbol| matches!(symbol, '0'..='9' | '.')) => {
            plain(line)
        }
        _ => Err(UNKNOWN),
    }
}

/// In the short form, a figure of base 62 is a cell's digit plus ten for each blank after it.
fn sudoku_exchange(address: &Address) -> Result<Titled, Fault> {
    let code = address.parameter("s")?;
    if code.len() == CELLS || !code.contains(|symbol: char| symbol.is_ascii_alphabetic()) {
        return plain(code);
    }
    let mut line = String::new();
    for symbol in code.chars() {
        let lower_case = if symbol.is_ascii_lowercase() { 26 } else { 0 };
        let figure = symbol.to_digit(36).map(|figure| figure + lower_case).filter(|&figure| figure < 60);
        let figure = figure.ok_or(Fault::Damaged)?;
        line.extend(char::from_digit(figure % 10, 10));
        line.extend((0..figure / 10).map(|_| '0'));
    }
    plain(&line).map_err(|_| Fault::Damaged)
}

fn sudokuwiki(address: &Address) -> Result<Titled, Fault> {
    let board = address.parameter("bd")?;
    // Each variant has a solver of its own, and only the page's name tells them apart.
    let page = address.path.split('.').next().unwrap_or_default().to_ascii_lowercase();
    if !matches!(&*page, "" | "sudoku") {
        return Err(Fault::Rule(Rule::named(&page)));
    }
    let squares = match *board.as_bytes() {
        [b'S', b'9', b'B', ..] => pairs(&board[3..], 36, counted_square),
        [b'A'..=b'Z', b'0'..=b'9', b'B', ..] => return Err(Fault::Rule(Rule::named(&board[..3]))),
        _ if board.len() > CELLS + SIDE => pairs(board, 32, flagged_square),
        _ => return plain(board),
    };
    Ok((squares::with_candidates(&squares.ok_or(Fault::Damaged)?), None))
}

/// Two figures for each cell.
fn pairs(code: &str, base: u32, square: fn(u32) -> Option<Square>) -> Option<Squares> {
    let figure = |byte: &u8| char::from(*byte).to_digit(base);
    let numbers =
        code.as_bytes().chunks(2).map(|pair| Some(figure(&pair[0])? * base + figure(pair.get(1)?)?));
    squares::collect(numbers.map(|number| square(number?)))
}

/// Nine numbers for givens, nine for placed digits, and then the masks of candidates.
fn counted_square(number: u32) -> Option<Square> {
    match number {
        0 => Some(Square::BLANK),
        1..=9 => Digit::new(number as u8).map(Square::Given),
        10..=18 => Digit::new(number as u8 - 9).map(Square::Placed),
        _ => squares::digits_of(number - 18).map(Square::Open),
    }
}

/// A mask of digits above a bit that marks a given.
fn flagged_square(number: u32) -> Option<Square> {
    let (digits, is_given) = (squares::digits_of(number >> 1)?, number & 1 == 1);
    (!is_given || digits.len() == 1).then(|| Square::new(digits.single(), is_given, digits))
}
