//! Links that carry a puzzle. Only a known site's is read, since another's may hold rules that we cannot see.

mod coach;
mod fpuzzles;
mod packed;
pub(super) mod rules;
mod sites;
mod written;

use percent_encoding::percent_decode_str;
pub use rules::Rule;

use super::{CELLS, Fault, Form, small};
use crate::Snapshot;
use crate::link::{self, LinkError};

/// A puzzle, and its title.
pub type Titled = (Snapshot, Option<String>);

/// The puzzle that the line's links carry. None if it has no link, or is a comment, or has a bare
/// puzzle that says as much.
pub fn read(line: &str) -> Option<Result<Titled, Fault>> {
    let line = line.trim_start_matches(['\u{feff}', '>', ' ', '\t']);
    let is_comment =
        line.starts_with("//") || line.starts_with('#') && !line.split(' ').next().is_some_and(is_own);
    if is_comment || !(line.contains(['/', '=']) || line.contains(coach::PREFIX)) {
        return None;
    }
    let line = line.replace("&amp;", "&");
    let words = || line.split(|symbol: char| symbol.is_whitespace() || ",;<>\"'`()[]|".contains(symbol));
    let (mut found, mut has_bare_puzzle) = (None, false);
    for word in words() {
        if matches!(word, "#" | "//") {
            found = found.filter(|found| *found != Err(Fault::Unsupported(Form::Link)));
            break;
        }
        if !is_link(word) {
            has_bare_puzzle |= word.len() == CELLS;
            continue;
        }
        // A full stop may end the sentence, or be the puzzle's last blank.
        let next = open(word).or_else(|fault| word.strip_suffix('.').map_or(Err(fault), open));
        found = match (found, next) {
            (Some(Ok(first)), Ok(next)) if first != next => return Some(Err(Fault::SeveralOnLine)),
            (None | Some(Err(Fault::Unsupported(Form::Link))), next) => Some(next),
            (Some(Ok(_)), Err(fault @ Fault::Rule(_))) => Some(Err(fault)),
            (first, _) => first,
        };
    }
    let has_rules = |found: &Result<Titled, Fault>| match found {
        Ok((snapshot, _)) => !snapshot.is_classic(),
        Err(fault) => matches!(fault, Fault::Rule(_) | Fault::Link(LinkError::Rules)),
    };
    found.filter(|found| !has_bare_puzzle || has_rules(found))
}

/// Whether the word is, or ends in, a fragment of Nonet's. Without its `#`, a short one may be source code.
fn is_own(word: &str) -> bool {
    let fragment = word.split_once('#').map_or(word, |(_, fragment)| fragment);
    let starts_so = matches!(fragment.as_bytes(), [b'p' | b'r' | b'h' | b'k', b'=', ..]);
    word.contains("#p=") || starts_so && fragment.len() > small::FEWEST_CELLS
}

fn is_link(word: &str) -> bool {
    word.contains("://")
        || is_own(word)
        || word.starts_with(coach::PREFIX)
        || word.split_once('/').is_some_and(|(host, _)| sites::is_known(host))
}

fn open(word: &str) -> Result<Titled, Fault> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
    let (address, fragment) = word.split_once('#').unwrap_or((word, if is_own(word) { word } else { "" }));
    if let Some(own) = link::read(&decoded(fragment)) {
        return own.map(|snapshot| (snapshot, None)).map_err(Fault::Link);
    }
    if word.starts_with(coach::PREFIX) {
        return coach::read(word);
    }
    sites::read(&decoded(address.split_once("://").map_or(address, |(_, rest)| rest)))
}
