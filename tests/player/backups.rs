//! Large backups, of games played with notes.

use nonet_engine::{Cell, Digit};
use nonet_game::backup::{Backup, Stored};
use nonet_game::save::{self, Records};
use nonet_game::{Intent, Key, Play, Settings};

use crate::{CREATED, new_game};

const MOVE_MILLIS: u64 = 3000;
const AUTHOR: u32 = 0x9e37_79b9;

/// Each candidate is noted by hand before any digit goes in.
pub fn library(won: usize, playing: usize) -> String {
    write((0..won + playing).map(|index| {
        let (mut play, cells) = start(index as u64);
        for &cell in &cells {
            for digit in play.game().board().candidates(play.game().layout(), cell).iter() {
                act(&mut play, cell, Intent::Note(digit));
            }
        }
        for &cell in &cells[..if index < won { cells.len() } else { cells.len() / 2 }] {
            let answer = play.game().answer(cell);
            act(&mut play, cell, Intent::Write(Key::Digit(answer)));
        }
        play
    }))
}

pub fn long_game(moves: usize) -> String {
    let (mut play, cells) = start(u64::MAX);
    for turn in 0..moves {
        let digit = Digit::from_index(turn / cells.len() % Digit::COUNT);
        act(&mut play, cells[turn % cells.len()], Intent::Note(digit));
    }
    assert_eq!(play.game().log().len(), moves);
    write([play].into_iter())
}

/// A game, and its empty cells.
fn start(seed: u64) -> (Play, Vec<Cell>) {
    let game = new_game(seed);
    let cells = (game.layout().cells() - game.givens().filled()).iter().collect();
    (Play::new(game, Settings::default(), AUTHOR, 0), cells)
}

fn act(play: &mut Play, cell: Cell, intent: Intent) {
    let now = play.game().log().len() as u64 * MOVE_MILLIS;
    play.handle(Intent::Select(cell), now);
    play.handle(intent, now);
}

fn write(plays: impl Iterator<Item = Play>) -> String {
    let games = plays.zip(CREATED..).map(|(play, played)| {
        let mut stored = Stored::default();
        stored.add(&Records::new(play.game(), played, save::runs(play.game().log(), AUTHOR)));
        stored
    });
    Backup { games: games.collect(), ..Backup::default() }.write()
}
