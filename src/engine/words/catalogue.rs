//! Reads the subset of Fluent that `locales/` uses. The Fluent crates would take the first download past its
//! limit; `docs/performance.md` has the figures.

use super::{Argument, Message};
use crate::marks::Role;

/// One language's messages.
///
/// ```
/// use nonet_engine::words::{Catalogue, Message};
///
/// let catalogue = Catalogue::parse("left = { $count ->\n  [0] None left\n *[other] { $count } left\n }");
/// assert_eq!(catalogue.text(&Message::new("left").with("count", 3)), "3 left");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub id: String,
    /// The argument that chooses among the variants, if there are several.
    pub selector: Option<String>,
    /// Keys and patterns. The default comes last.
    pub variants: Vec<(String, String)>,
}

/// A run of text, in the colour of a mark if it has a role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub role: Option<Role>,
}

impl Catalogue {
    pub fn parse(source: &str) -> Self {
        let mut catalogue = Self::default();
        catalogue.add(source);
        catalogue
    }

    pub fn add(&mut self, source: &str) {
        let entries = &mut self.entries;
        for line in source.lines() {
            if line.starts_with(' ') {
                if let Some(entry) = entries.last_mut() {
                    entry.add_line(line.trim_ascii());
                }
            } else if let Some((id, rest)) = line.split_once('=').filter(|_| !line.starts_with('#')) {
                let mut entry = Entry { id: id.trim_ascii().into(), selector: None, variants: Vec::new() };
                entry.add_line(rest.trim_ascii());
                entries.push(entry);
            }
        }
    }

    /// The message in runs of one role each. A missing message or argument shows as its name.
    pub fn spans(&self, message: &Message) -> Vec<Span> {
        self.render(message).spans
    }

    pub fn text(&self, message: &Message) -> String {
        self.spans(message).iter().map(|span| span.text.as_str()).collect()
    }

    /// Fails with the name of a message, argument or tag that `message` needs and lacks.
    pub fn check(&self, message: &Message) -> Result<(), String> {
        self.render(message).missing.map_or(Ok(()), Err)
    }

    fn render(&self, message: &Message) -> Writer<'_> {
        let mut writer = Writer { catalogue: self, spans: Vec::new(), role: None, missing: None };
        writer.message(message);
        writer
    }

    fn pattern(&self, message: &Message) -> Option<&str> {
        let entry = self.entries.iter().find(|entry| entry.id == message.id)?;
        let variant = |key: &str| entry.variants.iter().find(|variant| variant.0 == key);
        let count = match &entry.selector {
            None => None,
            Some(selector) => match message.argument(selector)? {
                Argument::Number(number) => Some(*number as usize),
                Argument::All(items) | Argument::Any(items) => Some(items.len()),
                Argument::Text(_) | Argument::Phrase(_) => None,
            },
        };
        // A language states its own plural rule, as the message `plural`.
        let category = |count: usize| self.pattern(&Message::new("plural").with("number", count));
        let chosen = count.and_then(|count| {
            variant(&count.to_string()).or_else(|| variant((entry.id != "plural").then(|| category(count))??))
        });
        Some(&chosen.or(entry.variants.last())?.1)
    }
}

impl Entry {
    fn add_line(&mut self, line: &str) {
        let keyed =
            line.strip_prefix('*').unwrap_or(line).strip_prefix('[').and_then(|rest| rest.split_once(']'));
        if let Some(selector) = line.strip_prefix("{ $").and_then(|rest| rest.strip_suffix(" ->")) {
            self.selector = Some(selector.into());
        } else if let Some((key, pattern)) = keyed {
            self.variants.push((key.into(), pattern.trim_ascii().into()));
        } else if !line.is_empty() && line != "}" {
            match self.variants.last_mut() {
                Some((_, pattern)) if pattern.is_empty() => pattern.push_str(line),
                Some((_, pattern)) => pattern.extend([" ", line]),
                None => self.variants.push((String::new(), line.into())),
            }
        }
    }
}

struct Writer<'a> {
    catalogue: &'a Catalogue,
    spans: Vec<Span>,
    role: Option<Role>,
    missing: Option<String>,
}

