//! Follows a supposition breadth-first, keeping the reason for each fact, and cuts proofs from the record.

use super::{Places, patterns, places};
use crate::logic::find::cage;
use crate::logic::proof::{Fact, Inference, NetRule, Refutation, Supposition, Truth};
use crate::{Cage, Candidate, Cell, CellSet, DigitSet, Position};

/// The inferences that a trace may draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// Only the links that the position itself has, so that each fact has one premise.
    Links,
    /// Hidden singles of the supposed digit.
    OneDigit,
    /// Singles, and cage sums.
    Singles,
    /// Those, and when they run out, pointing, claiming, pairs and X-Wings.
    Patterns,
}

#[derive(Clone, Copy)]
pub enum Reason {
    Assumed,
    Clash(Candidate),
    Last(Truth),
    Confined {
        truth: Truth,
        cover: Truth,
    },
    Pair {
        truths: [Truth; 2],
        covers: [Truth; 2],
    },
    /// By the sum of the candidate's cage.
    Sum,
    /// By this one of the trace's inner refutations.
    Refuted(u16),
}

#[derive(Clone, Copy)]
struct Entry {
    fact: Fact,
    reason: Reason,
    /// The length of one chain of facts that leads here: a cheap lower bound on the size of its proof.
    depth: u16,
}

/// The candidates left, once the false ones that have been followed up are taken out.
#[derive(Clone)]
pub struct Remaining {
    pub places: Places,
    pub digits: [DigitSet; Cell::COUNT],
}

#[derive(Clone)]
pub struct Trace<'a> {
    position: &'a Position<'a>,
    rules: Rules,
    /// The facts in the order found. Those from `followed` on are the queue.
    trail: Vec<Entry>,
    followed: usize,
    /// Where the innermost supposition starts on the trail.
    start: usize,
    /// Where each known fact is on the trail.
    index: [u16; Fact::COUNT],
    /// The candidates known to be false, and those known to be true.
    known: [Places; 2],
    remaining: Remaining,
    /// Each with the outer facts that it uses.
    inner: Vec<(Refutation, Vec<Fact>)>,
    emptied: Option<Truth>,
}

impl<'a> Trace<'a> {
    pub fn new(position: &'a Position<'a>, rules: Rules) -> Self {
        let digits = std::array::from_fn(|cell| position.candidates(Cell::from_index(cell)));
        Self {
            position,
            rules,
            trail: Vec::new(),
            followed: 0,
            start: 0,
            index: [0; Fact::COUNT],
            known: Default::default(),
            remaining: Remaining { places: places(position), digits },
            inner: Vec::new(),
            emptied: None,
        }
    }

    /// A copy that supposes `fact` too, followed until a truth is emptied or nothing more is found.
    pub fn supposing(&self, fact: Fact) -> Box<Self> {
        let mut trace = Box::new(self.clone());
        trace.start = trace.trail.len();
        trace.trail.reserve(64);
        trace.learn(fact, Reason::Assumed, 1);
        trace.follow();
        trace
    }

    /// Goes on from the failure of `inner`, which is this trace supposing one more fact.
    pub fn rule_out(&mut self, inner: &Self) -> Option<()> {
        let reason = Reason::Refuted(self.inner.len() as u16);
        self.inner.push(inner.refutation()?);
        self.learn(inner.trail[inner.start].fact.opposite(), reason, 1);
        self.follow();
        Some(())
    }

    pub fn known(&self) -> &[Places; 2] {
        &self.known
    }

    pub fn knows(&self, Fact { candidate, holds }: Fact) -> bool {
        self.known[usize::from(holds)][candidate.digit.index()].contains(candidate.cell)
    }

    pub fn has_failed(&self) -> bool {
        self.emptied.is_some()
    }

    /// No proof of the known `fact` has fewer facts than this.
    pub fn depth(&self, fact: Fact) -> usize {
        self.trail[self.place_of(fact)].depth.into()
    }

    fn place_of(&self, fact: Fact) -> usize {
        self.index[fact.index()].into()
    }

    #[inline]
    fn record(&mut self, fact: Fact, reason: Reason, depth: u16) {
        self.known[usize::from(fact.holds)][fact.candidate.digit.index()].insert(fact.candidate.cell);
        self.index[fact.index()] = self.trail.len() as u16;
        self.trail.push(Entry { fact, reason, depth });
    }

    /// Records a fact and, if it is a true candidate, all that clash with it.
    fn learn(&mut self, fact: Fact, reason: Reason, depth: u16) {
        self.record(fact, reason, depth);
        if !fact.holds {
            return;
        }
        let Candidate { cell, digit } = fact.candidate;
        let clash = Reason::Clash(fact.candidate);
        if self.rules != Rules::OneDigit {
            for other in self.remaining.digits[cell.index()].without(digit) {
                let fact = Fact::is_not(Candidate::new(cell, other));
                if !self.knows(fact) {
                    self.record(fact, clash, depth + 1);
                }
            }
        }
        let open = self.position.places(digit) - self.known[0][digit.index()];
        for peer in open & self.position.layout().peers(cell) {
            self.record(Fact::is_not(Candidate::new(peer, digit)), clash, depth + 1);
        }
    }

