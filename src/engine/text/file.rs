//! Reading a text that is all in memory.

use super::{Entry, ReadError, Reader};

pub(super) const MOST_MEGABYTES: usize = 10;
pub const MOST_BYTES: usize = MOST_MEGABYTES * 1024 * 1024;
/// Those that cannot be read count too.
pub const MOST_PUZZLES: usize = 100_000;

/// Every puzzle in a text, in order, with an error in place of each that cannot be read. It is never empty.
///
/// ```
/// use nonet_engine::text;
///
/// let error = text::read("Monday\n1 2 3 . . . . . .\n. . . 4 5 6 . .").remove(0).unwrap_err();
/// assert_eq!(error.to_string(), "line 3: row 2 has 8 cells, not 9");
/// ```
pub fn read(text: &str) -> Vec<Result<Entry, ReadError>> {
    results(text).collect()
}

/// Does what [`read`] does within the limits of a file. The caller decodes it, which a browser can do with no code of ours.
///
/// A list holds at least one puzzle. If none can be read, the error is that of the first.
pub fn read_file(text: &str) -> Result<Vec<Result<Entry, ReadError>>, ReadError> {
    if text.len() > MOST_BYTES {
        return Err(ReadError::TooLarge);
    }
    let list: Vec<_> = results(text).take(MOST_PUZZLES + 1).collect();
    match list.first() {
        Some(Err(first)) if list.iter().all(Result::is_err) => Err(first.clone()),
        _ if list.len() > MOST_PUZZLES => Err(ReadError::TooMany),
        _ => Ok(list),
    }
}

fn results(text: &str) -> impl Iterator<Item = Result<Entry, ReadError>> {
    let (mut lines, mut reader) = (text.split_inclusive('\n'), Some(Reader::default()));
    let batches = std::iter::from_fn(move || match lines.next() {
        Some(line) => Some(reader.as_mut()?.feed(line.as_bytes())),
        None => reader.take().map(Reader::finish),
    });
    batches.flatten()
}
