use std::collections::HashSet;

use super::shape::{is_connected, perimeter, span};
use super::{generate, generate_variant, generate_with_singles};
use crate::exact::{self, Solutions};
use crate::testing::layouts;
use crate::{Cell, Layout, Level, Position, Puzzle, Rules, Tutor, Variant, check, level_of};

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
fn every_variant_keeps_the_promise_of_the_levels_that_it_offers() {
    for (variant, level) in
        Variant::ALL.into_iter().flat_map(|variant| Level::ALL.map(|level| (variant, level)))
    {
        for seed in 0..2 {
            let made = generate_variant(variant, level, seed);
            assert_eq!(made.is_some(), variant.levels().contains(&level), "{variant:?} {level:?}");
            let Some((rules, puzzle)) = made else { continue };
            assert_eq!(Variant::of(&rules), variant);
            let layout = Layout::new(rules).unwrap();
            assert_keeps_its_promise(&layout, level, &puzzle);
            if variant == Variant::Classic {
                assert_eq!(generate(&layout, level, seed), Some(puzzle));
            }
        }
    }
}

#[test]
fn jigsaw_regions_are_fresh_connected_and_compact() {
    let mut seen = HashSet::new();
    for seed in 0..40 {
        let (rules, _) = generate_variant(Variant::Jigsaw, Level::Easy, seed).unwrap();
        for &region in &rules.regions {
            assert!(is_connected(region) && perimeter(region) <= 16 && (4..=5).contains(&span(region)));
        }
        assert!(seen.insert(rules.regions));
    }
}

#[test]
fn killer_cages_cover_the_grid_in_small_connected_pieces() {
    let mut of_size = [0; 6];
    for (&level, seed) in
        Variant::Killer.levels().iter().flat_map(|level| [(level, 10), (level, 11), (level, 12)])
    {
        let (rules, puzzle) = generate_variant(Variant::Killer, level, seed).unwrap();
        assert_eq!(puzzle.givens().filled().is_empty(), level >= Level::Medium);
        assert_eq!(rules.cages.iter().map(|cage| cage.cells.len()).sum::<usize>(), Cell::COUNT);
        for cage in &rules.cages {
            let digits: HashSet<u8> =
                cage.cells.iter().map(|cell| puzzle.solution()[cell].unwrap().get()).collect();
            assert_eq!((digits.len(), digits.iter().sum()), (cage.cells.len(), cage.sum));
            assert!(is_connected(cage.cells));
            of_size[cage.cells.len()] += 1;
        }
        let work = exact::work(&Layout::new(rules).unwrap(), puzzle.givens());
        assert!(work < 10_000, "{level:?} {seed} took the exact solver {work}");
    }
    let all: usize = of_size.iter().sum();
    assert!(20 * of_size[1] < all && (1..all / 5).contains(&of_size[5]), "{of_size:?}");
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
