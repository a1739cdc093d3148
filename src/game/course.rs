//! The lessons in their order, and how far the player has come.

use std::collections::BTreeSet;
use std::fmt;

use nonet_engine::{Technique, Variant};

/// Marks that are only ever added, so that two devices merge by union. Those of a later release are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course(BTreeSet<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Introduction,
    Read(Technique),
    Practised(Technique),
}

impl Feat {
    fn mark(self) -> String {
        match self {
            Self::Introduction => "intro".into(),
            Self::Read(technique) => technique.id().into(),
            Self::Practised(technique) => [technique.id(), "+"].concat(),
        }
    }
}

impl Course {
    /// The classic techniques come first, and then those of each variant.
    pub fn lessons() -> impl Iterator<Item = Technique> {
        let variants = [None].into_iter().chain(Variant::ALL.map(Some));
        variants.flat_map(|variant| {
            let is_its =
                move |technique: &Technique| technique.level().is_some() && technique.variant() == variant;
            Technique::ALL.iter().copied().filter(is_its)
        })
    }

    pub fn parse(stored: &str) -> Self {
        Self(stored.split_ascii_whitespace().map(String::from).collect())
    }

    pub fn has(&self, feat: Feat) -> bool {
        self.0.contains(&feat.mark())
    }

    pub fn with(mut self, feat: Feat) -> Self {
        self.0.insert(feat.mark());
        self
    }

    pub fn knows(&self, technique: Technique) -> bool {
        self.has(Feat::Read(technique)) || self.has(Feat::Practised(technique))
    }

    pub fn next_lesson(&self) -> Option<Technique> {
        Self::lessons().find(|&technique| !self.knows(technique))
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|mark| write!(f, "{mark} "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_progress_reads_back_and_merges_by_joining() {
        let [first, second, third] = [0, 1, 2].map(|place| Course::lessons().nth(place).unwrap());
        let (home, away) = (
            Course::default().with(Feat::Read(first)),
            Course::parse("from-the-future").with(Feat::Practised(second)),
        );
        let both = Course::parse(&format!("{home}{away}"));
        assert_eq!(
            (home.next_lesson(), away.next_lesson(), both.next_lesson()),
            (Some(second), Some(first), Some(third))
        );
        assert_eq!(both.to_string(), "from-the-future full-house hidden-single-box+ ");
    }
}
