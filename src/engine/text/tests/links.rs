use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;

pub fn fpuzzle() -> Value {
    let cell =
        |symbol: char| symbol.to_digit(10).map_or(json!({}), |value| json!({"value": value, "given": true}));
    let cells: Vec<Value> = LINE.chars().map(cell).collect();
    json!({"size": 9, "grid": cells.chunks(SIDE).collect::<Vec<_>>()})
}

pub fn link_to(json: &str) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

fn with(key: &str, value: Value) -> String {
    let mut puzzle = fpuzzle();
    puzzle[key] = value;
    link_to(&puzzle.to_string())
}

fn with_cell(cell: Value) -> String {
    let mut puzzle = fpuzzle();
    puzzle["grid"][0][2] = cell;
    link_to(&puzzle.to_string())
}

#[test]
fn a_link_is_found_as_people_paste_it() {
    let (link, zeros) = (sample("url_fpuzzles.txt").trim().to_owned(), LINE.replace('.', "0"));
    let code = link.split_once("load=").unwrap().1;
    for text in [
        format!("> Try this one: <{link}>, it is good"),
        format!("[a puzzle]({link})"),
        link.replace('+', "%2B").replace("==", "%3D%3D"),
        link.replace('+', "%20"),
        format!("sudokupad.app/fpuz{code}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{code}"),
        format!("https://www.sudokuwiki.org/Sudoku.htm?bd={LINE}"),
        format!("See https://sudoku.coach/es/solver/{zeros}."),
        format!("See http://localhost:8080/nonet/#p={zeros}&amp;v=1."),
        format!("#p={LINE}"),
        format!("https://sudokupad.app/abc123\n{}", rows(LINE, ".", "").join("\n")),
        format!("# {}\n{LINE}", with("antiknight", json!(true))),
    ] {
        assert_eq!(outcomes(&text), [LINE], "{text}");
    }
}

#[test]
fn a_rule_that_we_lack_is_refused_by_name() {
    let other = |name: &str| Rule::Other(name.into());
    for (link, rule) in [
        (with("size", json!(8)), Rule::Size(8)),
        (with("extraregion", json!([{"cells": ["R1C1"]}])), Rule::Regions),
        (with("thermometer", json!([{"lines": []}])), Rule::Thermometers),
        (with("antiknight", json!(true)), Rule::AntiKnight),
        (with("circle", json!([{}])), Rule::Drawings),
        (with("negative", json!(["xv"])), other("negative")),
        (with("\u{1b}[2Jnew", json!(1)), other("[2Jnew")),
        (with("ruleset", json!("Normal rules apply. Neighbours are not consecutive.")), Rule::Written),
        (with_cell(json!({"region": 1})), Rule::UnevenRegions),
        (with_cell(json!({"region": null})), Rule::UnevenRegions),
        (with_cell(json!({"givenPencilMarks": [1, 5]})), other("givenPencilMarks")),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={LINE}"), Rule::Diagonals),
        (sample("url_sudokuwiki_s9b.txt").replace("S9B", "X9B"), other("X9B")),
    ] {
        assert_eq!(fault(&link), Fault::Rule(rule));
    }
    assert_eq!(fault(&format!("https://sudokupad.app/scl{LINE}")), Fault::Unsupported(Form::SudokuPad));
    assert_eq!(fault(&format!("https://notsudokuwiki.org/?bd={LINE}")), Fault::Unsupported(Form::Link));
}

#[test]
fn what_is_no_rule_is_let_through() {
    for link in [
        with("killercage", json!([])),
        with("antiknight", json!(false)),
        with("ruleset", json!("Normal Sudoku rules apply.")),
        with_cell(json!({"region": 0})),
    ] {
        assert_eq!(outcomes(&link), [LINE]);
    }
    let snapshot = only(&with_cell(json!({"centerPencilMarks": [5], "cornerPencilMarks": [1]}))).snapshot;
    assert_eq!((snapshot.notes, snapshot.progress.remove.len()), (vec![candidate(2, 1), candidate(2, 5)], 0));
}

#[test]
fn a_link_that_is_cut_short_is_never_read() {
    for name in [
        "url_fpuzzles.txt",
        "url_sudokuwiki_s9b.txt",
        "url_sudokuexchange_short.txt",
        "sudokucoach_state.txt",
    ] {
        let link = sample(name);
        for end in 0..link.trim_end_matches(['\n', '=', 'A']).len() - 1 {
            assert!(read(&link[..end]).iter().all(Result::is_err), "{}", &link[..end]);
        }
    }
}

#[test]
fn a_link_unpacks_only_so_far() {
    let json = format!("{{\"title\":\"{}\"}}", "a".repeat(300_000));
    assert_eq!(fault(&link_to(&json)), Fault::UnpacksTooLarge);
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    let bits: String = zlib.iter().map(|byte| format!("{byte:08b}")).collect();
    let figure = |at| char::from_digit(u32::from_str_radix(&bits[at * 5..][..5], 2).unwrap(), 32).unwrap();
    let code: String = (0..bits.len() / 5).map(figure).collect();
    assert_eq!(fault(&format!("SCv7_32_{code}")), Fault::UnpacksTooLarge);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn lz_string_unpacks_what_the_library_packs(title in "a(\\p{L}|[ab]{1,3}|😀){0,25}") {
        prop_assert_eq!(only(&with("title", json!(title))).title, Some(title));
    }
}
