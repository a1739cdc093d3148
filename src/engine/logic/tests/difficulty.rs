use crate::effort::effort;
use crate::{Ladder, Layout, Level, Position, Technique, generate, rate};

#[test]
fn a_rating_is_the_hardest_step_of_the_easiest_path() {
    let mut rungs = Ladder::teaching().only(|rung| rung.level() <= Some(Level::Hard)).rungs().to_vec();
    rungs.sort_by_key(|rung| rung.weight());
    let (layout, ladder) = (Layout::classic(), Ladder::from_iter(rungs));
    for (level, seed) in [Level::Beginner, Level::Easy, Level::Medium]
        .into_iter()
        .flat_map(|level| (0..30).map(move |seed| (level, seed)))
    {
        let puzzle = generate(&layout, level, seed).unwrap();
        let hardest =
            ladder.climb(&mut Position::new(&layout, puzzle.givens())).map(|step| step.rating()).max();
        let rating = rate(&layout, &puzzle);
        assert_eq!(Some(rating.tenths), hardest);
        assert_eq!(rating.tenths <= Technique::HiddenSingleBox.weight(), level == Level::Beginner);
    }
}

#[test]
fn effort_rises_with_the_level_and_no_easy_puzzle_outlasts_a_typical_medium_one() {
    let layout = Layout::classic();
    let efforts = Level::ALL.map(|level| {
        let count = if level <= Level::Medium { 101 } else { 9 };
        let mut efforts: Vec<_> =
            (0..count).map(|seed| effort(&layout, &generate(&layout, level, seed).unwrap())).collect();
        efforts.sort_unstable();
        efforts
    });
    let medians = efforts.each_ref().map(|efforts| efforts[efforts.len() / 2]);
    assert!(medians.is_sorted(), "{medians:?}");
    assert!(efforts[Level::Easy as usize].iter().all(|&effort| effort <= medians[Level::Medium as usize]));
}
