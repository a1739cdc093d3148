use crate::{Cell, Digit, Grid, Rng};

/// The same classic grid in disguise: digits relabelled, lines and bands reordered, and perhaps transposed. It has
/// as many solutions, and takes the same logic.
///
/// # Panics
/// If the grid is not nine by nine.
pub fn shuffled(grid: &Grid, rng: &mut Rng) -> Grid {
    assert_eq!(grid.size(), 9);
    let [rows, columns] = [(); 2].map(|()| {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        bands.concat()
    });
    let mut digits: [Digit; 9] = std::array::from_fn(Digit::from_index);
    rng.shuffle(&mut digits);
    let (row_step, column_step) = if rng.below(2) == 0 { (9, 1) } else { (1, 9) };
    let mut shuffled = Grid::empty(9);
    for given in grid.entries() {
        let (row, column) = (rows[given.cell.index() / 9], columns[given.cell.index() % 9]);
        shuffled[Cell::from_index(row * row_step + column * column_step)] = Some(digits[given.digit.index()]);
    }
    shuffled
}
