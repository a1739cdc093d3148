//! What the engine's tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::{Cell, CellSet, Layout, Rules};

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// Boxes that trade a cell with the one beside them, so that some share four cells with a row.
fn jigsaw() -> Rules {
    let mut rules = Rules::classic();
    for (region, traded) in [(0, [3, 20]), (4, [33, 50]), (6, [57, 74])] {
        let traded: CellSet = traded.into_iter().map(Cell::from_index).collect();
        rules.regions[region] ^= traded;
        rules.regions[region + 1] ^= traded;
    }
    rules
}

/// One layout of each kind that has no cages.
pub fn layouts() -> Vec<Layout> {
    [Rules::classic(), Rules::boxed(3, 2), Rules::diagonal(), jigsaw()]
        .map(|rules| Layout::new(rules).unwrap())
        .into()
}

/// Any mix of size, regions, extra houses and cages. They make a layout, which may have no solution.
pub fn random_rules(rng: &mut crate::Rng) -> crate::Rules {
    use crate::{Cage, Cell, CellSet, Rules};

    let size = [4, 6, 9][rng.below(3)];
    let (mut rules, mut cells) = (Rules::usual(size), Vec::from_iter(CellSet::lowest(size * size)));
    let set = |cells: &[Cell]| cells.iter().copied().collect::<CellSet>();
    rng.shuffle(&mut cells);
    if rng.below(3) == 0 {
        rules.regions = cells.chunks(size).map(set).collect();
    }
    rng.shuffle(&mut cells);
    let houses = Rules::diagonals(size).into_iter().chain([set(&cells[..size])]);
    rules.extra_houses = houses.filter(|_| rng.below(4) == 0).collect();
    if rng.below(3) == 0 {
        for cells in cells.chunks(1 + rng.below(size)).skip(rng.below(3)) {
            let mut digits = Vec::from_iter(1..=size as u8);
            rng.shuffle(&mut digits);
            rules.cages.push(Cage { sum: digits[..cells.len()].iter().sum(), cells: set(cells) });
        }
    }
    rules
}
