//! The rules that each puzzle is answered under: its own, or those that `--variant` gives plain text.

use std::borrow::Cow;
use std::sync::Arc;

use nonet_engine::text::Entry;
use nonet_engine::{Layout, Rules, RulesError, Variant};

#[derive(Debug, thiserror::Error)]
pub enum Mismatch {
    #[error("the puzzle is {}, but --variant says {}", .found.id(), .asked.id())]
    Contradiction { found: Variant, asked: Variant },
    #[error("--variant {} is not enough, since plain cells do not say where the {} are; give a link or JSON", .0.id(), .1)]
    NotEnough(Variant, &'static str),
    #[error(transparent)]
    Rules(#[from] RulesError),
}

pub struct Rulebook {
    asked: Option<Variant>,
    /// Those of the puzzles that are expected, built once for them all.
    rules: Arc<Rules>,
    layout: Layout,
}

impl Rulebook {
    pub fn new(asked: Option<Variant>) -> Self {
        let rules = match asked {
            Some(Variant::Four) => Rules::usual(4),
            Some(Variant::Six) => Rules::usual(6),
            Some(Variant::Diagonal) => Rules::diagonal(),
            _ => Rules::classic(),
        };
        let layout = Layout::new(rules.clone()).expect("a variant's rules are sound");
        Self { asked, rules: rules.into(), layout }
    }

    pub fn size(&self) -> usize {
        self.layout.size()
    }

    /// Settles the entry's rules, and gives their layout.
    pub fn apply(&self, entry: &mut Entry) -> Result<Cow<'_, Layout>, Mismatch> {
        let snapshot = &mut entry.snapshot;
        match self.asked {
            None => {}
            Some(asked @ Variant::Jigsaw) if !entry.states_rules => {
                return Err(Mismatch::NotEnough(asked, "regions"));
            }
            Some(asked @ Variant::Killer) if !entry.states_rules => {
                return Err(Mismatch::NotEnough(asked, "cages"));
            }
            Some(_) if !entry.states_rules && snapshot.givens.size() == self.size() => {
                snapshot.rules = self.rules.clone();
            }
            Some(asked) => {
                let found = Variant::of(&snapshot.rules);
                if found != asked {
                    return Err(Mismatch::Contradiction { found, asked });
                }
            }
        }
        Ok(if snapshot.rules == self.rules {
            Cow::Borrowed(&self.layout)
        } else {
            Cow::Owned(snapshot.layout()?)
        })
    }
}
