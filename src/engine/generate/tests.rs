use std::collections::HashSet;

use super::{generate, generate_with_singles};
use crate::exact::{self, Solutions};
use crate::testing::layouts;
use crate::{Cell, Layout, Level, Position, Puzzle, Rules, Tutor, check, level_of};

/// Hints exhaust each level before the next, so the hardest of them shows that the level below is not enough.
fn assert_keeps_its_promise(layout: &Layout, level: Level, puzzle: &Puzzle) {
    let givens = puzzle.givens();
    assert_eq!(exact::solutions(layout, givens), Solutions::One(*puzzle.solution()));
    assert_eq!(level_of(layout, puzzle), level);

    let mut position = Position::new(layout, givens);
    let (mut hardest, mut tutor) = (None, Tutor::default());
    while let Some(step) = tutor.next_step(&position, &mut |_| {}) {
        assert_eq!(check(&position, &step), Ok(()));
        hardest = hardest.max(step.technique.level());
        position.apply(&step.effects);
    }
    assert_eq!((position.grid(), hardest), (puzzle.solution(), Some(level)), "{givens}");

    let turned = |cell: Cell| Cell::from_index(layout.cells().len() - 1 - cell.index());
    assert!(givens.filled().iter().all(|cell| givens[turned(cell)].is_some()), "{givens}");
}

#[test]
fn classic_puzzles_keep_their_promise_and_look_the_part() {
    let layout = Layout::classic();
    for (level, expected) in
        Level::ALL.into_iter().zip([38..=41, 30..=34, 17..=33, 17..=30, 17..=30, 17..=30, 17..=30])
    {
        let mut seen = HashSet::new();
        for seed in 0..if level <= Level::Hard { 30 } else { 6 } {
            let puzzle = generate(&layout, level, seed).unwrap();
            assert_keeps_its_promise(&layout, level, &puzzle);
            let givens = puzzle.givens();
            assert!(expected.contains(&givens.filled().len()), "{givens}");
            assert!(layout.houses().iter().all(|house| layout.cells_of(house).intersects(givens.filled())));
            assert!(layout.digits().iter().all(|digit| !givens.cells_with(digit).is_empty()));
            assert!(seen.insert(*givens));
        }
    }
}

#[test]
fn other_layouts_keep_the_promise() {
    for layout in layouts().iter().filter(|layout| !layout.is_classic()) {
        for (level, seed) in
            Level::ALL[..=Level::Hard as usize].iter().flat_map(|&level| [(level, 100), (level, 101)])
        {
            assert_keeps_its_promise(layout, level, &generate(layout, level, seed).unwrap());
        }
    }
}

#[test]
fn a_level_out_of_reach_gives_nothing() {
    let layout = Layout::new(Rules::boxed(2, 2)).unwrap();
    assert_keeps_its_promise(&layout, Level::Beginner, &generate(&layout, Level::Beginner, 0).unwrap());
    assert_eq!(generate(&layout, Level::Hard, 0), None);
}

#[test]
fn singles_alone_give_the_same_puzzles() {
    let layout = Layout::classic();
    for (level, seed) in (0..50).flat_map(|seed| [(Level::Beginner, seed), (Level::Easy, seed)]) {
        assert_eq!(generate_with_singles(&layout, level, seed), generate(&layout, level, seed));
    }
    assert_eq!(generate_with_singles(&layout, Level::Medium, 0), None);
}
