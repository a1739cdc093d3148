//! One search for every fish. It chooses a base, then covers each of its places or leaves it as a fin.
//!
//! Throughout, it keeps the places that could still be ruled out, and turns back when there are none.

mod species;

use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use self::species::{Fins, Mix, Sides, Species};
use super::{Flow, Sink, Want, template};
use crate::logic::proof::{Fish, Proof};
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseSet, Layout, Position};

/// The choices tried for one digit. Only large mutants come near it, where simpler steps abound.
const BUDGET: usize = 3_000_000;

pub fn find(position: &Position, sink: &mut Sink) -> Flow {
    let Some(species) = Species::of(sink.technique()) else { return Continue(()) };
    let layout = position.layout();
    for digit in layout.digits() {
        let places = position.places(digit);
        let targets = match species.mix {
            // Two places in each line of the base, and one to remove.
            Mix::Lines if places.len() <= 2 * species.size => continue,
            Mix::Lines => places,
            _ => places - template::viable_places(position, digit),
        };
        if targets.is_empty() {
            continue;
        }
        let mut search = Search::new(position, digit, species, sink.want());
        for sides in species.mix.sides(layout) {
            search.run(sides, targets);
        }
        for (removed, (_, fish)) in search.simplest {
            sink.remove(position, Proof::Fish(fish), removed, DigitSet::only(digit))?;
        }
    }
    Continue(())
}

/// A base or a cover, as far as it has been chosen.
#[derive(Clone, Copy, Default)]
struct Side {
    houses: HouseSet,
    places: CellSet,
    /// The places in two of the houses.
    overlap: CellSet,
}

impl Side {
    fn with(self, house: House, places: CellSet) -> Self {
        let overlap = self.overlap | (self.places & places);
        Self { houses: self.houses.with(house), places: self.places | places, overlap }
    }
}

/// A cover that rules something out.
#[derive(Clone, Copy)]
struct Catch {
    cover: HouseSet,
    removed: CellSet,
    size: usize,
}

struct Search<'a> {
    layout: &'a Layout,
    digit: Digit,
    places: CellSet,
    species: Species,
    span: usize,
    want: Want,
    budget: usize,
    /// For each house that can join the base, the covers that share a place with it.
    crossing: [HouseSet; House::COUNT],
    /// The catches on the present base, each with whether it has the name sought, kept for Siamese pairs.
    school: Vec<(Catch, bool)>,
    /// For each set of removals, the smallest fish and its size.
    simplest: BTreeMap<CellSet, (usize, Fish)>,
}

impl<'a> Search<'a> {
    fn new(position: &Position<'a>, digit: Digit, species: Species, want: Want) -> Self {
        Self {
            layout: position.layout(),
            digit,
            places: position.places(digit),
            species,
            span: species.span(position.layout()),
            want,
            budget: BUDGET,
            crossing: [HouseSet::EMPTY; House::COUNT],
            school: Vec::new(),
            simplest: BTreeMap::new(),
        }
    }

    fn run(&mut self, Sides { bases, covers }: Sides, targets: CellSet) {
        let mut eligible = HouseSet::EMPTY;
        for house in bases {
            let places = self.places_in(house);
            // A house with one place is a single.
            if places.is_empty() || places.single().is_some() {
                continue;
            }
            let crossing = covers & places.iter().map(|cell| self.layout.houses_of(cell)).collect();
            self.crossing[house.index()] = crossing;
            if crossing.len() <= self.span {
                eligible.insert(house);
            }
        }
        self.choose_base(Side::default(), eligible, HouseSet::EMPTY, targets);
    }

    fn choose_base(&mut self, base: Side, mut spare: HouseSet, crossed: HouseSet, targets: CellSet) {
        let missing = self.species.size - base.houses.len();
        for house in spare.iter().take((spare.len() + 1).saturating_sub(missing)) {
            spare.remove(house);
            let crossed = crossed | self.crossing[house.index()];
            if crossed.len() > self.span || !self.spend(1) {
                continue;
            }
            let grown = base.with(house, self.places_in(house));
            let targets = self.despite_fins(targets, grown.overlap - base.overlap);
            if targets.is_empty() {
                continue;
            }
            if missing > 1 {
                self.choose_base(grown, spare, crossed, targets);
            } else {
                self.try_base(grown, crossed - grown.houses, targets);
            }
        }
    }

