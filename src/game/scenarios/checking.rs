use std::fmt::Debug;

use nonet_engine::Puzzle;

use super::*;
use crate::protocol::{decode, encode};

/// Two games with the same givens and no answer in common, so that any leak of the solution tells them apart.
fn twins(checking: &str) -> [Play; 2] {
    let setup = new_game(Level::Easy, 1).setup().clone();
    let (mut givens, solution) = (*setup.puzzle.solution(), *setup.puzzle.solution());
    let mut swapped = solution;
    // Two rows of one band can change places. They are the rows that random actions keep to.
    for index in 0..18 {
        givens[Cell::from_index(index)] = None;
        swapped[Cell::from_index(index)] = solution[Cell::from_index((index + 9) % 18)];
    }
    [solution, swapped].map(|solution| {
        let puzzle: Puzzle = decode(&encode(&(givens, solution))).unwrap();
        let game = Game::new(Setup { puzzle, ..setup.clone() }).unwrap();
        Play::new(game, Settings::default().with(Setting::Checking, checking), 1, 0)
    })
}

fn all_that_shows(play: &Play) -> impl PartialEq + Debug {
    let counts: Vec<_> = DigitSet::lowest(9).iter().map(|digit| play.remaining(digit)).collect();
    let commands = [Command::Rewind, Command::RevealCell, Command::Check, Command::Restart, UP];
    let controls = (commands.map(|command| play.allows(command)), play.offers(Intent::Undo));
    (play.looks(), counts, controls, play.remark(), play.speech(), play.news_count())
}

#[test]
fn each_mode_shows_its_own_errors() {
    for (mode, expected) in [("solution", (true, true)), ("clashes", (false, true)), ("off", (false, false))]
    {
        let mut play = easy_play_with(Setting::Checking, mode);
        let cell = play.empty_cells()[0];
        play.at(cell, enter(play.clashing_digit(cell)));
        assert_eq!((play.look(cell).is_wrong, play.look(cell).clashes), expected, "{mode}");
    }
}

#[test]
fn check_compares_with_the_solution_and_judges_only_what_it_saw() {
    let mut play = easy_play_with(Setting::Checking, "clashes");
    let (cell, wrong) = play.tempting_mistake();
    play.at(cell, enter(wrong));
    play.act(Command::Check);
    assert_eq!(play.remark(), Some(Remark::Checked { wrong: 1 }));
    let (later, wrong) = play.tempting_mistake();
    play.at(later, enter(wrong));
    assert_eq!((play.look(cell).is_wrong, play.look(later).is_wrong, play.remark()), (true, false, None));
}

#[test]
fn a_full_but_wrong_board_says_so_and_no_number_of_mistakes_ends_the_game() {
    let mut play = easy_play_with(Setting::Checking, "off");
    let cell = play.solve_all_but_one();
    let answer = play.game().answer(cell);
    for wrong in DigitSet::lowest(9).without(answer) {
        play.at(cell, enter(wrong));
        assert_eq!(play.remark(), Some(Remark::Full));
    }
    assert_eq!(Play::new(play.game().clone(), Settings::default(), 2, 0).remark(), Some(Remark::Full));
    play.act(enter(answer));
    assert_eq!((play.game().status(), play.remark(), play.game().tally().mistakes), (Status::Won, None, 8));
}

#[test]
fn erasing_notes_does_not_tell_a_wrong_elimination_from_a_sound_one() {
    let mut play = easy_play_with(Setting::Checking, "off");
    let (cell, wrong) = play.tempting_mistake();
    play.act(Command::FillNotes);
    let all = play.notes(cell);
    play.at(cell, Intent::Note(wrong));
    play.act(ERASE);
    play.act(Command::FillNotes);
    assert_eq!(play.notes(cell), all);
}

#[test]
fn a_run_of_steps_gives_nothing_away_even_while_wrong_digits_are_shown() {
    let mut twins = twins("solution");
    for _ in 0..25 {
        twins.iter_mut().for_each(|play| play.at(Cell::from_index(0), UP));
        assert_eq!(all_that_shows(&twins[0]), all_that_shows(&twins[1]));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn nothing_depends_on_the_solution_until_the_player_asks(shows_clashes: bool, actions in any_actions(150)) {
        use Command::*;
        let mut twins = twins(if shows_clashes { "clashes" } else { "off" });
        for action in actions {
            if !matches!(
                action,
                Action::Command(Hint | Check | Rewind | RevealCell | ShowSolution) | Action::Choose(_, "solution")
            ) {
                twins.iter_mut().for_each(|play| play.act(action));
                prop_assert_eq!(twins[0].game().board(), twins[1].game().board());
                prop_assert!(all_that_shows(&twins[0]) == all_that_shows(&twins[1]), "after {action:?}");
            }
        }
    }
}
