//! The steps of a position, for looking through. Only the worker links [`Study`].

use nonet_engine::{Effects, Explanation, Layout, Snapshot, Step, Technique, Tutor, explain};
use serde::{Deserialize, Serialize};

/// The lists that stay in memory: a path, and a few that were opened along it.
const KEPT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// The hints from here to the solution.
    Path,
    /// All that this technique gives here.
    Open(Technique),
}

/// Enough of a step to list it and to play it. An explanation can be a thousand times the size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    pub technique: Technique,
    pub effects: Effects,
}

#[derive(Default)]
pub struct Study {
    /// The last used last.
    lists: Vec<((Snapshot, Scope), Vec<Step>)>,
}

impl Study {
    pub fn briefs(&mut self, layout: &Layout, snapshot: &Snapshot, scope: Scope) -> Vec<Brief> {
        let brief = |step: &Step| Brief { technique: step.technique, effects: step.effects.clone() };
        self.steps(layout, snapshot, scope).iter().map(brief).collect()
    }

    pub fn explain(
        &mut self,
        layout: &Layout,
        snapshot: &Snapshot,
        scope: Scope,
        index: usize,
    ) -> Option<Explanation> {
        let (steps, mut position) = (self.steps(layout, snapshot, scope), snapshot.position(layout));
        if scope == Scope::Path {
            steps.iter().take(index).for_each(|step| position.apply(&step.effects));
        }
        Some(explain(&position, steps.get(index)?))
    }

    fn steps(&mut self, layout: &Layout, snapshot: &Snapshot, scope: Scope) -> &[Step] {
        let (key, mut position) = ((snapshot.clone(), scope), snapshot.position(layout));
        let list = match (self.lists.iter().position(|list| list.0 == key), scope) {
            (Some(place), _) => self.lists.remove(place),
            (None, Scope::Path) => (key, Tutor::default().path(&mut position).collect()),
            (None, Scope::Open(technique)) => (key, technique.distinct_steps(&position)),
        };
        if self.lists.len() >= KEPT {
            // A path is dear to find again, and will be wanted for the next step.
            let spare = self.lists.iter().position(|list| list.0.1 != Scope::Path);
            self.lists.remove(spare.unwrap_or(0));
        }
        self.lists.push(list);
        &self.lists[self.lists.len() - 1].1
    }
}

#[cfg(test)]
mod tests {
    use nonet_engine::{Level, generate};

    use super::*;

    #[test]
    fn a_path_solves_the_puzzle_and_each_of_its_steps_is_open_where_it_is_taken() {
        let (layout, mut study) = (Layout::classic(), Study::default());
        let puzzle = generate(&layout, Level::Hard, 3).unwrap();
        let start = Snapshot::from(*puzzle.givens());
        let mut here = start.clone();
        for (index, step) in study.briefs(&layout, &start, Scope::Path).into_iter().enumerate() {
            assert!(study.briefs(&layout, &here, Scope::Open(step.technique)).contains(&step));
            assert!(study.explain(&layout, &start, Scope::Path, index).is_some());
            here.apply(&step.effects);
        }
        assert_eq!(&here.grid(), puzzle.solution());
        assert_eq!(study.explain(&layout, &start, Scope::Path, 1000), None);
    }
}
