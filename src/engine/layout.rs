use serde::{Deserialize, Deserializer, Serialize};

use crate::set::{bit_set, in_range};
use crate::{Cage, Cell, CellSet, Digit, DigitSet, Grid, Rules, RulesError};

/// Cells that hold every digit once. A layout numbers its rows first, then columns, regions and extra houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct House(u8);

impl House {
    /// The most houses that a layout has.
    pub const COUNT: usize = 32;

    /// For an index that is known to be below [`House::COUNT`].
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl<'de> Deserialize<'de> for House {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u8::deserialize(deserializer)?;
        in_range((usize::from(index) < Self::COUNT).then_some(Self(index)))
    }
}

bit_set! {
    /// A set of houses.
    HouseSet(u32) of House, Houses
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    Region,
    Extra,
}

/// Two houses that share more than one cell. In a classic grid, a line and then a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intersection {
    pub houses: [House; 2],
    pub cells: CellSet,
}

/// Checked [`Rules`], with the tables that everything else asks about geometry.
///
/// ```
/// use nonet_engine::Layout;
///
/// let layout = Layout::classic();
/// assert_eq!(layout.houses().len(), 27);
/// assert_eq!(layout.peers(layout.cell_at(4, 4)).len(), 20);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    rules: Rules,
    house_cells: [CellSet; House::COUNT],
    houses_of: [HouseSet; Cell::COUNT],
    peers: [CellSet; Cell::COUNT],
    intersections: Vec<Intersection>,
    is_classic: bool,
}

impl Layout {
    pub fn new(rules: Rules) -> Result<Self, RulesError> {
        check(&rules)?;
        Ok(Self::tabulate(rules))
    }

    pub fn classic() -> Self {
        Self::tabulate(Rules::classic())
    }

    fn tabulate(rules: Rules) -> Self {
        let size = usize::from(rules.size);
        let mut layout = Self {
            is_classic: rules == Rules::classic(),
            rules,
            house_cells: [CellSet::EMPTY; House::COUNT],
            houses_of: [HouseSet::EMPTY; Cell::COUNT],
            peers: [CellSet::EMPTY; Cell::COUNT],
            intersections: Vec::new(),
        };
        for cell in layout.cells() {
            let (row, column) = layout.coordinates(cell);
            layout.house_cells[row].insert(cell);
            layout.house_cells[size + column].insert(cell);
        }
        for (index, &cells) in layout.rules.regions.iter().chain(&layout.rules.extra_houses).enumerate() {
            layout.house_cells[2 * size + index] = cells;
        }
        for house in layout.houses() {
            for cell in layout.cells_of(house) {
                layout.houses_of[cell.index()].insert(house);
            }
            for later in layout.houses() - HouseSet::lowest(house.index() + 1) {
                let cells = layout.cells_of(house) & layout.cells_of(later);
                if cells.len() > 1 {
                    layout.intersections.push(Intersection { houses: [house, later], cells });
                }
            }
        }
        for &group in layout.house_cells.iter().chain(layout.rules.cages.iter().map(|cage| &cage.cells)) {
            for cell in group {
                layout.peers[cell.index()] |= group.without(cell);
            }
        }
        layout
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    /// The number of digits, and of cells along a side.
    #[inline]
    pub fn size(&self) -> usize {
        self.rules.size.into()
    }

    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::lowest(self.size())
    }

    #[inline]
    pub fn cells(&self) -> CellSet {
        CellSet::lowest(self.size() * self.size())
    }

    /// Row and column, from 0.
    #[inline]
    pub fn coordinates(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.size(), cell.index() % self.size())
    }

    #[inline]
    pub fn cell_at(&self, row: usize, column: usize) -> Cell {
        Cell::from_index(row * self.size() + column)
    }

    #[inline]
    pub fn houses(&self) -> HouseSet {
        HouseSet::lowest(3 * self.size() + self.rules.extra_houses.len())
    }

    #[inline]
    pub fn houses_of_kind(&self, kind: HouseKind) -> HouseSet {
        let first = kind as usize * self.size();
        let through =
            if kind == HouseKind::Extra { self.houses() } else { HouseSet::lowest(first + self.size()) };
        through - HouseSet::lowest(first)
    }

    #[inline]
    pub fn kind(&self, house: House) -> HouseKind {
        match house.index() / self.size() {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            2 => HouseKind::Region,
            _ => HouseKind::Extra,
        }
    }

    /// A house's place among those of its kind, from 0.
    pub fn ordinal(&self, house: House) -> usize {
        house.index() - self.kind(house) as usize * self.size()
    }

    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.house_cells[house.index()]
    }

    /// The cells that are in any of `houses`.
    #[inline]
    pub fn cells_in(&self, houses: HouseSet) -> CellSet {
        houses.iter().map(|house| self.cells_of(house)).collect()
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.houses_of[cell.index()]
    }

    pub fn region_of(&self, cell: Cell) -> House {
        let regions = self.houses_of(cell) & self.houses_of_kind(HouseKind::Region);
        regions.first().expect("regions cover the grid")
    }

    /// The houses that contain every one of `cells`.
    #[inline]
    pub fn shared_houses(&self, cells: CellSet) -> HouseSet {
        cells.iter().fold(self.houses(), |shared, cell| shared & self.houses_of(cell))
    }

    /// The other cells that cannot hold the same digit as `cell`.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that are peers of every one of `cells`.
    #[inline]
    pub fn shared_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |shared, cell| shared & self.peers(cell))
    }

    pub fn intersections(&self) -> &[Intersection] {
        &self.intersections
    }

    pub fn cages(&self) -> &[Cage] {
        &self.rules.cages
    }

    /// The filled cells that break a rule: both ends of every repeat, and cages that cannot reach their sum.
    pub fn conflicts(&self, grid: &Grid) -> CellSet {
        let mut conflicts = CellSet::EMPTY;
        for digit in self.digits() {
            let cells = grid.cells_with(digit);
            conflicts |= cells.iter().map(|cell| self.peers(cell) & cells).collect();
        }
        for cage in self.cages() {
            let used: DigitSet = cage.cells.iter().filter_map(|cell| grid[cell]).collect();
            if !cage.combinations(self.digits()).any(|digits| used.is_subset(digits)) {
                conflicts |= cage.cells & grid.filled();
            }
        }
        conflicts
    }
}

