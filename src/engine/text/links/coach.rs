//! The state of a game as Sudoku Coach exports it.

use serde_json::Value;

use super::packed::{self, Object};
use super::{Rule, Titled, rules};
use crate::text::squares::{self, Square, Squares};
use crate::text::{CELLS, Fault, Form, SIDE};
use crate::{Cell, Grid};

pub const PREFIX: &str = "SCv";
const KEYS: &[&str] = &["gridSize", "givenDigits", "userDigits", "userCellCandidates"];

pub fn read(state: &str) -> Result<Titled, Fault> {
    let code = state.strip_prefix("SCv7_32_").ok_or(Fault::Unsupported(Form::SudokuCoach))?;
    let game = packed::from_zlib(code)?;
    let size = rules::size_of(game.get("gridSize"))?;
    if size != SIDE {
        return Err(Fault::Rule(Rule::Size(size as u8)));
    }
    rules::check_keys(&game, KEYS)?;
    Ok((squares::with_marks(&cells(&game).ok_or(Fault::Damaged)?), None))
}

fn cells(game: &Object) -> Option<Squares> {
    let text = |key| game.get(key).and_then(Value::as_str).filter(|text| !text.is_empty());
    let grid = |line| Grid::from_line(line, SIDE).ok();
    let givens = grid(text("givenDigits")?)?;
    let placed = text("userDigits").map_or(Some(givens), grid)?;
    let masks = text("userCellCandidates").map_or(vec!["0"; CELLS], |masks| masks.split('-').collect());
    squares::collect(masks.iter().enumerate().map(|(index, mask)| {
        // The digit 1 is the second bit.
        let (cell, notes) = (Cell::new(index)?, squares::digits_of(mask.parse::<u32>().ok()? >> 1)?);
        Some(Square::new(givens[cell].or(placed[cell]), givens[cell].is_some(), notes))
    }))
}
