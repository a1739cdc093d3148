//! The bytes of a saved game: one record for its summary and one for each entry of its log.
//!
//! A record is the format version in one byte, then the value in Postcard's encoding. Fields and variants
//! are stored by position, so a stored type may gain variants at its end but must not otherwise change
//! without a new version and a migration.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Entry, Event, Game, Summary};

const VERSION: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

pub fn write_summary(summary: &Summary) -> Vec<u8> {
    write(summary)
}

pub fn write_entry(entry: &Entry) -> Vec<u8> {
    write(entry)
}

pub fn read_summary(record: &[u8]) -> Result<Summary, Unreadable> {
    read(record)
}

/// The entries of `game`'s log. One bad record fails them all, since later moves rest on it.
pub fn read_entries(game: &Game, records: &[Vec<u8>]) -> Result<Vec<Entry>, Unreadable> {
    let mut entries = Vec::with_capacity(records.len());
    for record in records {
        let entry: Entry = read(record)?;
        if matches!(&entry.event, Event::Move(made) if !game.allows(made)) {
            return Err(Unreadable::Damaged);
        }
        entries.push(entry);
    }
    Ok(entries)
}

pub fn read_game(summary: &[u8], entries: &[Vec<u8>]) -> Result<Game, Unreadable> {
    let mut game = Game::new(read_summary(summary)?.setup).ok_or(Unreadable::Damaged)?;
    game.merge(read_entries(&game, entries)?);
    Ok(game)
}

fn write(value: &impl Serialize) -> Vec<u8> {
    crate::protocol::encode(&(VERSION, value))
}

fn read<T: DeserializeOwned>(record: &[u8]) -> Result<T, Unreadable> {
    match record {
        [VERSION, bytes @ ..] => match postcard::take_from_bytes(bytes) {
            Ok((value, [])) => Ok(value),
            _ => Err(Unreadable::Damaged),
        },
        [version, ..] if *version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
