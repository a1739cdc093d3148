//! Suppositions inside suppositions: one level deep for a nested net, and to any depth for a case analysis.

use std::cmp::Reverse;

use super::board::Board;
use super::trace::{Rules, Trace};
use super::{members, places};
use crate::exact::{self, Solutions};
use crate::logic::Want;
use crate::logic::proof::{Fact, Net};
use crate::{Candidate, Position};

/// Work is counted in boards settled. The search for a shorter net gets this much for each fact of the shortest
/// so far.
const PATIENCE: usize = 200;
/// After this much work a search ends, except that a case analysis goes on until it has a net.
const LIMIT: usize = 250_000;

/// Refutations of false candidates, shortest first, in a position with one solution and no single.
pub fn nets(position: &Position, want: Want, any_depth: bool) -> Vec<Net> {
    let Some(board) = Board::new(position).filter(|board| board.places == places(position)) else {
        return Vec::new();
    };
    // The solution only spares the search the candidates that no proof could remove.
    let Solutions::One(solution) = exact::solutions(position.layout(), position.grid()) else {
        return Vec::new();
    };
    let mut planner = Planner { any_depth, work: 0 };
    let mut targets: Vec<_> =
        members(board.places).filter(|target| solution[target.cell] != Some(target.digit)).collect();
    targets.sort_by_cached_key(|&target| Reverse(planner.promise(&board, target)));

    let blank = Trace::new(position, Rules::Singles);
    let mut found = Vec::new();
    let mut enough = if any_depth { usize::MAX } else { LIMIT };
    for target in targets {
        if planner.work > enough {
            break;
        }
        let plan = planner.refute(&board, target).filter(|plan| any_depth || !plan.inner.is_empty());
        let Some((refutation, _)) = plan.and_then(|plan| plan.trace(&blank)?.refutation()) else { continue };
        enough = enough.min(LIMIT).min(match want {
            Want::Any => 0,
            Want::Simplest => PATIENCE * refutation.supposition.size(),
            Want::All => LIMIT,
        });
        found.push(refutation);
    }
    found.sort_by_cached_key(|refutation| refutation.supposition.size());
    if want != Want::All {
        found.truncate(1);
    }
    found.into_iter().map(Net::Refutation).collect()
}

/// A candidate fails by singles, once each of the inner ones has failed and been removed in turn.
struct Plan {
    candidate: Candidate,
    inner: Vec<Plan>,
}

impl Plan {
    fn trace<'a>(&self, outer: &Trace<'a>) -> Option<Box<Trace<'a>>> {
        let mut trace = outer.supposing(Fact::is(self.candidate));
        for inner in &self.inner {
            if !trace.has_failed() && !trace.knows(Fact::is_not(inner.candidate)) {
                let failed = inner.trace(&trace)?;
                trace.rule_out(&failed)?;
            }
        }
        Some(trace)
    }
}

/// Cages make a board slower to settle.
fn cost(board: &Board) -> usize {
    1 + board.layout.cages().len() / 2
}

struct Planner {
    any_depth: bool,
    work: usize,
}

impl Planner {
    fn placing<'a>(&mut self, board: &Board<'a>, candidate: Candidate) -> Option<Board<'a>> {
        self.work += cost(board);
        board.placing(candidate)
    }

    fn removing<'a>(&mut self, board: &Board<'a>, candidate: Candidate) -> Option<Board<'a>> {
        self.work += cost(board);
        board.removing(candidate)
    }

    /// High for a candidate that settles much if it is true, so is easy to refute, and if it is false, so is
    /// worth refuting.
    fn promise(&mut self, board: &Board, candidate: Candidate) -> usize {
        let gain = |after: Option<Board>| board.count() - after.map_or(0, |after| after.count());
        let both = gain(self.placing(board, candidate)) * gain(self.removing(board, candidate));
        both * 12 / board.fewest_rivals(candidate)
    }

    fn refute(&mut self, outer: &Board, candidate: Candidate) -> Option<Plan> {
        let mut inner = Vec::new();
        let Some(start) = self.placing(outer, candidate) else { return Some(Plan { candidate, inner }) };
        let (mut board, mut failing) = (start, Vec::new());
        loop {
            failing.retain(|&candidate| board.has(candidate));
            if failing.is_empty() {
                failing =
                    members(board.places).filter(|&each| self.placing(&board, each).is_none()).collect();
            }
            let next = match self.most_useful(&board, &failing) {
                Some(candidate) => Plan { candidate, inner: Vec::new() },
                None if self.any_depth => {
                    let split = members(board.places).max_by_key(|&each| self.promise(&board, each))?;
                    self.refute(&board, split)?
                }
                None => return None,
            };
            let after = self.removing(&board, next.candidate);
            inner.push(next);
            let Some(after) = after else { break };
            // A placement opens failures that may be more useful than those in hand.
            if after.empty != board.empty {
                failing.clear();
            }
            board = after;
        }
        self.drop_needless(&start, &mut inner);
        Some(Plan { candidate, inner })
    }

    /// The one whose removal leaves the fewest candidates, or comes nearest to making a single.
    fn most_useful(&mut self, board: &Board, failing: &[Candidate]) -> Option<Candidate> {
        failing.iter().copied().min_by_key(|&candidate| match board.fewest_rivals(candidate) {
            2 => (2, self.removing(board, candidate).map_or(0, |after| after.count())),
            rivals => (rivals, 0),
        })
    }

    fn drop_needless(&mut self, board: &Board, plans: &mut Vec<Plan>) {
        for index in (0..plans.len()).rev() {
            let plan = plans.remove(index);
            if !self.fails(Some(*board), plans) {
                plans.insert(index, plan);
            }
        }
    }

    /// Whether each of `plans` holds in turn, until a truth is emptied.
    fn fails(&mut self, mut board: Option<Board>, plans: &[Plan]) -> bool {
        for plan in plans {
            let Some(open) = board else { break };
            if open.has(plan.candidate) {
                let supposed = self.placing(&open, plan.candidate);
                if !self.fails(supposed, &plan.inner) {
                    return false;
                }
                board = self.removing(&open, plan.candidate);
            }
        }
        board.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::explain::tests::assert_well_explained;
    use crate::{CheckError, Digit, DigitSet, Effects, Grid, Layout, Proof, Step, Technique, check};

    #[test]
    fn only_a_case_analysis_goes_as_deep_as_it_takes() {
        // Five cells share five digits. With one digit taken, singles see nothing until three more are supposed.
        let layout = Layout::classic();
        let mut position = Position::new(&layout, &Grid::empty(9));
        for cell in (0..5).map(|column| layout.cell_at(0, column)) {
            let higher = layout.digits() - DigitSet::lowest(5);
            higher.iter().for_each(|digit| position.remove(Candidate::new(cell, digit)));
        }
        let target = Candidate::new(layout.cell_at(0, 8), Digit::from_index(0));
        let board = Board::new(&position).unwrap();
        assert!(Planner { any_depth: false, work: 0 }.refute(&board, target).is_none());

        let plan = Planner { any_depth: true, work: 0 }.refute(&board, target).unwrap();
        let trace = plan.trace(&Trace::new(&position, Rules::Singles)).unwrap();
        let step = Step {
            technique: Technique::CaseAnalysis,
            proof: Proof::Net(Net::Refutation(trace.refutation().unwrap().0)),
            effects: Effects { place: Vec::new(), remove: vec![target] },
        };
        assert_eq!(check(&position, &step), Ok(()));
        assert_well_explained(&position, &step);
        assert_eq!(
            check(&position, &Step { technique: Technique::NestedNet, ..step }),
            Err(CheckError::Name)
        );
    }
}
