//! The rules that a link or JSON may have and Nonet cannot take from it. Every one is refused here, by name.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::packed::Object;
use crate::text::{Fault, SIDE, small, title};
use crate::words::Message;
use crate::{Layout, Rules, RulesError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Rule {
    #[error("a size of {0}×{0}")]
    Size(u8),
    #[error("irregular or extra regions")]
    Regions,
    #[error("diagonals")]
    Diagonals,
    #[error("killer cages")]
    Cages,
    #[error("regions of the wrong size")]
    UnevenRegions,
    #[error("a cage with no sum")]
    CageWithoutSum,
    #[error("a cage whose sum no different digits make")]
    CageSum,
    #[error("cages that overlap")]
    OverlappingCages,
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

impl Rule {
    /// From a key of f-puzzles or Sudoku Coach, or a page of SudokuWiki.
    pub(super) fn named(name: &str) -> Self {
        match name {
            "extraregion" | "jigsaw" | "windoku" => Self::Regions,
            "sudokux" => Self::Diagonals,
            "killersudoku" => Self::Cages,
            "thermometer" => Self::Thermometers,
            "antiknight" => Self::AntiKnight,
            "antiking" => Self::AntiKing,
            "line" | "circle" | "rectangle" | "text" | "cage" | "c" | "cArray" => Self::Drawings,
            _ => Self::Other(title::clean(name).unwrap_or_default()),
        }
    }

    pub(in crate::text) fn message(&self) -> Message {
        match self {
            Self::Size(size) => Message::new("read-rule-size").with("size", usize::from(*size)),
            Self::Regions => "read-rule-regions".into(),
            Self::Diagonals => "read-rule-diagonals".into(),
            Self::Cages => "read-rule-cages".into(),
            Self::UnevenRegions => "read-rule-uneven-regions".into(),
            Self::CageWithoutSum => "read-rule-cage-without-sum".into(),
            Self::CageSum => "read-rule-cage-sum".into(),
            Self::OverlappingCages => "read-rule-overlapping-cages".into(),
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

/// Four, six, or by default nine.
pub fn size_of(size: Option<&Value>) -> Result<usize, Fault> {
    let Some(size) = size else { return Ok(SIDE) };
    let size = size.as_u64().and_then(|size| u8::try_from(size).ok()).ok_or(Fault::Damaged)?;
    let is_known = |size: &usize| *size == SIDE || small::SIZES.contains(size);
    Some(size.into()).filter(is_known).ok_or(Fault::Rule(Rule::Size(size)))
}

/// Rules that make a layout. The usual boxes are put in their usual order, however they were numbered.
pub fn checked(mut rules: Rules) -> Result<Rules, Fault> {
    let usual = Rules::usual(rules.size.into());
    if usual.regions.iter().all(|region| rules.regions.contains(region)) {
        rules.regions.clone_from(&usual.regions);
    }
    if rules == usual {
        return Ok(rules);
    }
    let rule = match Layout::new(rules.clone()) {
        Ok(_) => return Ok(rules),
        Err(RulesError::Size(size)) => Rule::Size(size),
        Err(RulesError::Regions | RulesError::ExtraHouse(_)) => Rule::UnevenRegions,
        Err(RulesError::TooManyHouses) => Rule::Regions,
        Err(RulesError::CageCells(_)) => Rule::OverlappingCages,
        Err(RulesError::CageSum(_)) => Rule::CageSum,
    };
    Err(Fault::Rule(rule))
}

pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(_) => true,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}
