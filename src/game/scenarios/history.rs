use super::*;

#[test]
fn givens_cannot_be_changed() {
    let mut play = easy_play();
    let given = play.game().givens().entries().next().unwrap();
    let other = play.game().layout().digits().without(given.digit).first().unwrap();
    for intent in [enter(other), Intent::Note(other), ERASE] {
        play.at(given.cell, intent);
    }
    [Command::RevealCell, UP].into_iter().for_each(|command| play.act(command));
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
    play.act(Command::ShowSolution);
    assert_eq!(play.game().status(), Status::Shown);
    play.act(Intent::Undo);
    assert_eq!(play.game().grid(), *play.game().givens());

    play.solve(0);
    play.act(Intent::Undo);
    play.act(Command::Restart);
    assert_eq!(play.game().status(), Status::Won);
    assert!(play.game().tally().saw_solution);
}

#[test]
fn a_new_move_ends_redo_and_undo_shows_where_it_acted() {
    let mut play = easy_play();
    let [first, second] = play.empty_cells()[..2] else { unreachable!() };
    play.at(first, Command::RevealCell);
    play.at(second, Intent::Undo);
    assert_eq!(play.selection().cells.single(), Some(first));
    assert!(play.offers(Intent::Redo));
    play.at(second, Command::RevealCell);
    assert!(!play.offers(Intent::Redo));
}

#[test]
fn a_bookmark_brings_back_its_board_and_undo_returns_from_it() {
    let mut play = easy_play();
    let (cell, wrong) = play.tempting_mistake();
    play.at(cell, Intent::Note(wrong));
    let marked = play.game().board().clone();
    play.act(Command::Bookmark);
    play.act(Command::Bookmark);
    let [&Entry { stamp, .. }] = play.game().bookmarks()[..] else { panic!("one board, one bookmark") };
    play.act(Intent::Undo);
    play.act(enter(wrong));
    let tried = play.game().board().clone();
    play.act(Command::Return(None));
    assert_eq!(play.game().board(), &marked);
    play.act(Intent::Undo);
    play.act(Command::Unmark(stamp));
    play.act(Command::Return(None));
    assert_eq!((play.game().board(), play.game().bookmarks().len()), (&tried, 0));
}

#[test]
fn rewind_goes_to_just_before_the_first_mistake_that_still_stands() {
    let mut play = easy_play();
    let (cell, wrong) = play.tempting_mistake();
    play.at(cell, enter(wrong));
    play.act(enter(play.game().answer(cell)));
    let sound = play.game().board().clone();
    let (cell, wrong) = play.tempting_mistake();
    play.at(cell, enter(wrong));
    play.at(play.empty_cells()[0], Command::RevealCell);
    play.act(Command::Rewind);
    assert_eq!((play.game().board(), play.game().tally().mistakes), (&sound, 2));
    play.act(Command::Rewind);
    assert_eq!((play.game().board(), play.remark()), (&sound, Some(Remark::Checked { wrong: 0 })));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn undo_and_redo_visit_the_boards_that_were_played(actions in any_actions(150)) {
        let mut play = easy_play();
        let (mut boards, mut now) = (vec![play.game().board().clone()], 0);
        for action in actions {
            let known = play.game().log().len();
            play.act(action);
            for entry in &play.game().log()[known..] {
                match entry.event {
                    Event::Undo(_) | Event::Withdraw(_) => now -= 1,
                    Event::Redo(_) => now += 1,
                    Event::Move(_) => {
                        now += 1;
                        boards.truncate(now);
                        boards.push(play.game().board().clone());
                    }
                    _ => {}
                }
            }
            prop_assert_eq!(play.game().board(), &boards[now]);
        }
    }
}
