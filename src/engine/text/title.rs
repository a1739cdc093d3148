//! The names that a text gives its puzzles.

const MOST_CHARACTERS: usize = 80;

/// One short line, with nothing in it that could steer a terminal or turn the text around.
pub fn clean(text: &str) -> Option<String> {
    let is_unseen = |symbol: char| {
        symbol.is_control()
            || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let words = text.split(|symbol: char| symbol.is_whitespace() || is_unseen(symbol));
    let spaced = words.filter(|word| !word.is_empty()).flat_map(|word| [" ", word]).skip(1);
    let mut symbols = spaced.flat_map(str::chars);
    let mut title: String = symbols.by_ref().take(MOST_CHARACTERS).collect();
    if symbols.next().is_some() {
        title.pop();
        title.push('…');
    }
    title.contains(char::is_alphanumeric).then_some(title)
}

/// Of a one-line puzzle of so many `cells`: its comment, or else what stands before it, or else words after it.
pub fn beside(line: &str, cells: usize) -> Option<String> {
    if line.len() <= cells {
        return None;
    }
    let is_gap = |symbol| matches!(symbol, ' ' | '\t' | ',' | ';' | ':' | '|' | '=' | '"' | '\'' | '#');
    let mut grids = line.split(is_gap).filter(|word| word.len() >= cells && word.chars().count() < cells + 2);
    let Some(first) = grids.next() else { return comment(line).and_then(clean) };
    let (before, _) = line.split_once(first)?;
    let (_, after) = line.rsplit_once(grids.next_back().unwrap_or(first))?;
    let words = Some(after.trim_matches(is_gap)).filter(|words| words.starts_with(char::is_alphabetic));
    let id = before.trim_start_matches(['>', ' ']).trim_matches(is_gap);
    [comment(after), Some(id), words].into_iter().flatten().find_map(clean)
}

/// Of a grid, from a line above it. Source code, section headings and `Difficulty: Easy` name nothing.
pub fn above(line: &str) -> Option<String> {
    let line = line.trim_start_matches(['\u{feff}', '>', ' ']).trim_matches([' ', '\t', ',', ';', '"']);
    match *line.as_bytes() {
        // SudoCue's headers are a letter and its text. D is the description.
        [b'#', letter @ b'A'..=b'Z', next, ..] if !next.is_ascii_lowercase() || line.contains("://") => {
            clean(&line[2..]).filter(|_| letter == b'D')
        }
        [b'#', ..] | [b'/', b'/', ..] => clean(line.trim_start_matches(['#', '/'])),
        [.., b'[' | b']' | b'{' | b'(' | b'=' | b':'] => None,
        _ => match line.split_once(": ") {
            Some((label, title)) => {
                clean(title).filter(|_| ["title", "name"].iter().any(|name| label.eq_ignore_ascii_case(name)))
            }
            None => clean(line),
        },
    }
}

fn comment(text: &str) -> Option<&str> {
    text.split_once('#').or_else(|| text.split_once(" //")).map(|(_, comment)| comment)
}
