use serde::{Deserialize, Serialize};

use super::{Family, Truth};
use crate::Candidate;

/// Clusters of candidates in two colours each, of which one colour is all true and the other all false.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colouring {
    /// One cluster, or two for multi-colours.
    pub clusters: Vec<ColourCluster>,
    pub verdict: ColourVerdict,
}

/// `root` has the first colour, and each link in turn gives one more candidate its colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColourCluster {
    pub root: Candidate,
    pub links: Vec<ColourLink>,
}

/// `from` and `to` are all that `truth` has left, so `to` takes the opposite colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColourLink {
    pub from: Candidate,
    pub to: Candidate,
    pub truth: Truth,
}

/// Two candidates clash when they cannot both be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColourVerdict {
    /// Whatever clashes with both colours is false.
    Trap,
    /// Two candidates of one colour clash, so that colour is false.
    Wrap([Candidate; 2]),
    /// Every candidate of `truth` clashes with the colour of `culprit`, so that colour is false.
    Emptied { truth: Truth, culprit: Candidate },
    /// Each pair is a clash between the first cluster and the second. Whatever clashes with both the opposite
    /// colours is false.
    Bridges(Vec<[Candidate; 2]>),
    /// One colour of the first cluster clashes with each colour of the second, so it is false.
    Blocked([[Candidate; 2]; 2]),
}

impl Family for Colouring {
    fn truths(&self) -> Vec<Truth> {
        let mut truths: Vec<_> =
            self.clusters.iter().flat_map(|cluster| &cluster.links).map(|link| link.truth).collect();
        if let ColourVerdict::Emptied { truth, .. } = self.verdict {
            truths.push(truth);
        }
        truths
    }
}