impl Writer<'_> {
    fn message(&mut self, message: &Message) {
        let Some(mut rest) = self.catalogue.pattern(message) else { return self.lack(&message.id) };
        let outer = self.role;
        // Slicing that can panic would bring Unicode tables into the first download, to word the panic.
        while let Some(start) = rest.bytes().position(|byte| byte == b'{' || byte == b'<')
            && let Some((text, marked)) = rest.split_at_checked(start)
        {
            self.text(text);
            let is_tag = marked.starts_with('<');
            let closing = if is_tag { '>' } else { '}' };
            let Some((inside, after)) = marked.get(1..).and_then(|opened| opened.split_once(closing)) else {
                return self.lack(marked);
            };
            if !is_tag {
                match inside.trim_ascii().strip_prefix('$').and_then(|name| message.argument(name)) {
                    Some(argument) => self.argument(argument),
                    None => self.lack(inside),
                }
            } else if inside.starts_with('/') {
                self.role = outer;
            } else {
                match Role::ALL.into_iter().find(|role| role.tag() == inside) {
                    Some(role) => self.role = Some(role),
                    None => self.lack(inside),
                }
            }
            rest = after;
        }
        self.text(rest);
    }

    fn argument(&mut self, argument: &Argument) {
        match argument {
            Argument::Number(number) => self.text(&(*number as usize).to_string()),
            Argument::Text(text) => self.text(text),
            Argument::Phrase(message) => self.message(message),
            Argument::All(items) => self.list(items, "list-all-two"),
            Argument::Any(items) => self.list(items, "list-any-two"),
        }
    }

    fn list(&mut self, items: &[Argument], last_joint: &'static str) {
        let Some((first, others)) = items.split_first() else { return };
        let mut list = first.clone();
        for (index, item) in others.iter().enumerate() {
            let joint = if index + 1 == others.len() { last_joint } else { "list-more" };
            list = Message::new(joint).with("first", list).with("second", item.clone()).into();
        }
        self.argument(&list);
    }

    fn text(&mut self, text: &str) {
        match self.spans.last_mut() {
            Some(last) if last.role == self.role => last.text.push_str(text),
            _ if text.is_empty() => {}
            _ => self.spans.push(Span { text: text.into(), role: self.role }),
        }
    }

    fn lack(&mut self, name: &str) {
        self.text(name);
        self.missing = Some(name.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::DigitSet;

    const SOURCE: &str = "\
# note = not a message
plural = { $number ->
    [1] one
   *[other] other
  }
list-all-two = { $first } and { $second }
list-more = { $first }, { $second }
row = row { $number }
needs = The <area>{ $house }</area> needs
    one more.
holds =
    { $digits ->
        [0] It holds nothing.
        [one] It holds only { $digits }.
       *[other] It holds
            { $digits }.
    }
";

    fn span(text: &str, role: Option<Role>) -> Span {
        Span { text: text.into(), role }
    }

    #[test]
    fn lists_choose_a_plural_form() {
        let catalogue = Catalogue::parse(SOURCE);
        let holds = |count| catalogue.text(&Message::new("holds").with("digits", DigitSet::lowest(count)));
        assert_eq!(holds(0), "It holds nothing.");
        assert_eq!(holds(1), "It holds only 1.");
        assert_eq!(holds(2), "It holds 1 and 2.");
        assert_eq!(holds(4), "It holds 1, 2, 3 and 4.");
    }

    #[test]
    fn tags_colour_the_phrases_inside_them() {
        let message = Message::new("needs").with("house", Message::new("row").with("number", 4));
        assert_eq!(
            Catalogue::parse(SOURCE).spans(&message),
            [span("The ", None), span("row 4", Some(Role::Area)), span(" needs one more.", None)]
        );
    }

    #[test]
    fn arguments_stay_text() {
        let message = Message::new("row").with("number", String::from("<area>{ $number }"));
        assert_eq!(Catalogue::parse(SOURCE).spans(&message), [span("row <area>{ $number }", None)]);
    }

    #[test]
    fn check_finds_what_is_missing() {
        let catalogue = Catalogue::parse(&SOURCE.replace('\n', "\r\n"));
        assert_eq!(catalogue.check(&Message::new("row").with("number", 1)), Ok(()));
        assert_eq!(catalogue.check(&"note".into()), Err("note".into()));
        assert_eq!(catalogue.check(&"row".into()), Err(" $number ".into()));
        assert!(catalogue.check(&"holds".into()).is_err());
        assert!(catalogue.check(&Message::new("needs").with("house", Message::new("nowhere"))).is_err());
    }
}