impl Cage {
    /// Every way to fill the cage from `digits`.
    pub fn combinations(self, digits: DigitSet) -> impl Iterator<Item = DigitSet> {
        let total = |set: DigitSet| set.iter().map(Digit::get).sum::<u8>();
        digits.subsets().filter(move |&set| set.len() == self.cells.len() && total(set) == self.sum)
    }
}

fn check(rules: &Rules) -> Result<(), RulesError> {
    let size = usize::from(rules.size);
    if !(2..=Digit::COUNT).contains(&size) {
        return Err(RulesError::Size(rules.size));
    }
    let all = CellSet::lowest(size * size);
    let is_house = |cells: &CellSet| cells.len() == size && cells.is_subset(all);
    let covered: CellSet = rules.regions.iter().copied().collect();
    if rules.regions.len() != size || !rules.regions.iter().all(is_house) || covered != all {
        return Err(RulesError::Regions);
    }
    if 3 * size + rules.extra_houses.len() > House::COUNT {
        return Err(RulesError::TooManyHouses);
    }
    if let Some(index) = rules.extra_houses.iter().position(|cells| !is_house(cells)) {
        return Err(RulesError::ExtraHouse(index + 1));
    }
    let mut free = all;
    for (index, cage) in rules.cages.iter().enumerate() {
        if cage.cells.is_empty() || !cage.cells.is_subset(free) {
            return Err(RulesError::CageCells(index + 1));
        }
        if cage.combinations(DigitSet::lowest(size)).next().is_none() {
            return Err(RulesError::CageSum(index + 1));
        }
        free -= cage.cells;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(indexes: &[usize]) -> CellSet {
        indexes.iter().copied().map(Cell::from_index).collect()
    }

    fn small_with(change: impl FnOnce(&mut Rules)) -> Result<Layout, RulesError> {
        let mut rules = Rules::boxed(2, 2);
        change(&mut rules);
        Layout::new(rules)
    }

    #[test]
    fn classic_peers_share_a_row_column_or_box() {
        let layout = Layout::new(Rules::classic()).unwrap();
        for (a, b) in (0..81).flat_map(|a| (0..81).map(move |b| (a, b))) {
            let together = a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
            assert_eq!(layout.peers(Cell::from_index(a)).contains(Cell::from_index(b)), together && a != b);
        }
        assert_eq!(layout.intersections().len(), 54);
        assert!(layout.is_classic());
    }

    #[test]
    fn boxes_need_not_be_square() {
        let layout = Layout::new(Rules::boxed(3, 2)).unwrap();
        let region = layout.region_of(layout.cell_at(3, 4));
        assert_eq!(layout.cells_of(region), cells(&[15, 16, 17, 21, 22, 23]));
        assert_eq!((layout.kind(region), layout.ordinal(region)), (HouseKind::Region, 3));
    }

    #[test]
    fn bad_rules_name_their_fault() {
        let cage = |sum, indexes: &[usize]| Cage { sum, cells: cells(indexes) };
        assert_eq!(small_with(|rules| rules.size = 10), Err(RulesError::Size(10)));
        assert_eq!(small_with(|rules| rules.regions[0] = rules.regions[1]), Err(RulesError::Regions));
        assert_eq!(
            small_with(|rules| rules.extra_houses.push(cells(&[0, 5]))),
            Err(RulesError::ExtraHouse(1))
        );
        assert_eq!(small_with(|rules| rules.cages.push(cage(8, &[0, 1]))), Err(RulesError::CageSum(1)));
        let overlapping = vec![cage(3, &[0, 1]), cage(3, &[1, 2])];
        assert_eq!(small_with(|rules| rules.cages = overlapping), Err(RulesError::CageCells(2)));
    }

    #[test]
    fn conflicts_follow_the_rules_in_force() {
        let grid = Grid::from_line("1..1..4......32.", 4).unwrap();
        assert_eq!(small_with(|_| ()).unwrap().conflicts(&grid), cells(&[0, 3]));

        let diagonal = small_with(|rules| rules.extra_houses.push(cells(&[0, 5, 10, 15]))).unwrap();
        assert_eq!(diagonal.conflicts(&Grid::from_line("2..............2", 4).unwrap()), cells(&[0, 15]));

        let caged = small_with(|rules| rules.cages.push(Cage { sum: 4, cells: cells(&[6, 7]) })).unwrap();
        assert_eq!(caged.conflicts(&grid), cells(&[0, 3, 6]));
    }
}