    fn follow(&mut self) {
        let (mut changed, mut unfitted) = (DigitSet::EMPTY, CellSet::EMPTY);
        while !self.has_failed() {
            if let Some(&Entry { fact, depth, .. }) = self.trail.get(self.followed) {
                self.followed += 1;
                if !fact.holds {
                    changed.insert(fact.candidate.digit);
                    unfitted.insert(fact.candidate.cell);
                    self.seek_singles(fact.candidate, depth + 1);
                }
            } else if matches!(self.rules, Rules::Singles | Rules::Patterns)
                && let Some(cage) = self.cage_with(unfitted)
            {
                unfitted -= cage.cells;
                self.fit(cage);
            } else if self.rules == Rules::Patterns && !changed.is_empty() {
                let (position, remaining) = (self.position, self.remaining.clone());
                patterns::removals(
                    position,
                    &remaining,
                    std::mem::take(&mut changed),
                    |candidate, reason| {
                        if !self.knows(Fact::is_not(candidate)) {
                            self.record(Fact::is_not(candidate), reason, 1);
                        }
                    },
                );
            } else {
                return;
            }
        }
    }

    fn cage_with(&self, cells: CellSet) -> Option<Cage> {
        self.position.layout().cages().iter().copied().find(|cage| cage.cells.intersects(cells))
    }

    /// What [`cage::usable`] leaves the empty cells of `cage`, if they have these `digits`.
    fn usable(
        &self,
        cage: Cage,
        digits: impl Fn(Cell) -> DigitSet,
    ) -> impl Iterator<Item = (Cell, DigitSet)> {
        let grid = self.position.grid();
        let usable = cage::usable(cage, move |cell| grid[cell].map_or_else(|| digits(cell), DigitSet::only));
        usable.filter(|&(cell, _)| grid[cell].is_none())
    }

    /// Rules out what the sum has no use for. If it can't be made at all, one cell's candidates are enough to say so.
    fn fit(&mut self, cage: Cage) {
        let digits = self.remaining.digits;
        let mut usable = Vec::from_iter(self.usable(cage, |cell| digits[cell.index()]));
        let starved = usable.iter().filter(|(_, usable)| usable.is_empty());
        if let Some(&emptied) = starved.min_by_key(|(cell, _)| digits[cell.index()].len()) {
            (usable, self.emptied) = (vec![emptied], Some(Truth::Cell(emptied.0)));
        }
        for (cell, usable) in usable {
            for digit in digits[cell.index()] - usable {
                self.record(Fact::is_not(Candidate::new(cell, digit)), Reason::Sum, 1);
            }
        }
    }

    /// The cage that ruled out `gone`, and earlier falsities in it that are enough for that, with none to spare.
    fn sum_premises(&self, gone: Fact) -> (Cage, Vec<Fact>) {
        let Candidate { cell, digit } = gone.candidate;
        let cage = self.cage_with(CellSet::only(cell)).expect("only a cage has a sum");
        let others =
            cage.cells.without(cell).iter().flat_map(|other| Truth::Cell(other).candidates(self.position));
        let is_earlier = |&fact: &Fact| self.knows(fact) && self.place_of(fact) < self.place_of(gone);
        let mut premises = Vec::from_iter(others.map(Fact::is_not).filter(is_earlier));
        premises.sort_by_key(|&premise| self.place_of(premise));
        for index in (0..premises.len()).rev() {
            let spared = premises.remove(index);
            let left = |other| {
                let denied =
                    premises.iter().map(|premise| premise.candidate).filter(|each| each.cell == other);
                let left = self.position.candidates(other) - denied.map(|each| each.digit).collect();
                if other == cell { DigitSet::only(digit) } else { left }
            };
            if self.usable(cage, left).any(|(_, usable)| !usable.is_empty()) {
                premises.insert(index, spared);
            }
        }
        (cage, premises)
    }

    /// Looks at each truth that has lost `gone`.
    fn seek_singles(&mut self, gone: Candidate, depth: u16) {
        let (layout, Candidate { cell, digit }) = (self.position.layout(), gone);
        let digits = self.remaining.digits[cell.index()].without(digit);
        let places = self.remaining.places[digit.index()].without(cell);
        if self.rules != Rules::Links {
            self.remaining.digits[cell.index()] = digits;
            self.remaining.places[digit.index()] = places;
        }
        if let Some(last) = digits.single().filter(|_| self.rules != Rules::OneDigit) {
            self.take_last(Truth::Cell(cell), Candidate::new(cell, last), depth);
        }
        for house in layout.houses_of(cell) {
            if let Some(last) = CellSet::single(places & layout.cells_of(house)) {
                self.take_last(Truth::House(house, digit), Candidate::new(last, digit), depth);
            }
        }
    }

