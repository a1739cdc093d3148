//! A line of HoDoKu's library: a position, and a step that is open in it.
//!
//! `:code[-variant]:digits:grid:deleted:eliminations:placements:extra`. In the grid, `+` marks the next digit
//! as placed. The lists hold triples of digit, row and column.

use serde::{Deserialize, Serialize};

use super::SIDE;
use crate::Technique::{self, *};
use crate::{Candidate, Cell, CellSet, Digit, Effects, Grid, Layout, LineError, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LibraryLine {
    /// Empty if the line names no step.
    pub code: String,
    /// `x` means that the step must not be found.
    pub variant: String,
    pub givens: Grid,
    /// The digits placed and the candidates deleted.
    pub progress: Effects,
    pub effects: Effects,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum LibraryError {
    #[error("a library line needs a code, digits and a grid, each after a colon")]
    Fields,
    #[error("in the library line's grid, {0}")]
    Grid(#[from] LineError),
    #[error("a list in the library line holds something that is not a digit, a row and a column")]
    Triple,
}

impl std::str::FromStr for LibraryLine {
    type Err = LibraryError;

    fn from_str(line: &str) -> Result<Self, LibraryError> {
        let fields: Vec<&str> = line.trim().split(':').collect();
        let ["", name, digits, cells, lists @ ..] = &fields[..] else { return Err(LibraryError::Fields) };
        let (code, variant) = name.split_once('-').unwrap_or((name, ""));
        let grid = Grid::from_line(&cells.replace('+', ""), SIDE)?;
        let pluses = cells.match_indices('+').enumerate();
        let marked: CellSet = pluses.filter_map(|(earlier, (place, _))| Cell::new(place - earlier)).collect();
        let placed: Vec<_> = grid.entries().filter(|entry| marked.contains(entry.cell)).collect();
        let mut givens = grid;
        placed.iter().for_each(|entry| givens[entry.cell] = None);
        let list = |index: usize| {
            lists.get(index).unwrap_or(&"").split_whitespace().map(triple).collect::<Result<Vec<_>, _>>()
        };
        let effects = Effects { remove: list(1)?, place: list(2)? };
        // HoDoKu writes a position with no step as `:0000:x:`.
        let code = if code == "0000" && *digits == "x" { "" } else { code };
        let progress = Effects { place: placed, remove: list(0)? };
        Ok(Self { code: code.into(), variant: variant.into(), givens, progress, effects })
    }
}

fn triple(text: &str) -> Result<Candidate, LibraryError> {
    match text.chars().map(Digit::from_char).collect::<Vec<_>>()[..] {
        [Some(digit), Some(row), Some(column)] => {
            Ok(Candidate::new(Cell::from_index(row.index() * SIDE + column.index()), digit))
        }
        _ => Err(LibraryError::Triple),
    }
}

impl LibraryLine {
    pub fn position<'a>(&self, layout: &'a Layout) -> Position<'a> {
        let mut position = Position::new(layout, &self.givens);
        position.apply(&self.progress);
        position
    }

    /// The techniques that the code stands for: none if it is unknown. A fifth digit, which marks a Siamese fish,
    /// makes no difference.
    pub fn techniques(&self) -> &'static [Technique] {
        match self.code.get(..4).unwrap_or_default() {
            "0000" => &[FullHouse],
            "0002" => &[HiddenSingleBox, HiddenSingleLine],
            "0003" => &[NakedSingle],
            "0100" => &[Pointing],
            "0101" => &[Claiming],
            "0110" => &[LockedPair],
            "0111" => &[LockedTriple],
            "0200" => &[NakedPair],
            "0201" => &[NakedTriple],
            "0202" => &[NakedQuad],
            "0210" => &[HiddenPair],
            "0211" => &[HiddenTriple],
            "0212" => &[HiddenQuad],
            "0300" => &[XWing],
            "0301" => &[Swordfish],
            "0302" => &[Jellyfish],
            "0310" => &[FinnedXWing],
            "0311" => &[FinnedSwordfish],
            "0312" => &[FinnedJellyfish],
            "0320" => &[SashimiXWing],
            "0321" => &[SashimiSwordfish],
            "0322" => &[SashimiJellyfish],
            "0331" => &[FrankenSwordfish],
            "0332" => &[FrankenJellyfish],
            "0340" => &[FinnedFrankenXWing],
            "0341" => &[FinnedFrankenSwordfish],
            "0342" => &[FinnedFrankenJellyfish],
            "0362" => &[FinnedMutantJellyfish],
            "0363" => &[FinnedMutantSquirmbag],
            "0364" => &[FinnedMutantWhale],
            "0400" => &[Skyscraper],
            "0401" => &[TwoStringKite],
            "0402" => &[EmptyRectangle],
            "0403" => &[TurbotFish],
            "0404" => &[DualTwoStringKite],
            "0405" => &[DualEmptyRectangle],
            "0500" => &[ColourTrap],
            "0501" => &[ColourWrap],
            "0502" => &[MultiColours1],
            "0503" => &[MultiColours2],
            "0600" => &[UniqueRectangle1],
            "0601" => &[UniqueRectangle2],
            "0602" => &[UniqueRectangle3],
            "0603" => &[UniqueRectangle4],
            "0604" => &[UniqueRectangle5],
            "0605" => &[UniqueRectangle6],
            "0606" => &[HiddenRectangle],
            "0607" => &[AvoidableRectangle1],
            "0608" => &[AvoidableRectangle2],
            "0610" => &[BugPlusOne],
            "0701" => &[XChain],
            "0702" => &[XyChain],
            "0703" => &[RemotePair],
            "0706" => &[ContinuousLoop],
            "0707" => &[DiscontinuousLoop],
            "0708" => &[Aic],
            "0709" => &[GroupedContinuousLoop],
            "0710" => &[GroupedDiscontinuousLoop],
            "0711" => &[GroupedAic],
            "0800" => &[XyWing],
            "0801" => &[XyzWing],
            "0803" => &[WWing],
            "0901" => &[AlsXz],
            "0902" => &[AlsXyWing],
            "0903" => &[AlsChain],
            "0904" => &[DeathBlossom],
            "1101" => &[SueDeCoq],
            "1201" => &[TemplateSet],
            "1202" => &[TemplateDelete],
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_its_position_and_step() {
        let line: LibraryLine = format!(":0300-x:4:1+2.+3{}:513:413 422:", ".".repeat(77)).parse().unwrap();
        let layout = Layout::classic();
        let position = line.position(&layout);
        assert_eq!((line.techniques(), line.variant.as_str()), (&[XWing][..], "x"));
        assert!(position.grid().to_string().starts_with("12.3."));
        assert_eq!(position.givens().len(), 1);
        assert_eq!(position.candidates(layout.cell_at(0, 2)).len(), 5);
        assert_eq!(line.effects.remove[1], Candidate::new(layout.cell_at(1, 1), Digit::from_index(3)));
    }

    #[test]
    fn a_bad_line_names_its_fault() {
        let fault = |text: &str| text.parse::<LibraryLine>().unwrap_err();
        assert_eq!(fault(":0300:4"), LibraryError::Fields);
        assert_eq!(fault(":0300:4:+12"), LineError::Length { found: 2, expected: 81 }.into());
        assert_eq!(fault(&format!(":0300:4:{}:410", ".".repeat(81))), LibraryError::Triple);
    }
}
