//! Everything that a player has stored, as one JSON file. `docs/saves.md` describes it.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use nonet_engine::words::Message;
use serde::{Deserialize, Serialize};

use crate::save::{self, Records, Unreadable};
use crate::{Game, GameId, Setup};

const FORMAT: &str = "nonet-backup";
const VERSION: u32 = 1;
/// Room for about 20,000 games played with notes.
pub const MOST_MEGABYTES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Backup {
    #[serde(default)]
    pub settings: BTreeMap<String, String>,
    pub games: Vec<Stored>,
}

/// A game's records as they were stored, so that a backup also keeps those that this release cannot read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Encoded", into = "Encoded")]
pub struct Stored {
    pub summary: Vec<u8>,
    pub log: Vec<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct Encoded {
    summary: String,
    log: Vec<String>,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    NotABackup,
    /// It begins as a backup, and breaks off or goes wrong on this line.
    Damaged {
        line: usize,
    },
    Newer,
}

/// Merges a backup into what is stored, a game at a time.
pub struct Import {
    here: BTreeMap<GameId, Stored>,
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    pub unreadable: usize,
}

impl Backup {
    /// One game a line, so that an error can name its place.
    pub fn write(&self) -> String {
        fn json(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("strings and lists are always JSON")
        }
        let (settings, games) = (json(&self.settings), self.games.iter().map(json).collect::<Vec<_>>());
        let head = format!(r#""format":"{FORMAT}","version":{VERSION},"settings":{settings}"#);
        format!("{{{head},\"games\":[\n{}\n]}}\n", games.join(",\n"))
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let damaged = |error: serde_json::Error| Refusal::Damaged { line: error.line() };
        match serde_json::from_str::<Header>(text) {
            Ok(header) if header.format != FORMAT => Err(Refusal::NotABackup),
            Ok(header) if header.version > VERSION => Err(Refusal::Newer),
            Ok(_) => serde_json::from_str(text).map_err(damaged),
            Err(error) if text.contains(FORMAT) => Err(damaged(error)),
            Err(_) => Err(Refusal::NotABackup),
        }
    }
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Self::TooLarge => Message::new("backup-too-large").with("limit", MOST_MEGABYTES),
            Self::NotABackup => "backup-foreign".into(),
            Self::Damaged { line } => Message::new("backup-damaged").with("line", line),
            Self::Newer => "backup-newer".into(),
        }
    }
}

impl Stored {
    /// The game, and when it was last played.
    fn open(&self) -> Result<(Game, u64), Unreadable> {
        Ok((save::read_game(&self.summary, &self.log)?, save::read_summary(&self.summary)?.last_played))
    }

    /// A run that has grown is kept beside its shorter self, since reading passes over repeats.
    pub fn add(&mut self, records: &Records) {
        self.summary.clone_from(&records.summary);
        self.log.extend(records.runs.iter().map(|run| run.record.clone()));
    }
}

impl Import {
    pub fn new(here: BTreeMap<GameId, Stored>) -> Self {
        Self { here, added: 0, updated: 0, unchanged: 0, unreadable: 0 }
    }

    /// The merged game, and the records that the store lacks. `writer` is random, and used for this call alone.
    pub fn merge(&mut self, incoming: &Stored, writer: u32) -> Option<(Game, Records)> {
        let Ok((theirs, played)) = incoming.open() else {
            self.unreadable += 1;
            return None;
        };
        // An id that belongs to an unreadable save, or to another puzzle, is left alone.
        let mut id = theirs.setup().id;
        let ours = loop {
            match self.here.get(&id).map(Stored::open) {
                None => break None,
                Some(Ok(ours))
                    if ours.0.setup().id == id && ours.0.setup().puzzle == theirs.setup().puzzle =>
                {
                    break Some(ours);
                }
                Some(_) => id = id.next(),
            }
        };
        let is_new = ours.is_none();
        let (mut game, ours_played) =
            ours.or_else(|| Some((Game::new(Setup { id, ..theirs.setup().clone() })?, 0)))?;
        let runs = save::runs(theirs.log().iter().filter(|entry| !game.has(entry.stamp)), writer);
        if !is_new && runs.is_empty() {
            self.unchanged += 1;
            return None;
        }
        *(if is_new { &mut self.added } else { &mut self.updated }) += 1;
        game.merge(theirs.log().to_vec());
        let records = Records::new(&game, played.max(ours_played), runs);
        self.here.entry(id).or_default().add(&records);
        Some((game, records))
    }

    pub fn report(&self) -> Vec<Message> {
        let counts = [
            ("backup-added", self.added),
            ("backup-updated", self.updated),
            ("backup-unchanged", self.unchanged),
            ("backup-unreadable", self.unreadable),
        ];
        let told = counts.into_iter().filter(|&(id, count)| count > 0 || id == "backup-added");
        told.map(|(id, count)| Message::new(id).with("count", count)).collect()
    }
}

impl From<Stored> for Encoded {
    fn from(Stored { summary, log }: Stored) -> Self {
        let encode = |record: Vec<u8>| BASE64_STANDARD.encode(record);
        Self { summary: encode(summary), log: log.into_iter().map(encode).collect() }
    }
}

/// Bad Base64 gives an empty record, which marks that one game as damaged and spares the others.
impl From<Encoded> for Stored {
    fn from(Encoded { summary, log }: Encoded) -> Self {
        let decode = |text: String| BASE64_STANDARD.decode(text).unwrap_or_default();
        Self { summary: decode(summary), log: log.into_iter().map(decode).collect() }
    }
}
