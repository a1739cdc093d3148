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
