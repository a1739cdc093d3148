//! Compressed JSON, unpacked within a limit.

use serde_json::{Map, Value};

use crate::text::Fault;

/// A whole game with notes takes about 10,000.
const MOST_UNPACKED: usize = 256 * 1024;
/// Games shrink to about a tenth. With no such limit, a file of many small links could unpack to gigabytes.
const MOST_GROWTH: usize = 32;

pub type Object = Map<String, Value>;

/// zlib, in base 32 with the figures `0` to `v`.
pub fn from_zlib(code: &str) -> Result<Object, Fault> {
    use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
    let bits = bits(code.trim_end_matches('='), 5, |symbol| symbol.to_digit(32))?;
    let bytes: Vec<u8> = bits
        .chunks_exact(8)
        .map(|bits| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit)))
        .collect();
    match decompress_to_vec_zlib_with_limit(&bytes, limit(code)) {
        Ok(json) => object(&json),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Fault::UnpacksTooLarge),
        Err(_) => Err(Fault::Damaged),
    }
}

/// Pieroxy's lz-string, in Base64 or its form for addresses. A `+` may have become a space on the way.
pub fn from_lz_string(code: &str) -> Result<Object, Fault> {
    let figure = |symbol: char| match symbol {
        'A'..='Z' => Some(symbol as u32 - 'A' as u32),
        'a'..='z' => Some(symbol as u32 - 'a' as u32 + 26),
        '0'..='9' => Some(symbol as u32 - '0' as u32 + 52),
        '+' | ' ' => Some(62),
        '/' | '-' => Some(63),
        _ => None,
    };
    let units = expand(&bits(code.trim_end_matches(['=', '$']), 6, figure)?, limit(code))?;
    object(String::from_utf16_lossy(&units).as_bytes())
}

fn limit(code: &str) -> usize {
    MOST_UNPACKED.min(code.len() * MOST_GROWTH)
}

fn object(json: &[u8]) -> Result<Object, Fault> {
    serde_json::from_slice(json).map_err(|_| Fault::Damaged)
}

/// Each figure's bits, highest first.
fn bits(code: &str, width: u32, figure: impl Fn(char) -> Option<u32>) -> Result<Vec<bool>, Fault> {
    let figures: Vec<u32> = code.chars().map(figure).collect::<Option<_>>().ok_or(Fault::Damaged)?;
    Ok(figures.iter().flat_map(|figure| (0..width).rev().map(move |bit| figure >> bit & 1 == 1)).collect())
}

/// lz-string's kind of LZW. The `lz-str` crate cannot stop at a limit, and the output can grow as the square
/// of the input.
fn expand(mut bits: &[bool], limit: usize) -> Result<Vec<u16>, Fault> {
    /// Codes below this announce a new unit of 8 bits, one of 16 bits, and the end.
    const FIRST_PHRASE: usize = 3;
    let mut take = |width: u32| {
        let taken = bits.split_off(..width as usize).ok_or(Fault::Damaged)?;
        Ok::<_, Fault>(taken.iter().rev().fold(0, |number, &bit| number << 1 | usize::from(bit)))
    };
    // Each phrase is a range of the output.
    let (mut units, mut phrases) = (Vec::new(), Vec::new());
    while units.len() <= limit {
        let (start, highest_code) = (units.len(), FIRST_PHRASE + phrases.len() - 1);
        match take(highest_code.ilog2() + 1)? {
            code @ (0 | 1) => {
                units.push(take(8 << code)? as u16);
                phrases.push(start..start + 1);
                // The phrase that this unit completes is numbered after the unit itself.
                let count = phrases.len();
                phrases.swap(count.saturating_sub(2), count - 1);
            }
            2 => return Ok(units),
            code => {
                let phrase = phrases.get(code - FIRST_PHRASE).ok_or(Fault::Damaged)?.clone();
                // One at a time, since the newest phrase ends with the first unit that is copied here.
                phrase.for_each(|index| units.push(units[index]));
            }
        }
        phrases.push(start..units.len() + 1);
    }
    Err(Fault::UnpacksTooLarge)
}
