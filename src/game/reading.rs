//! What a pasted text or a file holds, a page at a time. Only the worker links the function.

use nonet_engine::Snapshot;
use nonet_engine::text::read_file;
use nonet_engine::words::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub total: usize,
    /// The first fault in the whole text, and how many puzzles have one.
    pub faults: Option<(Message, usize)>,
    /// The place in the text of the first of `page`, from 0.
    pub first: usize,
    /// Each puzzle with its title, or why it cannot be read.
    pub page: Vec<Result<(Snapshot, Option<String>), Message>>,
}

impl Reading {
    pub const PAGE: usize = 10;
}

pub fn read_page(text: &str, first: usize) -> Reading {
    let entries = read_file(text).unwrap_or_else(|refusal| vec![Err(refusal)]);
    let mut faults = entries.iter().filter_map(|entry| entry.as_ref().err());
    let faults = faults.next().map(|fault| (fault.message(), 1 + faults.count()));
    let (total, first) = (entries.len(), first.min(entries.len().saturating_sub(1)));
    let page = entries.into_iter().skip(first).take(Reading::PAGE);
    let page =
        page.map(|entry| entry.map(|entry| (entry.snapshot, entry.title)).map_err(|fault| fault.message()));
    Reading { total, faults, first, page: page.collect() }
}
