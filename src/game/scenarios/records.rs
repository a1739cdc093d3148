//! The review of a game, and the statistics of many.

use super::*;
use crate::daily::{Day, days_won};

fn won(millis: u64, before: impl Fn(&mut Play)) -> Summary {
    let mut play = easy_play();
    before(&mut play);
    play.solve(millis);
    play.game().summary(0)
}

#[test]
fn statistics_tell_help_apart_and_count_no_shown_solution_as_a_win() {
    let peek = |play: &mut Play| {
        [Action::from(Command::ShowSolution), Intent::Undo.into()]
            .into_iter()
            .for_each(|action| play.act(action))
    };
    let mut unfinished = easy_play();
    unfinished.solve_all_but_one();
    let mut games = Vec::from([4000, 1000, 9000, 2000].map(|millis| won(millis, |_| {})));
    games.extend([won(500, |play| _ = play.ask()), won(100, peek)]);
    games.extend([unfinished, easy_play()].map(|play| play.game().summary(0)));
    let Statistics { games, unassisted, assisted, trend } = Statistics::of(games.iter());
    assert_eq!(
        (games, unassisted.count(), unassisted.best(), unassisted.median()),
        (7, 4, Some(1000), Some(3000))
    );
    assert_eq!((assisted.count(), assisted.median()), (1, Some(500)));
    assert_eq!(trend, [(4000, false), (1000, false), (9000, false), (2000, false), (500, true)]);
    assert_eq!(Statistics::of([].iter()).unassisted.median(), None);
}

#[test]
fn a_day_is_won_only_by_a_win_of_its_daily() {
    let daily = |day, mut game: Summary| {
        game.setup.origin = Origin::Daily(Day(day));
        game
    };
    let shown = won(1, |play| play.act(Command::ShowSolution));
    let games =
        [daily(1, won(1, |_| {})), daily(2, shown), daily(3, easy_play().game().summary(0)), won(1, |_| {})];
    assert_eq!(days_won(&games), [Day(1)].into());
}

#[test]
fn a_review_finds_the_mistakes_the_hints_and_the_longest_waits_for_a_right_digit() {
    let mut play = easy_play();
    let cells = play.empty_cells();
    let mut write = |place: usize, digit: fn(&Play, Cell) -> Digit, now| {
        play.handle(Intent::Select(cells[place]), now);
        play.handle(enter(digit(&play, cells[place])), now);
    };
    let right = |play: &Play, cell| play.game().answer(cell);
    write(0, Play::clashing_digit, 1000);
    write(1, right, 5000);
    write(2, right, 6000);
    write(0, right, 36_000);
    play.obey(Command::Hint, 36_000);
    play.receive_hint(play.advice(), 36_000);
    play.solve(38_000);
    let review = Review::new(play.game().clone());
    let kinds: Vec<_> = review.moments.iter().take(5).map(|moment| moment.kind).collect();
    let progress = MomentKind::Progress;
    assert_eq!(kinds, [MomentKind::Mistake, progress, progress, progress, MomentKind::Hint]);
    assert_eq!(
        Vec::from_iter(review.pauses.iter().map(|pause| (pause.after, pause.millis))),
        [(3, 30_000), (0, 5000), (4, 2000)]
    );
    assert_eq!(review.diagram(3).wrong, CellSet::only(cells[0]));
    assert_eq!(review.sound_position(3).grid().filled().len(), review.game().givens().filled().len() + 2);
    assert_eq!(&review.diagram(review.moments.len()).snapshot.grid(), play.game().setup().puzzle.solution());
}

#[test]
fn a_snapshot_opens_as_the_same_board_and_counts_as_help() {
    let mut play = easy_play();
    let cells = play.empty_cells();
    play.at(cells[0], enter(play.clashing_digit(cells[0])));
    play.act(Command::FillNotes);
    play.at(cells[9], Intent::Note(play.notes(cells[9]).first().unwrap()));
    let mut copy = easy_play();
    copy.import(&play.snapshot(), 0);
    assert_eq!(
        (copy.snapshot(), copy.game().help(), copy.game().tally().mistakes),
        (play.snapshot(), Help::Some, 0)
    );
    assert_eq!(play.snapshot().progress.remove.len(), 1);
}
