use super::{Step, Technique};
use crate::{Layout, Position};

/// Techniques in the order in which they are tried.
///
/// ```
/// use nonet_engine::{Grid, Ladder, Layout, Position, Rules, Technique};
///
/// let layout = Layout::new(Rules::boxed(2, 2))?;
/// let mut position = Position::new(&layout, &Grid::from_line("123.3.12.1.3432.", 4)?);
/// let ladder: Ladder = [Technique::FullHouse].into_iter().collect();
/// assert_eq!(ladder.climb(&mut position).count(), 5);
/// assert!(position.grid().is_full());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    rungs: Vec<Technique>,
}

impl Ladder {
    /// The ladder of hints and levels. It exhausts each level before the next.
    pub fn teaching() -> Self {
        Technique::ALL.iter().copied().filter(|rung| rung.level().is_some()).collect()
    }

    /// The same ladder with only the rungs that `keep` accepts.
    pub fn only(mut self, keep: impl Fn(Technique) -> bool) -> Self {
        self.rungs.retain(|&rung| keep(rung));
        self
    }

    /// The same ladder without the rungs that have no use in `layout`.
    pub fn suiting(self, layout: &Layout) -> Self {
        self.only(|rung| rung.assumes().suits(layout))
    }

    pub fn rungs(&self) -> &[Technique] {
        &self.rungs
    }

    /// The first step found on the lowest rung that has one.
    pub fn first_step(&self, position: &Position) -> Option<Step> {
        self.rungs.iter().find_map(|rung| rung.first_step(position))
    }

    /// Takes first steps, applying each to `position`, until it is solved or no rung helps.
    pub fn climb(&self, position: &mut Position) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || {
            if position.empty_cells().is_empty() {
                return None;
            }
            self.first_step(position).inspect(|step| position.apply(&step.effects))
        })
    }
}

impl FromIterator<Technique> for Ladder {
    fn from_iter<I: IntoIterator<Item = Technique>>(rungs: I) -> Self {
        Self { rungs: rungs.into_iter().collect() }
    }
}