    fn try_base(&mut self, base: Side, covers: HouseSet, targets: CellSet) {
        let targets = if self.species.mix == Mix::Lines { targets - base.places } else { targets };
        let targets: CellSet = targets.iter().filter(|&target| self.may_cover(&base, target)).collect();
        if !targets.is_empty() {
            self.choose_cover(&base, Side::default(), covers, base.places - base.overlap, targets);
            self.pair_up(base.houses);
        }
    }

    /// One house of the cover goes to the target, so the rest must take in all that the target does not see.
    /// They cannot if too many of those cells are out of each other's sight.
    fn may_cover(&self, base: &Side, target: Cell) -> bool {
        let mut unseen = base.places.without(target) - self.layout.peers(target);
        for _ in 1..self.species.size {
            let Some(cell) = unseen.first() else { break };
            unseen = unseen.without(cell) - self.layout.peers(cell);
        }
        unseen.is_empty()
    }

    /// `loose` holds the places of the base that are neither covered nor fins. A house that was passed over is
    /// not taken later, so each cover comes up once.
    fn choose_cover(
        &mut self,
        base: &Side,
        cover: Side,
        mut spare: HouseSet,
        loose: CellSet,
        targets: CellSet,
    ) {
        if targets.is_empty() || !self.spend(1) {
            return;
        }
        if cover.houses.len() == self.species.size {
            let exposed = (cover.places - base.places) | cover.overlap;
            return self.land(base, cover, self.despite_fins(targets & exposed, loose));
        }
        let next = loose.first();
        for house in next.map_or(spare, |cell| spare & self.layout.houses_of(cell)) {
            spare.remove(house);
            let places = self.places_in(house);
            if next.is_some() || places.intersects(targets) {
                self.choose_cover(base, cover.with(house, places), spare, loose - places, targets);
            }
        }
        if let Some(fin) = next {
            self.choose_cover(
                base,
                cover,
                spare,
                loose.without(fin),
                self.despite_fins(targets, CellSet::only(fin)),
            );
        }
    }

    fn land(&mut self, base: &Side, cover: Side, removed: CellSet) {
        if removed.is_empty() {
            return;
        }
        let fins = (base.places - cover.places) | base.overlap;
        let is_sashimi = || base.houses.iter().any(|house| (self.places_in(house) - fins).len() < 2);
        let fins_suit = match self.species.fins {
            Fins::None => true,
            _ if fins.is_empty() => return,
            Fins::Spare => !is_sashimi(),
            Fins::Sashimi => is_sashimi(),
            Fins::SpareOrSashimi => true,
        };
        let is_named = fins_suit && Mix::of(self.layout, base.houses, cover.houses) == self.species.mix;
        let catch = Catch { cover: cover.houses, removed, size: base.places.len() + fins.len() };
        if is_named {
            self.keep(base.houses, catch, None);
        }
        if self.want == Want::All && !fins.is_empty() {
            self.school.push((catch, is_named));
        }
    }

    /// A Siamese pair goes by the name of either half.
    fn pair_up(&mut self, base: HouseSet) {
        let school = std::mem::take(&mut self.school);
        for &(first, is_named) in &school {
            if !is_named || !self.spend(school.len() / 8) {
                continue;
            }
            for &(second, _) in &school {
                let both_count =
                    !first.removed.is_subset(second.removed) && !second.removed.is_subset(first.removed);
                if both_count && (first.cover - second.cover).len() == 1 {
                    let pair = Catch {
                        removed: first.removed | second.removed,
                        size: first.size + second.size,
                        ..first
                    };
                    self.keep(base, pair, Some(second.cover));
                }
            }
        }
    }

    fn keep(&mut self, base: HouseSet, Catch { cover, removed, size }: Catch, twin: Option<HouseSet>) {
        if self.simplest.get(&removed).is_none_or(|&(smallest, _)| size < smallest) {
            self.simplest.insert(removed, (size, Fish { digit: self.digit, base, cover, twin }));
        }
        if self.want == Want::Any {
            self.budget = 0;
        }
    }

    /// The targets that remain if `fins` are fins.
    fn despite_fins(&self, targets: CellSet, fins: CellSet) -> CellSet {
        if self.species.fins == Fins::None && !fins.is_empty() {
            return CellSet::EMPTY;
        }
        fins.iter().fold(targets, |targets, fin| targets & self.layout.peers(fin))
    }

    fn places_in(&self, house: House) -> CellSet {
        self.places & self.layout.cells_of(house)
    }

    fn spend(&mut self, work: usize) -> bool {
        self.budget = self.budget.saturating_sub(work);
        self.budget > 0
    }
}
