//! Links that carry a puzzle. Only a known site's is read, since another's may hold rules that we cannot see.

mod coach;
mod fpuzzles;
mod packed;
mod rules;
mod sites;

use percent_encoding::percent_decode_str;
pub use rules::Rule;

use super::{CELLS, Fault, Form};
use crate::{Snapshot, link};

/// A puzzle, and its title.
pub type Titled = (Snapshot, Option<String>);

/// The puzzle that the line's links carry. None if it has no link, or is a comment, or has a bare puzzle too.
pub fn read(line: &str) -> Option<Result<Titled, Fault>> {
    let line = line.trim_start_matches(['\u{feff}', '>', ' ', '\t']);
    let is_comment = line.starts_with("//") || line.starts_with('#') && !line.starts_with("#p=");
    if is_comment || !(line.contains('/') || line.contains("#p=") || line.contains(coach::PREFIX)) {
        return None;
    }
    let line = line.replace("&amp;", "&");
    let words = || line.split(|symbol: char| symbol.is_whitespace() || ",;<>\"'`()[]|".contains(symbol));
    let mut found = None;
    for word in words() {
        if matches!(word, "#" | "//") || word.len() == CELLS && !is_link(word) {
            return None;
        }
        if !is_link(word) {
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
    found
}

fn is_link(word: &str) -> bool {
    word.contains("://")
        || word.contains("#p=")
        || word.starts_with(coach::PREFIX)
        || word.split_once('/').is_some_and(|(host, _)| sites::is_known(host))
}

fn open(word: &str) -> Result<Titled, Fault> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
    let (address, fragment) = word.split_once('#').unwrap_or((word, ""));
    if let Some(own) = link::read(&decoded(fragment)) {
        return own.map(|snapshot| (snapshot, None)).map_err(Fault::Link);
    }
    if word.starts_with(coach::PREFIX) {
        return coach::read(word);
    }
    sites::read(&decoded(address.split_once("://").map_or(address, |(_, rest)| rest)))
}
