//! Figures that derive from the stored games.

use crate::{Help, Status, Summary};

/// How many of the latest wins the trend shows.
const TREND: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Those in which a move was made.
    pub games: usize,
    pub unassisted: Times,
    pub assisted: Times,
    /// Milliseconds, and whether with help, oldest first.
    pub trend: Vec<(u32, bool)>,
}

/// The milliseconds that wins took, quickest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Times(Vec<u32>);

impl Statistics {
    pub fn of<'a>(games: impl Iterator<Item = &'a Summary>) -> Self {
        let mut played: Vec<_> = games.filter(|game| game.status != Status::Fresh).collect();
        // Looking at an old game changes when it was last played, but not when it was begun.
        played.sort_by_key(|game| game.setup.created);
        let wins: Vec<_> = played
            .iter()
            .filter(|game| game.is_win())
            .map(|game| (game.millis, game.help != Help::None))
            .collect();
        let times = |with_help| {
            let mut times: Vec<_> = wins.iter().filter(|win| win.1 == with_help).map(|win| win.0).collect();
            times.sort_unstable();
            Times(times)
        };
        let trend = wins[wins.len().saturating_sub(TREND)..].to_vec();
        Self { games: played.len(), unassisted: times(false), assisted: times(true), trend }
    }
}

impl Times {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn best(&self) -> Option<u32> {
        self.0.first().copied()
    }

    pub fn median(&self) -> Option<u32> {
        Some(self.0[self.count().checked_sub(1)? / 2].midpoint(self.0[self.count() / 2]))
    }
}
