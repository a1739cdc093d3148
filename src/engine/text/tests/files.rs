//! Whole files: encodings, limits, lists, titles, and errors in words.

use super::*;
use crate::words::Catalogue;

#[test]
fn a_file_is_utf_8_or_marked_utf_16() {
    let text = format!("\u{feff}{LINE} # 数独\r\n");
    let utf_16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        assert_eq!(read_file(&encoding_rs::UTF_8.decode(&bytes).0), Ok(vec![Ok(only(&text))]));
    }
}

#[test]
fn a_file_past_a_limit_or_without_a_puzzle_is_refused_whole() {
    let list = |count| read_file(&format!("{LINE}\n").repeat(count)).map(|list| list.len());
    assert_eq!(
        [0, MOST_PUZZLES, MOST_PUZZLES + 1].map(list),
        [Err(ReadError::NoPuzzle), Ok(MOST_PUZZLES), Err(ReadError::TooMany)]
    );
    assert_eq!(read_file(&"\n".repeat(MOST_BYTES + 1)), Err(ReadError::TooLarge));
    assert_eq!(
        read(&format!("<opensudoku>{}", "<game/>".repeat(MOST_PUZZLES + 1))),
        [Err(ReadError::TooMany)]
    );
    assert_eq!(read_file(&LINE[1..]), Err(Fault::LineLength { found: 80 }.at(1)));
    assert_eq!(read(&format!("<opensudoku>{}", " ".repeat(MOST_BYTES))), [Err(ReadError::TooLarge)]);
}

#[test]
fn opensudoku_is_a_list_in_which_a_bad_game_spares_the_rest() {
    let xml = sample("v1.opensudoku");
    let lines: Vec<_> = read(&xml).into_iter().map(|entry| entry.unwrap().line).collect();
    assert_eq!(lines, [6, 7, 8]);
    assert_eq!(outcomes(&xml.replace("\"1000", "\"100"))[1..2], ["line 7: the puzzle has 80 cells, not 81"]);
    assert_eq!(read(&xml.replace("</opensudoku>", ""))[3], Err(Fault::Damaged.at(10)));
    let newer = sample("v2.opensudoku").replace("version: 1", "version: 9");
    assert_eq!(fault(&newer), Fault::Unsupported(Form::OpenSudoku));
}

#[test]
fn a_title_is_kept_as_short_plain_text() {
    let grid = rows(LINE, ".", " ").join("\n");
    for (text, title) in [
        (sample("line_comment.txt"), Some("12 March, no. 345")),
        (sample("line_bank.txt"), Some("75ee9083846d")),
        (sample("sudocue_headers.sdk"), Some("Made with qqwing 1.3")),
        (sample("v2.opensudoku").replace("Sample 2", "A &amp; B"), Some("A & B")),
        (sample("qqwing.csv"), None),
        (sample("sadman_state.sdk"), None),
        (format!("{LINE} # <b>Hard?</b>\u{1b}\u{202e}"), Some("<b>Hard?</b>")),
        (format!("{LINE} # {}", "é".repeat(500)), Some(&*format!("{}…", "é".repeat(79)))),
        (format!("> Daily Sudoku\n\nDifficulty: Easy\n{grid}"), Some("Daily Sudoku")),
        (format!("No. 12345\n{grid}"), Some("No. 12345")),
        (format!("board = [\n{grid}\n]"), None),
    ] {
        assert_eq!(only(&text).title.as_deref(), title, "{text}");
    }
}

#[test]
fn every_error_has_its_message() {
    let english = Catalogue::parse(include_str!("../../../../locales/en.ftl"));
    let say = |error: ReadError| english.text(&error.message());
    assert_eq!(say(Fault::RowLength { row: 4, found: 8 }.at(5)), "Line 5: row 4 has 8 cells, not 9.");
    let rules = [
        Rule::Size(16),
        Rule::UnevenRegions,
        Rule::CageWithoutSum,
        Rule::CageSum,
        Rule::OverlappingCages,
        Rule::Regions,
        Rule::Diagonals,
        Rule::Cages,
        Rule::Thermometers,
        Rule::AntiKnight,
        Rule::AntiKing,
        Rule::Drawings,
        Rule::Written,
        Rule::Other("xv".into()),
    ];
    let faults = [
        Fault::RowSymbol { row: 1, symbol: 'o' },
        Fault::RowCount { found: 1 },
        Fault::LineLength { found: 80 },
        Fault::LineSymbol { cell: 1, symbol: 'o' },
        Fault::Doubtful { size: 4 },
        Fault::NotSmall { size: 6 },
        Fault::OnlySolution,
        Fault::SeveralOnLine,
        Fault::NotAPuzzle,
        Fault::Unsupported(Form::Link),
        Fault::Unsupported(Form::Json),
        Fault::Progress,
        Fault::Damaged,
        Fault::UnpacksTooLarge,
        Fault::LineTooLong,
        Fault::TooManyRows,
    ];
    let placed = faults.into_iter().chain(rules.map(Fault::Rule)).map(|fault| fault.at(1));
    for text in placed.chain([ReadError::NoPuzzle, ReadError::TooLarge, ReadError::TooMany]).map(say) {
        assert!(text.ends_with('.') && !text.contains("read-") && !text.contains(['$', '{']), "{text}");
    }
}
