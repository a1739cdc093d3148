use super::*;

#[test]
fn givens_cannot_be_changed() {
    let mut play = easy_play();
    let given = play.game().givens().entries().next().unwrap();
    let other = play.game().layout().digits().without(given.digit).first().unwrap();
    for intent in [enter(other), Intent::Note(other), ERASE, Command::RevealCell] {
        play.at(given.cell, intent);
    }
    assert_eq!(play.game().log(), []);
}

#[test]
fn a_wrong_digit_is_marked_and_a_clash_marks_both_ends() {
    let mut play = easy_play();
    let (cell, wrong) = play.tempting_mistake();
    play.at(cell, enter(wrong));
    let look = play.looks()[cell.index()];
    assert!(look.is_wrong && !look.clashes);

    let peers = play.game().layout().peers(cell);
    let given = play.game().givens().entries().find(|given| peers.contains(given.cell)).unwrap();
    play.at(cell, enter(given.digit));
    let (mine, theirs) = (play.looks()[cell.index()], play.looks()[given.cell.index()]);
    assert!(mine.is_wrong && mine.clashes && theirs.clashes && !theirs.is_wrong);
    assert_eq!(play.game().tally().mistakes, 2);
}

#[test]
fn a_win_is_final_but_a_shown_solution_is_not() {
    let mut play = easy_play();
    play.tap(Command::ShowSolution);
    assert_eq!(play.game().status(), Status::Shown);
    play.tap(Intent::Undo);
    assert_eq!(play.game().grid(), *play.game().givens());

    play.solve(0);
    play.tap(Intent::Undo);
    play.tap(Command::Restart);
    assert_eq!(play.game().status(), Status::Won);
    assert!(play.game().tally().saw_solution);
}

#[test]
fn a_new_move_ends_redo_and_undo_shows_where_it_acted() {
    let mut play = easy_play();
    let [first, second] = play.empty_cells()[..2] else { unreachable!() };
    play.at(first, Command::RevealCell);
    play.at(second, Intent::Undo);
    assert_eq!(play.selected(), Some(first));
    assert!(play.offers(Intent::Redo));
    play.at(second, Command::RevealCell);
    assert!(!play.offers(Intent::Redo));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undo_and_redo_visit_the_boards_that_were_played(intents in prop::collection::vec(any_intent(), 0..150)) {
        let mut play = easy_play();
        let (mut boards, mut now) = (vec![play.game().board().clone()], 0);
        for intent in intents {
            play.tap(intent);
            match play.take_unsaved().pop().map(|entry| entry.event) {
                Some(Event::Undo(_)) => now -= 1,
                Some(Event::Redo(_)) => now += 1,
                Some(_) => {
                    now += 1;
                    boards.truncate(now);
                    boards.push(play.game().board().clone());
                }
                None => {}
            }
            prop_assert_eq!(play.game().board(), &boards[now]);
        }
    }

    #[test]
    fn two_tabs_that_swap_entries_agree_and_lose_none(
        turns in prop::collection::vec((any::<bool>(), any_intent(), prop::bool::weighted(0.1)), 0..150),
    ) {
        let game = new_game(Level::Easy, 1);
        let mut tabs = [Play::new(game.clone(), Settings::default(), 1, 0), Play::new(game, Settings::default(), 2, 0)];
        let mut store = Vec::new();
        for (is_second, intent, reads) in turns {
            let tab = &mut tabs[usize::from(is_second)];
            tab.tap(intent);
            store.extend(tab.take_unsaved());
            if reads {
                tab.merge(store.clone(), 0);
            }
        }
        tabs.iter_mut().for_each(|tab| tab.merge(store.clone(), 0));
        prop_assert_eq!(tabs[0].game(), tabs[1].game());
        prop_assert_eq!(tabs[0].game().log().len(), store.len());
    }
}
