//! A plain backtracker that shares no code with the engine. Cells are indexes, digits are numbers, and 0 is blank.

/// Cells whose digits differ and add up to `sum`. Houses and cages are both this.
pub struct Group {
    pub cells: Vec<usize>,
    pub sum: usize,
}

pub struct Backtracker {
    grid: Vec<usize>,
    groups_of: Vec<Vec<usize>>,
    /// For each group and each set of digits placed in it, the digits that can join them. Bit 0 is the digit 1.
    may_follow: Vec<Vec<u16>>,
    placed: Vec<u16>,
    found: Vec<Vec<usize>>,
}

impl Backtracker {
    /// Up to two solutions.
    pub fn solutions(size: usize, groups: &[Group], givens: &[usize]) -> Vec<Vec<usize>> {
        let holding = |cell| (0..groups.len()).filter(|&group| groups[group].cells.contains(&cell)).collect();
        let mut search = Self {
            grid: vec![0; size * size],
            groups_of: (0..size * size).map(holding).collect(),
            may_follow: groups.iter().map(|group| may_follow(size, group)).collect(),
            placed: vec![0; groups.len()],
            found: Vec::new(),
        };
        for (cell, &digit) in givens.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            if !digits(search.options(cell)).any(|option| option == digit) {
                return Vec::new();
            }
            search.toggle(cell, digit);
        }
        search.fill();
        search.found
    }

    /// Tries each digit in the blank cell that has the fewest.
    fn fill(&mut self) {
        let blanks = (0..self.grid.len()).filter(|&cell| self.grid[cell] == 0);
        let Some(cell) = blanks.min_by_key(|&cell| self.options(cell).count_ones()) else {
            return self.found.push(self.grid.clone());
        };
        for digit in digits(self.options(cell)) {
            if self.found.len() < 2 {
                self.toggle(cell, digit);
                self.fill();
                self.toggle(cell, digit);
            }
        }
    }

    fn options(&self, cell: usize) -> u16 {
        let allowed =
            self.groups_of[cell].iter().map(|&group| self.may_follow[group][self.placed[group] as usize]);
        allowed.fold(u16::MAX, |options, digits| options & digits)
    }

    /// Writes a digit in a blank cell, or rubs it out again.
    fn toggle(&mut self, cell: usize, digit: usize) {
        self.grid[cell] ^= digit;
        for &group in &self.groups_of[cell] {
            self.placed[group] ^= 1 << (digit - 1);
        }
    }
}

fn may_follow(size: usize, group: &Group) -> Vec<u16> {
    let fills =
        |&set: &u16| digits(set).count() == group.cells.len() && digits(set).sum::<usize>() == group.sum;
    let fillings: Vec<u16> = (0..1 << size).filter(fills).collect();
    let rest = |placed: u16| {
        fillings.iter().filter(|&set| placed & !set == 0).fold(0, |all, set| all | set) & !placed
    };
    (0..1 << size).map(rest).collect()
}

fn digits(set: u16) -> impl Iterator<Item = usize> {
    (1..=9).filter(move |digit| set >> (digit - 1) & 1 == 1)
}
