//! Spreads two colours along strong links.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use crate::logic::find::cells_with_candidates;
use crate::logic::proof::{ColourCluster, ColourLink, Truth};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, HouseSet, Position};

/// A set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Candidates([CellSet; Digit::COUNT]);

impl Candidates {
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].insert(candidate.cell);
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].remove(candidate.cell);
    }

    pub fn cells(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::lowest(Digit::COUNT).iter().filter(|&digit| !self.cells(digit).is_empty()).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        self.digits()
            .iter()
            .flat_map(|digit| self.cells(digit).iter().map(move |cell| Candidate::new(cell, digit)))
    }
}

macro_rules! by_digit {
    ($($trait:ident $name:ident),*) => {$(
        impl $trait for Candidates {
            type Output = Self;

            fn $name(self, other: Self) -> Self {
                Self(array::from_fn(|digit| self.0[digit].$name(other.0[digit])))
            }
        }
    )*};
}

by_digit!(BitAnd bitand, BitOr bitor, Sub sub);

#[derive(Clone, Copy)]
pub struct Cluster {
    pub root: Candidate,
    pub colours: [Candidates; 2],
    /// What each colour clashes with.
    pub foes: [Candidates; 2],
}

impl Cluster {
    pub fn members(&self) -> Candidates {
        self.colours[0] | self.colours[1]
    }
}

/// The strong links of a position: those within houses and, for 3D Medusa, those within cells.
pub struct Links<'a> {
    pub position: &'a Position<'a>,
    /// The candidates from which a cluster may start.
    pub starts: Candidates,
    houses: [HouseSet; Digit::COUNT],
    cells: CellSet,
}

impl<'a> Links<'a> {
    pub fn new(position: &'a Position<'a>, within_cells: bool) -> Self {
        let layout = position.layout();
        let cells = if within_cells { cells_with_candidates(position, 2) } else { CellSet::EMPTY };
        let mut links = Self { position, starts: Candidates::default(), houses: Default::default(), cells };
        for digit in layout.digits().iter().filter(|&digit| !position.places(digit).is_empty()) {
            let mut linked = CellSet::EMPTY;
            for house in layout.houses() {
                let places = position.places_in(house, digit);
                if places.len() == 2 {
                    links.houses[digit.index()].insert(house);
                    linked |= places;
                }
            }
            links.starts.0[digit.index()] =
                if within_cells { cells & position.places(digit) } else { linked };
        }
        links
    }

    /// All that `root` is linked to, by way of nothing in `barred`.
    pub fn cluster(&self, root: Candidate, barred: Candidates) -> Cluster {
        self.spread(root, barred, |_| {})
    }

    /// The links that colour `cluster`, nearest its root first.
    pub fn proof(&self, cluster: &Cluster) -> ColourCluster {
        let all = Candidates([self.position.empty_cells(); Digit::COUNT]);
        let mut links = Vec::new();
        self.spread(cluster.root, all - cluster.members(), |link| links.push(link));
        ColourCluster { root: cluster.root, links }
    }

    fn spread(
        &self,
        root: Candidate,
        mut reached: Candidates,
        mut on_link: impl FnMut(ColourLink),
    ) -> Cluster {
        let (position, layout) = (self.position, self.position.layout());
        let mut cluster = Cluster { root, colours: Default::default(), foes: Default::default() };
        let mut queue = [(root, false); Cell::COUNT * Digit::COUNT];
        let (mut done, mut length) = (0, 1);
        reached.insert(root);
        while done < length {
            let (from @ Candidate { cell, digit }, is_second) = queue[done];
            done += 1;
            let mut follow = |to, truth| {
                if !reached.contains(to) {
                    reached.insert(to);
                    queue[length] = (to, !is_second);
                    length += 1;
                    on_link(ColourLink { from, to, truth });
                }
            };
            let colour = usize::from(is_second);
            cluster.colours[colour].insert(from);
            cluster.foes[colour].0[digit.index()] |= layout.peers(cell) & position.places(digit);
            for house in layout.houses_of(cell) & self.houses[digit.index()] {
                for other in position.places_in(house, digit).without(cell) {
                    follow(Candidate::new(other, digit), Truth::House(house, digit));
                }
            }
            if self.cells.is_empty() {
                continue;
            }
            for other in position.candidates(cell).without(digit) {
                cluster.foes[colour].insert(Candidate::new(cell, other));
                if self.cells.contains(cell) {
                    follow(Candidate::new(cell, other), Truth::Cell(cell));
                }
            }
        }
        cluster
    }
}
