//! The fragment of Nonet's own links, such as `p=…&d=…&v=1`. `docs/formats.md` describes it.

mod rules;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::words::Message;
use crate::{Candidate, CellSet, Digit, DigitSet, Effects, Grid, LineError, Snapshot};

const VERSION: &str = "1";
/// A cell's digits are bits, written as two digits of this base.
const BASE: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum LinkError {
    #[error("in the link's puzzle, {0}")]
    Givens(LineError),
    #[error("the link's rules are damaged or cut short")]
    Rules,
    #[error("the link's digits or notes are damaged or cut short")]
    Progress,
    #[error("the link comes from a newer version of Nonet")]
    Newer,
}

impl LinkError {
    pub fn message(self) -> Message {
        match self {
            Self::Givens(LineError::Length { found, expected }) => {
                Message::new("link-length").with("found", found).with("expected", expected)
            }
            Self::Givens(LineError::Symbol { place, symbol }) => {
                Message::new("link-symbol").with("place", place).with("symbol", String::from(symbol))
            }
            Self::Rules => "link-rules".into(),
            Self::Progress => "link-progress".into(),
            Self::Newer => "link-newer".into(),
        }
    }
}

pub fn write(snapshot: &Snapshot) -> String {
    // A dot at the end of a line is often taken for a full stop, and left out of the link.
    let line = |grid: &Grid| grid.symbols().map(|symbol| if symbol == '.' { '0' } else { symbol }).collect();
    let Snapshot { rules, givens, progress: Effects { place, remove }, notes } = snapshot;
    let (mut placed, empty) = (Grid::empty(givens.size()), empty_cells(&snapshot.grid()));
    place.iter().for_each(|put| placed[put.cell] = Some(put.digit));
    // The rules come first and their check last, so a link that loses either end is refused.
    let check = rules::check(rules);
    let fields: [(_, bool, String); 7] = [
        ("", true, rules::write(rules)),
        ("p=", true, line(givens)),
        ("&d=", !place.is_empty(), line(&placed)),
        ("&n=", !notes.is_empty(), write_marks(notes, empty)),
        ("&x=", !remove.is_empty(), write_marks(remove, empty)),
        ("&c=", !check.is_empty(), check),
        ("&v=", true, VERSION.into()),
    ];
    fields.iter().filter(|field| field.1).flat_map(|(name, _, value)| [name, value.as_str()]).collect()
}

/// Takes a fragment that has been percent-decoded. None if it names no puzzle.
pub fn read(fragment: &str) -> Option<Result<Snapshot, LinkError>> {
    // This is the address of a screen, which may end in a link of its own.
    if fragment.starts_with('/') {
        return None;
    }
    let fragment: String = fragment.chars().filter(|symbol| !symbol.is_ascii_whitespace()).collect();
    let field = |wanted: &str| {
        let mut fields = fragment.split('&').filter_map(|field| field.split_once('='));
        fields.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
    };
    let rule_fields = ["r", "h", "k"].map(|name| field(name).unwrap_or_default());
    let has_rules = rule_fields.iter().any(|text| !text.is_empty());
    let Some(line) = field("p") else { return has_rules.then_some(Err(LinkError::Rules)) };
    let parse = || {
        if field("v").is_some_and(|version| version != VERSION) {
            return Err(LinkError::Newer);
        }
        // Without the version after it, a short line may be the start of a longer one.
        let size = match (line.len(), field("v")) {
            (16, Some(_)) => 4,
            (36, Some(_)) => 6,
            _ => Digit::COUNT,
        };
        let mut snapshot = Snapshot::from(Grid::from_line(line, size).map_err(LinkError::Givens)?);
        let check = field("c").unwrap_or_default();
        if !check.is_empty() || has_rules {
            let rules = rules::read(size, rule_fields).filter(|rules| rules::check(rules) == check);
            snapshot.rules = rules.ok_or(LinkError::Rules)?.into();
        }
        if let Some(line) = field("d") {
            let placed = Grid::from_line(line, snapshot.givens.size()).ok();
            let placed = placed.filter(|placed| placed.filled().is_subset(empty_cells(&snapshot.givens)));
            snapshot.progress.place = placed.ok_or(LinkError::Progress)?.entries().collect();
        }
        let grid = snapshot.grid();
        let marks = |name| field(name).map_or(Some(Vec::new()), |text| read_marks(text, &grid));
        snapshot.notes = marks("n").ok_or(LinkError::Progress)?;
        snapshot.progress.remove = marks("x").ok_or(LinkError::Progress)?;
        Ok(snapshot)
    };
    Some(parse())
}

fn empty_cells(grid: &Grid) -> CellSet {
    CellSet::lowest(grid.digits().len()) - grid.filled()
}

fn write_marks(marks: &[Candidate], cells: CellSet) -> String {
    let bits = |cell| {
        marks.iter().filter(|mark| mark.cell == cell).fold(0, |bits, mark| bits | 1 << mark.digit.index())
    };
    let figures = cells.iter().map(bits).flat_map(|bits: u32| [bits / BASE, bits % BASE]);
    figures.filter_map(|figure| char::from_digit(figure, BASE)).collect()
}

fn read_marks(text: &str, grid: &Grid) -> Option<Vec<Candidate>> {
    let (mut figures, mut marks) = (text.chars().map(|symbol| symbol.to_digit(BASE)), Vec::new());
    for cell in empty_cells(grid) {
        let bits =
            Some(figures.next()?? * BASE + figures.next()??).filter(|bits| bits >> grid.size() == 0)?;
        let digits = DigitSet::lowest(grid.size()).iter().filter(|digit| bits >> digit.index() & 1 == 1);
        marks.extend(digits.map(|digit| Candidate::new(cell, digit)));
    }
    figures.next().is_none().then_some(marks)
}
