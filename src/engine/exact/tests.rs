use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::{Cage, Cell, CellSet, Digit, Rng, Rules, shuffled};

/// Adds solutions in reading order until there are `limit`, knowing nothing but what a conflict is.
fn backtrack(layout: &Layout, mut grid: Grid, limit: usize, found: &mut Vec<Grid>) {
    if found.len() == limit || !layout.conflicts(&grid).is_empty() {
        return;
    }
    let Some(cell) = (layout.cells() - grid.filled()).first() else { return found.push(grid) };
    for digit in layout.digits() {
        grid[cell] = Some(digit);
        backtrack(layout, grid, limit, found);
    }
}

fn shuffled_cells(layout: &Layout, rng: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = layout.cells().iter().collect();
    rng.shuffle(&mut cells);
    cells
}

/// Cages of up to three scattered cells, with the sums of some solution.
fn caged(rules: Rules, rng: &mut Rng) -> Rules {
    let layout = Layout::new(rules.clone()).unwrap();
    let solution = random_solution(&layout, rng).unwrap();
    let cells = shuffled_cells(&layout, rng);
    let cages = cells.chunks(3).take(layout.size()).map(|chunk| {
        let mut cage = Cage { sum: 0, cells: CellSet::EMPTY };
        for &cell in chunk {
            if cage.cells.iter().all(|other| solution[other] != solution[cell]) {
                cage.cells.insert(cell);
                cage.sum += solution[cell].unwrap().get();
            }
        }
        cage
    });
    Rules { cages: cages.collect(), ..rules }
}

/// Blanks up to `most_blanks` cells of a solution, and half of the time writes a stray digit into one.
fn agrees_with_backtracking(rules: Rules, most_blanks: usize, rng: &mut Rng) {
    const LIMIT: usize = 40;
    let layout = Layout::new(rules).unwrap();
    let mut grid = random_solution(&layout, rng).unwrap();
    assert!(grid.is_full() && layout.conflicts(&grid).is_empty());
    let cells = shuffled_cells(&layout, rng);
    cells[..most_blanks - rng.below(most_blanks / 2)].iter().for_each(|&cell| grid[cell] = None);
    if rng.below(2) == 0 {
        grid[cells[0]] = Some(Digit::from_index(rng.below(layout.size())));
    }

    let mut expected = Vec::new();
    backtrack(&layout, grid, LIMIT, &mut expected);
    assert_eq!(count(&layout, &grid, LIMIT as u64), expected.len() as u64, "{grid}");
    assert_eq!(first_solution(&layout, &grid).as_ref(), expected.first(), "{grid}");
    let verdict = match expected[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        _ => Solutions::Several,
    };
    assert_eq!(solutions(&layout, &grid), verdict, "{grid}");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn small_grids_agree_with_backtracking(seed: u64) {
        agrees_with_backtracking(Rules::boxed(2, 2), 16, &mut Rng::new(seed));
        agrees_with_backtracking(Rules::boxed(3, 2), 27, &mut Rng::new(seed));
    }

    #[test]
    fn large_grids_agree_with_backtracking(seed: u64) {
        agrees_with_backtracking(Rules::classic(), 50, &mut Rng::new(seed));
        agrees_with_backtracking(Rules::diagonal(), 52, &mut Rng::new(seed));
    }

    #[test]
    fn caged_grids_agree_with_backtracking(seed: u64) {
        let rng = &mut Rng::new(seed);
        agrees_with_backtracking(caged(Rules::boxed(2, 2), rng), 16, rng);
        agrees_with_backtracking(caged(Rules::boxed(3, 2), rng), 27, rng);
        agrees_with_backtracking(caged(Rules::classic(), rng), 46, rng);
    }
}

/// A minimal puzzle, perhaps with givens gone, perhaps with a wrong one.
fn disturbed_puzzle(layout: &Layout, rng: &mut Rng) -> Grid {
    let mut grid = *minimal_puzzle(layout, rng).unwrap().givens();
    let cells = shuffled_cells(layout, rng);
    cells[..rng.below(3) * rng.below(20)].iter().for_each(|&cell| grid[cell] = None);
    for &cell in &cells[..rng.below(2) * rng.below(4)] {
        grid[cell] = Some(Digit::from_index(rng.below(9)));
    }
    grid
}

