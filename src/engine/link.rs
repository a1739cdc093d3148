//! The fragment of Nonet's own links, such as `p=…&d=…&v=1`. `docs/formats.md` describes it.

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
            Self::Progress => "link-progress".into(),
            Self::Newer => "link-newer".into(),
        }
    }
}

pub fn write(snapshot: &Snapshot) -> String {
    // A dot at the end of a line is often taken for a full stop, and left out of the link.
    let line = |grid: &Grid| grid.symbols().map(|symbol| if symbol == '.' { '0' } else { symbol }).collect();
    let Snapshot { givens, progress: Effects { place, remove }, notes } = snapshot;
    let (mut placed, empty) = (Grid::empty(givens.size()), empty_cells(&snapshot.grid()));
    place.iter().for_each(|put| placed[put.cell] = Some(put.digit));
    let fields: [(_, bool, String); 5] = [
        ("p=", true, line(givens)),
        ("&d=", !place.is_empty(), line(&placed)),
        ("&n=", !notes.is_empty(), write_marks(notes, empty)),
        ("&x=", !remove.is_empty(), write_marks(remove, empty)),
        ("&v=", true, VERSION.into()),
    ];
    fields.iter().filter(|field| field.1).flat_map(|(name, _, value)| [name, value.as_str()]).collect()
}

/// Takes a fragment that has been percent-decoded. None if it names no puzzle.
pub fn read(fragment: &str) -> Option<Result<Snapshot, LinkError>> {
    let fragment: String = fragment.chars().filter(|symbol| !symbol.is_ascii_whitespace()).collect();
    let field = |wanted: &str| {
        let mut fields = fragment.split('&').filter_map(|field| field.split_once('='));
        fields.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
    };
    let line = field("p")?;
    let parse = || {
        if field("v").is_some_and(|version| version != VERSION) {
            return Err(LinkError::Newer);
        }
        let mut snapshot = Snapshot::from(Grid::from_line(line, Digit::COUNT).map_err(LinkError::Givens)?);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Rng};

    fn random_snapshot(rng: &mut Rng) -> Snapshot {
        let mut snapshot = Snapshot::from(Grid::empty(Digit::COUNT));
        for cell in (0..Cell::COUNT).map(Cell::from_index) {
            let candidate = Candidate::new(cell, Digit::from_index(rng.below(Digit::COUNT)));
            match rng.below(4) {
                0 => snapshot.givens[cell] = Some(candidate.digit),
                1 => snapshot.progress.place.push(candidate),
                _ => {
                    for digit in DigitSet::lowest(Digit::COUNT) {
                        match rng.below(4) {
                            0 => snapshot.notes.push(Candidate::new(cell, digit)),
                            1 => snapshot.progress.remove.push(Candidate::new(cell, digit)),
                            _ => {}
                        }
                    }
                }
            }
        }
        snapshot
    }

    #[test]
    fn a_link_reads_back_as_it_was_written_in_either_case() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let snapshot = random_snapshot(&mut rng);
            let link = write(&snapshot);
            assert_eq!(read(&link.to_uppercase()), Some(Ok(snapshot.clone())));
            assert_eq!(read(&link), Some(Ok(snapshot)));
        }
    }

    #[test]
    fn a_link_that_lost_a_character_is_refused_or_keeps_its_givens() {
        let snapshot = random_snapshot(&mut Rng::new(2));
        let link = write(&snapshot);
        for place in 0..link.len() {
            let cut = [&link[..place], &link[place + 1..]].concat();
            assert!(
                read(&cut).and_then(Result::ok).is_none_or(|read| read.givens == snapshot.givens),
                "{cut}"
            );
        }
    }

    #[test]
    fn any_usual_blank_reads_the_same() {
        let clean = read(&format!("p=12{}", ".".repeat(79))).unwrap().unwrap();
        for blank in ["0", "_", "-", "*", "x", ". "] {
            assert_eq!(read(&format!("from=mail&p=12{}", blank.repeat(79))), Some(Ok(clean.clone())));
        }
    }

    #[test]
    fn a_bad_link_says_which_fault_it_has() {
        let (fault, empty) =
            (|fragment: &str| read(fragment).unwrap().unwrap_err().message().id, ".".repeat(80));
        assert_eq!(read("about"), None);
        assert_eq!(fault("p=123"), "link-length");
        assert_eq!(fault(&format!("p=<{empty}")), "link-symbol");
        assert_eq!(fault(&format!("p=1{empty}&d=2{empty}")), "link-progress");
        assert_eq!(fault(&format!("p=1{empty}&n=00")), "link-progress");
        assert_eq!(fault("p=anything&v=2"), "link-newer");
    }
}
