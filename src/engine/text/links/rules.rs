//! The rules beyond classic Sudoku that a link may have. Every one is refused here, by name.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::packed::Object;
use crate::text::{Fault, SIDE, title};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Rule {
    #[error("a size other than 9×9")]
    Size,
    #[error("irregular or extra regions")]
    Regions,
    #[error("diagonals")]
    Diagonals,
    #[error("killer cages")]
    Cages,
    #[error("thermometers")]
    Thermometers,
    #[error("the anti-knight rule")]
    AntiKnight,
    #[error("the anti-king rule")]
    AntiKing,
    #[error("drawings or shading")]
    Drawings,
    #[error("written rules of its own")]
    Written,
    /// Under the name that the link gives it.
    #[error("the rule \"{0}\"")]
    Other(String),
}

/// Written rules with no word beyond these say only what classic Sudoku is.
const CLASSIC_WORDS: &str = "1 3 3x3 9 9x9 a all and appear appears applies apply box boxes cell cells classic \
    column columns contain contains digit digits each empty enjoy every exactly fill from fun good grid have in \
    into is it luck must normal number numbers of once one only place puzzle regular row rows rule rules so \
    standard such sudoku that the this through to usual vanilla with";

impl Rule {
    /// From a key of f-puzzles or Sudoku Coach, or a page of SudokuWiki.
    pub(super) fn named(name: &str) -> Self {
        match name {
            "size" | "gridSize" => Self::Size,
            "region" | "extraregion" | "jigsaw" | "windoku" => Self::Regions,
            "diagonal+" | "diagonal-" | "sudokux" => Self::Diagonals,
            "killercage" | "killersudoku" => Self::Cages,
            "thermometer" => Self::Thermometers,
            "antiknight" => Self::AntiKnight,
            "antiking" => Self::AntiKing,
            "line" | "circle" | "rectangle" | "text" | "cage" | "c" | "cArray" => Self::Drawings,
            _ => Self::Other(title::clean(name).unwrap_or_default()),
        }
    }

    pub(in crate::text) fn message(&self) -> Message {
        match self {
            Self::Size => "read-rule-size".into(),
            Self::Regions => "read-rule-regions".into(),
            Self::Diagonals => "read-rule-diagonals".into(),
            Self::Cages => "read-rule-cages".into(),
            Self::Thermometers => "read-rule-thermometers".into(),
            Self::AntiKnight => "read-rule-anti-knight".into(),
            Self::AntiKing => "read-rule-anti-king".into(),
            Self::Drawings => "read-rule-drawings".into(),
            Self::Written => "read-rule-written".into(),
            Self::Other(name) => Message::new("read-rule-other").with("name", name.clone()),
        }
    }
}

/// Any key that is set, and not known to be `harmless`, is taken for a rule.
pub fn check_keys(object: &Object, harmless: &[&str]) -> Result<(), Fault> {
    let rule = object.iter().find(|(key, value)| is_set(value) && !harmless.contains(&key.as_str()));
    rule.map_or(Ok(()), |(key, _)| Err(Fault::Rule(Rule::named(key))))
}

pub fn check_size(size: Option<&Value>) -> Result<(), Fault> {
    require(size.is_none_or(|size| *size == SIDE), Rule::Size)
}

/// A cell may name its region, if that is its box.
pub fn check_region(region: Option<&Value>, classic: usize) -> Result<(), Fault> {
    require(region.is_none_or(|region| *region == classic), Rule::Regions)
}

pub fn check_written(text: &str) -> Result<(), Fault> {
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_classic = |word: &str| CLASSIC_WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    require(words.all(is_classic), Rule::Written)
}

fn require(is_classic: bool, rule: Rule) -> Result<(), Fault> {
    if is_classic { Ok(()) } else { Err(Fault::Rule(rule)) }
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(_) => true,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}
