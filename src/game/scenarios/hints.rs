use nonet_engine::Effects;

use super::speech::assert_translated;
use super::*;

fn assert_has_words(hint: &Hint) {
    let explanation = &hint.explanation;
    let frames = explanation.why.iter().chain([&explanation.look, &explanation.technique]);
    for message in frames.flat_map(|frame| &frame.sentences).chain([&explanation.name, &hint.action]) {
        assert_translated(message);
    }
}

/// Follows hints up to the first that only eliminates, and leaves it open.
fn first_elimination(seed: u64) -> (Play, Effects) {
    let mut play = Play::new(new_game(Level::Hard, seed), Settings::default(), 1, 0);
    loop {
        match play.ask().remedy {
            Remedy::Step(effects) if effects.place.is_empty() => return (play, effects),
            _ => play.apply_hint(),
        }
    }
}

#[test]
fn hints_alone_win_every_level_and_never_repeat() {
    for (level, seed) in Level::ALL
        .into_iter()
        .flat_map(|level| (0..if level <= Level::Hard { 5 } else { 2 }).map(move |seed| (level, seed)))
    {
        let mut play = Play::new(new_game(level, seed), Settings::default(), 1, 0);
        let mut seen = Vec::new();
        while play.game().status() != Status::Won {
            let hint = play.ask();
            assert_has_words(&hint);
            assert!(hint.explanation.name.id.starts_with("technique-") && !seen.contains(&hint.remedy));
            seen.push(hint.remedy);
            play.apply_hint();
        }
        assert_eq!(play.game().tally(), Tally { mistakes: 0, hints: seen.len(), saw_solution: false });
    }
}

#[test]
fn a_wrong_digit_is_named_first() {
    let mut play = easy_play();
    let (cell, wrong) = play.tempting_mistake();
    play.at(cell, enter(wrong));
    let hint = play.ask();
    assert_has_words(&hint);
    assert_eq!(hint.remedy, Remedy::Erase(CellSet::only(cell)));
    play.act(Command::Hint);
    assert_eq!(play.square(cell).digit, None);
}

#[test]
fn a_true_candidate_that_was_struck_out_is_put_back() {
    let mut play = easy_play();
    let (cell, _) = play.tempting_mistake();
    let answer = play.game().answer(cell);
    play.write_all_notes(cell);
    play.act(Intent::Note(answer));
    let hint = play.ask();
    assert_has_words(&hint);
    assert_eq!(hint.remedy, Remedy::Restore(CellSet::only(cell)));
    play.apply_hint();
    assert!(play.square(cell).notes.contains(answer) && play.square(cell).struck.is_empty());
}

#[test]
fn incomplete_notes_change_no_hint() {
    let mut play = easy_play();
    let (cell, wrong) = play.tempting_mistake();
    play.at(cell, Intent::Note(wrong));
    assert_eq!(play.ask(), easy_play().ask());
}

#[test]
fn undo_takes_back_what_a_hint_taught() {
    let (mut play, effects) = first_elimination(3);
    play.apply_hint();
    play.act(Intent::Undo);
    assert_eq!(play.ask().remedy, Remedy::Step(effects));
}

#[test]
fn a_hint_stays_until_the_player_has_made_its_eliminations() {
    let (mut play, effects) = first_elimination(4);
    effects.remove.iter().for_each(|removed| play.write_all_notes(removed.cell));
    for removed in &effects.remove {
        assert!(play.hint().frame().is_some());
        play.at(removed.cell, Intent::Note(removed.digit));
    }
    assert_eq!(*play.hint(), HintFlow::Closed);
    assert_ne!(play.ask().remedy, Remedy::Step(effects));
}

#[test]
fn an_answer_to_an_older_board_is_dropped() {
    let stale = easy_play().ask();
    let mut play = easy_play();
    play.act(Command::Hint);
    play.at(play.empty_cells()[0], Command::RevealCell);
    play.receive_hint(Some(stale), 0);
    assert_eq!(*play.hint(), HintFlow::Closed);
}

#[test]
fn a_chain_can_be_stepped_through_and_back() {
    let mut play = Play::new(new_game(Level::Master, 1), Settings::default(), 1, 0);
    let why = loop {
        match play.ask().explanation.why {
            why if why.len() > 3 => break why,
            _ => play.apply_hint(),
        }
    };
    let (forward, back) = (Command::Inference { forward: true }, Command::Inference { forward: false });
    assert!(!play.allows(forward));
    play.act(Command::Hint);
    play.act(Command::Hint);
    assert!(!play.allows(back));
    for frame in &why {
        assert_eq!(play.hint().frame(), Some(frame));
        play.act(forward);
    }
    play.act(back);
    assert_eq!(play.hint().frame(), Some(&why[why.len() - 2]));
}

#[test]
fn a_hint_does_not_open_behind_a_pause() {
    let mut play = easy_play();
    play.act(Command::Hint);
    play.act(Intent::TogglePause);
    play.receive_hint(play.advice(), 0);
    assert_eq!((play.hint(), play.game().tally().hints), (&HintFlow::Closed, 0));
    assert!(Play::new(play.game().clone(), Settings::default(), 2, 0).is_paused());
}
