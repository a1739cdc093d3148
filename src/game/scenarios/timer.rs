use super::*;

#[test]
fn the_timer_stops_while_paused_or_hidden_and_at_the_win() {
    let mut play = easy_play();
    play.handle(Intent::TogglePause, 1_000);
    play.handle(Intent::Hidden(true), 2_000);
    play.handle(Intent::Hidden(false), 3_000);
    assert_eq!(play.millis(4_000), 1_000);
    play.handle(Intent::TogglePause, 5_000);
    play.handle(Intent::Hidden(true), 6_000);
    play.handle(Intent::Hidden(false), 60_000);
    play.solve(61_000);
    assert_eq!(play.millis(99_000), 3_000);
}

#[test]
fn a_pause_hides_the_board_takes_no_moves_and_outlasts_a_reload() {
    let mut play = easy_play();
    let (cell, digit) = play.tempting_mistake();
    play.act(Intent::Select(cell));
    play.handle(Intent::TogglePause, 7_000);
    play.act(enter(digit));
    assert_eq!(play.game().status(), Status::Fresh);
    assert!(play.looks().iter().all(|look| look.content == Content::Hidden));

    let reloaded = Play::new(play.game().clone(), Settings::default(), 2, 0);
    assert!(reloaded.is_paused());
    assert_eq!(reloaded.millis(50_000), 7_000);
}

#[test]
fn restart_zeroes_the_timer_and_undo_gives_the_time_back() {
    let mut play = easy_play();
    play.at(play.empty_cells()[0], Command::RevealCell);
    play.obey(Command::Restart, 30_000);
    assert_eq!(play.millis(31_000), 1_000);
    play.handle(Intent::Undo, 32_000);
    assert_eq!(play.millis(32_000), 32_000);
}
