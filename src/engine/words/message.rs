use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{Digit, DigitSet};

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    Number(u32),
    /// Shown as it is, and never read as markup.
    Text(String),
    /// A phrase from the catalogue, such as the name of a house.
    Phrase(Message),
    /// "a, b and c". A selector sees the length.
    All(Vec<Argument>),
    /// "a, b or c". A selector sees the length.
    Any(Vec<Argument>),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// What goes between two sentences: a space in English, and nothing in Chinese.
    pub fn sentence_joint() -> Self {
        Self::new("sentence-joint").with("first", String::new()).with("second", String::new())
    }

    /// Two sentences as one message.
    pub fn then(self, next: Self) -> Self {
        Self::new("sentence-joint").with("first", self).with("second", next)
    }

    pub fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), argument.into()));
        self
    }

    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|argument| argument.0 == name).map(|argument| &argument.1)
    }
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

impl Argument {
    pub fn all(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::All(items.into_iter().map(Into::into).collect())
    }

    pub fn any(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::Any(items.into_iter().map(Into::into).collect())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl From<Digit> for Argument {
    fn from(digit: Digit) -> Self {
        Self::Number(digit.get().into())
    }
}

impl From<DigitSet> for Argument {
    fn from(digits: DigitSet) -> Self {
        Self::all(digits)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Phrase(message)
    }
}
