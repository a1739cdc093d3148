//! Links of the form `#p=<81 characters>`.

use nonet_engine::words::Message;
use nonet_engine::{Digit, Grid, LineError, PuzzleError};

/// The givens in a URL's decoded fragment, or why they cannot be read. None if it names no puzzle.
pub fn read_link(fragment: &str) -> Option<Result<Grid, Message>> {
    let line = fragment.split('&').find_map(|part| part.strip_prefix("p=").or(part.strip_prefix("P=")))?;
    Some(read_givens(line))
}

pub fn read_givens(line: &str) -> Result<Grid, Message> {
    let line: String = line.chars().filter(|symbol| !symbol.is_ascii_whitespace()).collect();
    match Grid::from_line(&line, Digit::COUNT) {
        Ok(givens) if givens.is_full() => Err("link-full".into()),
        Ok(givens) => Ok(givens),
        Err(LineError::Length { found, expected }) => {
            Err(Message::new("link-length").with("found", found).with("expected", expected))
        }
        Err(LineError::Symbol { place, symbol }) => {
            Err(Message::new("link-symbol").with("place", place).with("symbol", String::from(symbol)))
        }
    }
}

/// Why a link's givens make no puzzle.
pub fn refusal(error: &PuzzleError) -> Message {
    Message::new(match error {
        PuzzleError::Clash(_) => "link-clash",
        PuzzleError::NoSolution => "link-unsolvable",
        PuzzleError::SeveralSolutions => "link-ambiguous",
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(fragment: &str) -> String {
        read_link(fragment).unwrap().unwrap_err().id.into()
    }

    #[test]
    fn any_usual_blank_reads_the_same() {
        let clean = read_link(&format!("p=12{}", ".".repeat(79))).unwrap().unwrap();
        for blank in ["0", "_", "-", "*", "x", ". "] {
            assert_eq!(read_link(&format!("from=mail&p=12{}", blank.repeat(79))), Some(Ok(clean)));
        }
    }

    #[test]
    fn a_bad_link_says_which_fault_it_has() {
        assert_eq!(read_link("about"), None);
        assert_eq!(fault("p=123"), "link-length");
        assert_eq!(fault(&format!("p=<{}", ".".repeat(80))), "link-symbol");
        assert_eq!(fault(&format!("p={}", "1".repeat(81))), "link-full");
    }
}
