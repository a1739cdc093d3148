//! OpenSudoku's XML, in which each `<game>` has its cells in the attribute `data`.

use quick_xml::events::{BytesStart, Event};

use super::squares::{self, Square};
use super::{Entry, Fault, Form, MOST_BYTES, MOST_PUZZLES, ReadError, SIDE, Shape, title};
use crate::{Digit, DigitSet, Grid, Snapshot};

const ROOT: &str = "opensudoku";

/// The text of a document so far. It is read when it is whole.
pub struct Document {
    first_line: usize,
    bytes: Vec<u8>,
}

impl Document {
    /// An empty document, if `line` opens one.
    pub fn opened_by(line: &[u8], first_line: usize) -> Option<Self> {
        let tag =
            line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii_start().strip_prefix(b"<")?;
        let is_opening = tag.starts_with(b"?xml") || tag.starts_with(ROOT.as_bytes());
        is_opening.then_some(Self { first_line, bytes: Vec::new() })
    }

    pub fn push(&mut self, text: &[u8]) {
        if !self.is_too_large() {
            self.bytes.extend(text);
        }
    }

    pub fn is_too_large(&self) -> bool {
        self.bytes.len() > MOST_BYTES
    }

    pub fn is_closed(&self) -> bool {
        self.bytes.ends_with(b"</opensudoku>\n") || self.bytes.ends_with(b"</opensudoku>\r\n")
    }

    pub fn games(self) -> Vec<Result<Entry, ReadError>> {
        if self.is_too_large() {
            return vec![Err(ReadError::TooLarge)];
        }
        let text = String::from_utf8_lossy(&self.bytes);
        let text = text.trim_start_matches('\u{feff}');
        let mut xml = quick_xml::Reader::from_str(text);
        let (mut games, mut line, mut depth) = (Vec::new(), self.first_line, 0);
        let mut folder = None;
        let fault = loop {
            if games.len() > MOST_PUZZLES {
                return vec![Err(ReadError::TooMany)];
            }
            let start = xml.buffer_position() as usize;
            match xml.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) if depth == 0 && !is_named(&tag, ROOT) => {
                    break Some(Fault::Unsupported(Form::Xml));
                }
                Ok(Event::Start(tag)) if is_named(&tag, "name") => {
                    let Ok(name) = xml.read_text(tag.name()) else { break Some(Fault::Damaged) };
                    folder =
                        quick_xml::escape::unescape(name.as_ref()).ok().and_then(|name| title::clean(&name));
                }
                Ok(ref event @ (Event::Start(ref tag) | Event::Empty(ref tag))) => {
                    depth += usize::from(matches!(event, Event::Start(_)));
                    let titled = |name| attribute(tag, name).and_then(|text| title::clean(&text));
                    if is_named(tag, "folder") {
                        folder = titled("name");
                    } else if is_named(tag, "game") {
                        let title = titled("note").or_else(|| folder.clone());
                        let entry = |snapshot| Entry { title, ..Entry::new(snapshot, line, Shape::Line) };
                        games.push(game(tag).map(entry).map_err(|fault| fault.at(line)));
                    }
                }
                Ok(Event::End(_)) => depth = depth.saturating_sub(1),
                Ok(Event::Eof) => break (depth > 0).then_some(Fault::Damaged),
                Ok(_) => {}
                Err(_) => break Some(Fault::Damaged),
            }
            let passed = text.as_bytes().get(start..xml.buffer_position() as usize).unwrap_or_default();
            line += passed.iter().filter(|&&byte| byte == b'\n').count();
        };
        games.extend(fault.map(|fault| Err(fault.at(line))));
        games
    }
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.name().as_ref() == name
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.value;
    Some(quick_xml::escape::unescape(&value).ok()?.into())
}

fn game(tag: &BytesStart) -> Result<Snapshot, Fault> {
    let data = attribute(tag, "data").ok_or(Fault::Damaged)?;
    let Some(versioned) = data.strip_prefix("version: ") else {
        return Ok(Grid::from_line(data.trim(), SIDE)?.into());
    };
    let Some(("1", cells)) = versioned.split_once(char::is_whitespace) else {
        return Err(Fault::Unsupported(Form::OpenSudoku));
    };
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    let squares = squares::collect(fields.chunks(3).map(square)).ok_or(Fault::Damaged)?;
    Ok(squares::with_marks(&squares))
}

/// A value, notes such as `1,5,` or `-`, and whether the player may change the cell.
fn square(fields: &[&str]) -> Option<Square> {
    let [value, notes, editable @ ("0" | "1")] = *fields else { return None };
    let digit = |text: &str| Digit::new(text.parse().ok()?);
    let value = if value == "0" { None } else { Some(digit(value)?) };
    let notes: Option<DigitSet> =
        notes.split_terminator(',').filter(|&note| note != "-").map(digit).collect();
    Some(Square::new(value, editable == "0", notes?))
}
