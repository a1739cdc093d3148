//! The bytes of a saved game: one record for its summary, and one for each run of entries in its log.
//!
//! A record is the format version in one byte, then values in Postcard's encoding. Fields and variants
//! are stored by position, so a stored type may gain variants at its end but must not otherwise change
//! without a new version and a migration.

use crate::protocol::encode;
use crate::{Entry, Game, GameId, Stamp, Summary};

const VERSION: u8 = 1;
/// Few records make a long game quick to open, and short ones make each move quick to save.
const RUN_LENGTH: usize = 64;
/// No game gets this far. A damaged turn beyond it could leave no stamps for the moves to come.
const LAST_TURN: u32 = u32::MAX / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Entries that one writer stored together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The first entry's turn, and the writer. No two writers share a key, so none can overwrite another's moves.
    pub key: Stamp,
    pub record: Vec<u8>,
}

/// What is written for one game: its summary, and some or all of its log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Records {
    pub id: GameId,
    pub summary: Vec<u8>,
    pub runs: Vec<Run>,
}

/// Packs one writer's entries into runs. The last run is written again each time it grows.
#[derive(Clone, Debug)]
pub(crate) struct Journal {
    writer: u32,
    runs: Vec<Run>,
    /// How many more entries the last run takes.
    room: usize,
    has_unsaved: bool,
}

impl Journal {
    pub fn new(writer: u32) -> Self {
        Self { writer, runs: Vec::new(), room: 0, has_unsaved: false }
    }

    pub fn author(&self) -> u32 {
        self.writer
    }

    pub fn push(&mut self, entry: &Entry) {
        if self.room == 0 {
            self.runs.push(Run { key: Stamp { author: self.writer, ..entry.stamp }, record: vec![VERSION] });
            self.room = RUN_LENGTH;
        }
        self.runs.last_mut().into_iter().for_each(|run| run.record.extend(encode(entry)));
        (self.room, self.has_unsaved) = (self.room - 1, true);
    }

    pub fn has_unsaved(&self) -> bool {
        self.has_unsaved
    }

    pub fn take_unsaved(&mut self) -> Vec<Run> {
        if !std::mem::take(&mut self.has_unsaved) {
            return Vec::new();
        }
        let runs = std::mem::take(&mut self.runs);
        self.runs.extend(runs.last().filter(|_| self.room > 0).cloned());
        runs
    }
}

impl Records {
    /// `played` is in milliseconds since 1970.
    pub fn new(game: &Game, played: u64, runs: Vec<Run>) -> Self {
        Self { id: game.setup().id, summary: encode(&(VERSION, game.summary(played))), runs }
    }
}

/// `writer` is random, and used for this call alone.
pub fn runs<'a>(entries: impl IntoIterator<Item = &'a Entry>, writer: u32) -> Vec<Run> {
    let mut journal = Journal::new(writer);
    entries.into_iter().for_each(|entry| journal.push(entry));
    journal.runs
}

pub fn read_summary(record: &[u8]) -> Result<Summary, Unreadable> {
    // Under a damaged id, the game would be written over another.
    let is_sound = |Summary { setup, grid, .. }: &Summary| {
        let givens = setup.puzzle.givens();
        GameId::range(givens).contains(&setup.id) && grid.size() == givens.size()
    };
    match postcard::take_from_bytes(contents(record)?) {
        Ok((summary, [])) if is_sound(&summary) => Ok(summary),
        _ => Err(Unreadable::Damaged),
    }
}

/// The entries of `game`'s log. One bad record fails them all, since later moves rest on it.
pub fn read_entries(game: &Game, records: &[Vec<u8>]) -> Result<Vec<Entry>, Unreadable> {
    let mut entries = Vec::new();
    for record in records {
        let mut rest = contents(record)?;
        while !rest.is_empty() {
            let entry: Entry;
            (entry, rest) = postcard::take_from_bytes(rest).map_err(|_| Unreadable::Damaged)?;
            if entry.stamp.turn > LAST_TURN || entry.made().is_some_and(|made| !game.allows(made)) {
                return Err(Unreadable::Damaged);
            }
            entries.push(entry);
        }
    }
    Ok(entries)
}

pub fn read_game(summary: &[u8], log: &[Vec<u8>]) -> Result<Game, Unreadable> {
    let mut game = Game::new(read_summary(summary)?.setup).ok_or(Unreadable::Damaged)?;
    game.merge(read_entries(&game, log)?);
    Ok(game)
}

fn contents(record: &[u8]) -> Result<&[u8], Unreadable> {
    match record {
        [VERSION, contents @ ..] if !contents.is_empty() => Ok(contents),
        [version, ..] if *version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
