use serde::{Deserialize, Serialize};

use crate::marks::Mark;
use crate::words::Message;

/// A step as a player meets it, in three stages. The page shows this without knowing any technique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The technique's name.
    pub name: Message,
    /// Where to look. It gives away neither the technique nor the answer.
    pub look: Frame,
    /// What to look for there.
    pub technique: Frame,
    /// Why the step holds. The first frame shows all of it; any more go through it an inference at a time.
    pub why: Vec<Frame>,
}

/// Whole sentences, with the picture that they speak of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub sentences: Vec<Message>,
    pub marks: Vec<Mark>,
}
