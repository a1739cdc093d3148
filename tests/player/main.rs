//! Plays natively, to give the browser tests a script to follow or a backup to import.

mod backups;
mod script;

use std::process::ExitCode;

use nonet_engine::{Layout, Level, generate_with_singles};
use nonet_game::{Game, GameId, Origin, Setup};

/// Milliseconds since 1970.
const CREATED: u64 = 1_700_000_000_000;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let numbers: Option<Vec<usize>> = arguments.iter().skip(1).map(|number| number.parse().ok()).collect();
    match (arguments.first().map(String::as_str), numbers.as_deref()) {
        (Some("script"), Some(&[seed, actions])) => println!("{}", script::write(seed as u64, actions)),
        (Some("library"), Some(&[won, playing])) => print!("{}", backups::library(won, playing)),
        (Some("long"), Some(&[moves])) => print!("{}", backups::long_game(moves)),
        _ => {
            eprintln!("Usage: player script SEED ACTIONS | library WON PLAYING | long MOVES");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn new_game(seed: u64) -> Game {
    let (layout, level) = (Layout::classic(), Level::Easy);
    let puzzle = generate_with_singles(&layout, level, seed).expect("the classic grid has easy puzzles");
    let (id, rules) = (GameId::new(puzzle.givens(), seed), layout.rules().clone());
    let setup = Setup { id, origin: Origin::Generated, level: Some(level), rules, puzzle, created: CREATED };
    Game::on(layout.into(), setup)
}