fn general_solutions(layout: &Layout, grid: &Grid, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    general::Search::new(layout).each_solution(grid, &mut |solution| {
        found.push(*solution);
        if found.len() < limit { Continue(()) } else { Break(()) }
    });
    found
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_classic_solver_agrees_with_the_general_one(seed: u64) {
        const LIMIT: usize = 60;
        let layout = Layout::classic();
        let grid = disturbed_puzzle(&layout, &mut Rng::new(seed));
        let mut expected = general_solutions(&layout, &grid, LIMIT);
        prop_assert_eq!(count(&layout, &grid, LIMIT as u64), expected.len() as u64);

        let mut found = Vec::new();
        let keep = |board: &Board| {
            found.push(board.solution());
            if found.len() < LIMIT { Continue(()) } else { Break(()) }
        };
        let finished = classic::Search::new(classic::lowest, keep).run(Board::new(&grid)).is_ok();
        prop_assert!(found.iter().all(|solution| solution.is_full() && layout.conflicts(solution).is_empty()));
        if finished && expected.len() < LIMIT {
            found.sort();
            expected.sort();
            prop_assert_eq!(found, expected);
        }
    }
}

#[test]
fn a_minimal_puzzle_needs_every_given() {
    let mut seen = std::collections::BTreeSet::new();
    for (layout, count) in [(Layout::classic(), 100), (Layout::new(Rules::boxed(3, 2)).unwrap(), 10)] {
        for seed in 0..count {
            let puzzle = minimal_puzzle(&layout, &mut Rng::new(seed)).unwrap();
            assert_eq!(general_solutions(&layout, puzzle.givens(), 2), [*puzzle.solution()]);
            for cell in puzzle.givens().filled() {
                let mut fewer = *puzzle.givens();
                fewer[cell] = None;
                assert_eq!(general_solutions(&layout, &fewer, 2).len(), 2);
            }
            assert!(seen.insert(*puzzle.solution()));
        }
    }
}

#[test]
fn a_digger_takes_all_of_the_cells_or_none() {
    let layout = Layout::classic();
    let mut digger = Digger::new(&layout, &mut Rng::new(1)).unwrap();
    assert!(digger.try_remove(CellSet::lowest(9)) && !digger.needs_more_than_singles());
    let before = *digger.givens();
    assert!(!digger.try_remove(CellSet::lowest(18)));
    assert_eq!(*digger.givens(), before);
    digger.restore(layout.cells());
    assert_eq!(digger.givens(), digger.solution());
}

#[test]
fn there_are_288_small_grids() {
    let layout = Layout::new(Rules::boxed(2, 2)).unwrap();
    assert_eq!([0, 5, 1000].map(|limit| count(&layout, &Grid::empty(4), limit)), [0, 5, 288]);
    let drawn = (0..10_000).map(|seed| random_solution(&layout, &mut Rng::new(seed)));
    assert_eq!(drawn.collect::<std::collections::BTreeSet<_>>().len(), 288);
}

#[test]
fn a_grid_of_another_size_has_no_solution() {
    let small = Layout::new(Rules::boxed(2, 2)).unwrap();
    assert_eq!(solutions(&Layout::classic(), &Grid::empty(4)), Solutions::None);
    assert_eq!(solutions(&small, &Grid::from_line(&"9".repeat(81), 9).unwrap()), Solutions::None);
}

/// `tests/bench/climb.rs` found these: the worst for the solvers as they are, and some that once stalled them.
#[test]
fn awkward_grids_take_little_work_in_any_disguise() {
    let (layout, rng) = (Layout::classic(), &mut Rng::new(1));
    for line in include_str!("../../../tests/fixtures/awkward.txt").lines() {
        let (grid, verdict) = line.split_once('\t').unwrap();
        let grid = Grid::from_line(grid, 9).unwrap();
        let expected = if verdict == "none" { 0 } else { 2 };
        for grid in (0..20).map(|_| shuffled(&grid, rng)).chain([grid]) {
            assert_eq!(count(&layout, &grid, 2), expected, "{grid}");
            assert!(work(&layout, &grid) < 5000, "{grid}");
            assert_eq!(first_solution(&layout, &grid).is_some(), expected > 0);

            let mut general = general::Search::new(&layout);
            assert_eq!(general.any_solution(&grid).is_some(), expected > 0);
            assert!(general.guesses < 500, "{grid} took {} guesses", general.guesses);
        }
    }
}

#[test]
fn a_search_can_be_held_to_a_number_of_guesses() {
    let (layout, empty) = (Layout::new(crate::Rules::diagonal()).unwrap(), Grid::empty(9));
    assert_eq!([5, 5000].map(|most| super::settles_within(&layout, &empty, most)), [false, true]);
}
