//! Random play in two tabs, as rounds of events for a browser to repeat, each with the state that must follow.

use std::collections::BTreeMap;

use nonet_engine::{Cell, Digit, Rng};
use nonet_game::{Content, Event, Intent, KeyPress, Play, Setting, Settings, Shortcut, Status};
use serde_json::{Value, json};

use crate::new_game;

const ROUND: usize = 50;
/// Keys other than digits and arrows, the likelier ones more than once. A capital is typed with Shift.
const LETTERS: &str = "nnnmmkks000++--fvgggrcb";
const RARE_LETTERS: &str = "VG";
const MOTIONS: [&str; 6] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"];

pub fn write(seed: u64, actions: usize) -> Value {
    let (game, mut rng, mut settings) = (new_game(seed), Rng::new(seed), Settings::default());
    let mut tabs = [0, 1].map(|author| Play::new(game.clone(), settings, author, 0));
    let mut rounds = Vec::new();
    for round in 0..actions.div_ceil(ROUND) {
        let tab = rng.below(2);
        let reloads = rng.below(8) == 0;
        if reloads {
            tabs[tab] = Play::new(tabs[tab].game().clone(), settings, round as u32 + 2, 0);
        }
        let setting = (rng.below(3) == 0).then(|| {
            let setting = pick(&mut rng, &Setting::ALL);
            let choice = pick(&mut rng, setting.choices());
            settings = settings.with(setting, choice);
            [setting.id(), choice]
        });
        tabs.iter_mut().for_each(|play| play.adopt(settings));
        let mut events: Vec<_> = (0..ROUND).flat_map(|_| act(&mut tabs[tab], &mut rng)).collect();
        // What is left open would depend on how many pieces the other tab's moves arrive in.
        events.extend(["Escape"; 2].map(|key| press(&mut tabs[tab], plain(key))));
        let log = tabs[tab].game().log().to_vec();
        tabs[1 - tab].merge(log, 0);
        assert_eq!(tabs[tab].game().status(), Status::Playing, "the game ended early");
        let states = tabs.each_ref().map(state);
        rounds.push(
            json!({ "tab": tab, "reloads": reloads, "setting": setting, "events": events, "states": states }),
        );
    }
    let mut counts = BTreeMap::<String, usize>::new();
    for entry in tabs[0].game().log() {
        let kind = match &entry.event {
            Event::Move(made) => format!("{:?}", made.kind),
            other => format!("{other:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
        };
        *counts.entry(kind).or_default() += 1;
    }
    let givens: String =
        game.givens().digits().iter().map(|digit| digit.map_or('.', Digit::to_char)).collect();
    json!({ "givens": givens, "rounds": rounds, "counts": counts })
}

fn act(play: &mut Play, rng: &mut Rng) -> Vec<Value> {
    let digit = (rng.below(9) + 1).to_string();
    let code = format!("Digit{digit}");
    let letter = |rng: &mut Rng, letters: &'static str| {
        let key = &letters[rng.below(letters.len())..][..1];
        KeyPress { shift: key != key.to_lowercase(), ..plain(key) }
    };
    let key = match rng.below(100) {
        0..22 => {
            let cells: Vec<Cell> = play.game().layout().cells().iter().collect();
            let cell = pick(rng, &cells);
            play.handle(Intent::Tap(cell), 0);
            return vec![json!({ "tap": cell.index() })];
        }
        22..48 => KeyPress { code: &code, ..plain(&digit) },
        48..54 => KeyPress { code: &code, alt: true, ..plain(&digit) },
        54..62 => KeyPress { shift: rng.below(3) == 0, ..plain(pick(rng, &MOTIONS)) },
        62..70 => KeyPress { command: true, ..plain("z") },
        70..75 => KeyPress { command: true, ..plain("y") },
        75..78 => plain("Escape"),
        78 => return ["p"; 2].map(|key| press(play, plain(key))).into(),
        79 => letter(rng, RARE_LETTERS),
        _ => letter(rng, LETTERS),
    };
    vec![press(play, key)]
}

fn plain(key: &str) -> KeyPress<'_> {
    KeyPress { key, ..KeyPress::default() }
}

/// Plays a key, and gives its `KeyboardEvent`.
fn press(play: &mut Play, press: KeyPress) -> Value {
    match press.shortcut(play.settings().input()) {
        Some(Shortcut::Intent(intent)) => play.handle(intent, 0),
        Some(Shortcut::Command(command)) => play.obey(command, 0),
        other => panic!("{press:?} gives {other:?}"),
    }
    let KeyPress { key, code, shift, command, alt } = press;
    json!({ "key": key, "code": code, "shiftKey": shift, "ctrlKey": command, "altKey": alt })
}

/// A cell reads `digit/notes/corner marks/colour/wrong/clashing`.
fn state(play: &Play) -> Value {
    let cells = play.looks().into_iter().map(|look| {
        let (digit, notes): (String, String) = match look.content {
            Content::Digit(digit) => (digit.to_char().into(), String::new()),
            Content::Notes(notes) => (
                String::new(),
                notes.iter().zip('1'..).filter_map(|(note, digit)| note.and(Some(digit))).collect(),
            ),
            other => panic!("{other:?} shows with no hint or pause"),
        };
        let corners: String = look.corners.iter().map(Digit::to_char).collect();
        let colour = look.colour.map_or(0, Digit::get);
        format!("{digit}/{notes}/{corners}/{colour}/{}/{}", look.is_wrong, look.clashes)
    });
    json!({ "cells": cells.collect::<Vec<_>>(), "undo": play.offers(Intent::Undo), "redo": play.offers(Intent::Redo) })
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len())]
}