    #[inline]
    fn take_last(&mut self, truth: Truth, last: Candidate, depth: u16) {
        if self.knows(Fact::is(last)) || self.has_failed() {
            return;
        }
        if self.rules != Rules::Links && self.knows(Fact::is_not(last)) {
            self.emptied = Some(truth);
        } else {
            self.learn(Fact::is(last), Reason::Last(truth), depth);
        }
    }

    fn each_premise(&self, entry: &Entry, mut take: impl FnMut(Fact)) {
        let position = self.position;
        let mut outside = |truths: &[Truth], covers: &[Truth]| {
            let all = truths.iter().flat_map(|truth| truth.candidates(position));
            all.filter(|&candidate| !covers.iter().any(|&cover| patterns::holds(position, cover, candidate)))
                .for_each(|candidate| take(Fact::is_not(candidate)));
        };
        match entry.reason {
            Reason::Assumed => {}
            Reason::Confined { truth, cover } => outside(&[truth], &[cover]),
            Reason::Pair { truths, covers } => outside(&truths, &covers),
            Reason::Clash(cause) => take(Fact::is(cause)),
            Reason::Last(truth) => {
                let others = truth.candidates(position).filter(|&other| other != entry.fact.candidate);
                others.map(Fact::is_not).for_each(take);
            }
            Reason::Sum => self.sum_premises(entry.fact).1.into_iter().for_each(take),
            Reason::Refuted(inner) => self.inner[usize::from(inner)].1.iter().copied().for_each(take),
        }
    }

    /// Visits `roots` and all that they rest on, each after its premises, so that a line of thought stays whole.
    fn walk(&self, roots: &[Fact], mut visit: impl FnMut(usize)) {
        fn descend(trace: &Trace, fact: Fact, seen: &mut [u64], visit: &mut impl FnMut(usize)) {
            let place = trace.place_of(fact);
            let bit = 1 << (place % 64);
            if seen[place / 64] & bit == 0 {
                seen[place / 64] |= bit;
                if place > trace.start {
                    trace.each_premise(&trace.trail[place], |premise| descend(trace, premise, seen, visit));
                }
                visit(place);
            }
        }
        let mut seen = [0; Fact::COUNT.div_ceil(64)];
        roots.iter().for_each(|&root| descend(self, root, &mut seen, &mut visit));
    }

    /// The number of facts in the proof of `roots`, and whether it uses a pattern.
    pub fn measure(&self, roots: &[Fact]) -> (usize, bool) {
        let (mut count, mut has_pattern) = (0, false);
        self.walk(roots, |place| {
            count += 1;
            has_pattern |= matches!(self.trail[place].reason, Reason::Confined { .. } | Reason::Pair { .. });
        });
        (count, has_pattern)
    }

    /// The inferences that `roots` need, and the facts that they take from outer suppositions.
    pub fn proof(&self, roots: &[Fact]) -> (Supposition, Vec<Fact>) {
        let (mut inferences, mut outer) = (Vec::new(), Vec::new());
        self.walk(roots, |place| {
            let entry = &self.trail[place];
            if place < self.start {
                return outer.push(entry.fact);
            }
            let rule = match entry.reason {
                Reason::Assumed => return,
                Reason::Clash(_) => NetRule::Clash,
                Reason::Last(truth) => NetRule::Last(truth),
                Reason::Confined { truth, cover } => NetRule::Confined { truth, cover },
                Reason::Pair { truths, covers } => NetRule::Pair { truths, covers },
                Reason::Sum => NetRule::Sum(self.sum_premises(entry.fact).0),
                Reason::Refuted(inner) => NetRule::Refuted(self.inner[usize::from(inner)].0.clone().into()),
            };
            let mut premises = Vec::new();
            self.each_premise(entry, |premise| premises.push(premise));
            premises.sort_by_key(|&premise| self.place_of(premise));
            inferences.push(Inference { fact: entry.fact, rule, premises });
        });
        (Supposition { assumed: self.trail[self.start].fact, inferences }, outer)
    }

    /// The truth that has no candidate left, and their falsities in the order found.
    pub fn failure(&self) -> Option<(Truth, Vec<Fact>)> {
        let emptied = self.emptied?;
        let mut premises: Vec<_> = emptied.candidates(self.position).map(Fact::is_not).collect();
        premises.sort_by_key(|&premise| self.place_of(premise));
        Some((emptied, premises))
    }

    /// The proof that the innermost supposition fails, and the outer facts that it uses.
    pub fn refutation(&self) -> Option<(Refutation, Vec<Fact>)> {
        let (emptied, premises) = self.failure()?;
        let (supposition, outer) = self.proof(&premises);
        Some((Refutation { supposition, emptied, premises }, outer))
    }
}
