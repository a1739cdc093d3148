//! Lines and grids of single digits.

use proptest::prelude::*;

use super::*;

fn wrapped(rows: &[String], before: &str, after: &str) -> String {
    rows.iter().map(|row| format!("{before}{row}{after}\n")).collect()
}

fn banded(rows: &[String], border: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{border}\n"))
}

pub fn spellings(line: &str) -> Vec<String> {
    let (dots, zeros) = (rows(line, ".", " "), rows(line, "0", ", "));
    let wide = |symbol| char::from_u32(symbol as u32 + 0xfee0).unwrap();
    let mut texts = vec![
        format!("\u{feff}{line}\r\n"),
        format!("Puzzle: {line} # 12 March"),
        format!("id,puzzle,rating\n7,\"{line}\",1.5"),
        format!("#12 {line} https://example.org/12"),
        line.chars().map(wide).collect(),
        rows(line, ".", "").join("/"),
        format!("board = [[{}]]", zeros.join("], [")),
        format!("int grid[9][9] = {{\n{}}};", wrapped(&zeros, "\t{", "}, // a row")),
        format!("board = [\n{}]", wrapped(&rows(line, "", "\",\""), "  [\"", "\"],")),
        wrapped(&rows(line, "None", ", "), "[", "],"),
        format!("On 2 May, you wrote:\n>\n{}\nThanks!", wrapped(&dots, "> > ", "")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", wrapped(&dots, "A | ", "")),
        banded(&dots, "------+-------+------"),
        banded(&rows(line, ".", ""), "---------"),
        banded(&rows(line, "-", ""), "---+---+---"),
        banded(&rows(line, "0", ","), ",,,,,,,,"),
        banded(&rows(line, "*", " "), ""),
        wrapped(&rows(line, " ", " │ "), "║ ", " ║\n╟───┼───╢"),
        dots.join("\n\n"),
        dots.join("\r"),
    ];
    for title in ["Daily Sudoku", "12.3.2027", "2027-03-12\n", "No. 12345", "345\n", "https://example.org/a"]
    {
        texts.push(format!("{title}\n{}", dots.join("\r\n")));
    }
    for (blank, joint) in
        [("_", " "), ("x", ""), ("-", " "), ("?", ""), ("·", "\u{a0}"), ("", ";"), ("", "\t")]
    {
        texts.push(rows(line, blank, joint).join("\n"));
    }
    texts
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_spelling_reads_the_same(
        entries in prop::collection::vec((0..CELLS, 0..SIDE), 1..40),
    ) {
        let mut grid = Grid::empty(SIDE);
        for (cell, digit) in entries {
            grid[Cell::from_index(cell)] = Some(Digit::from_index(digit));
        }
        for text in spellings(&grid.to_string()) {
            prop_assert_eq!(outcomes(&text), [grid.to_string()], "{}", text);
        }
    }

    #[test]
    fn a_lost_cell_or_row_is_never_read_as_a_grid(place in 0..CELLS, blank in "[.0*_x-]") {
        let mut rows = rows(LINE, &blank, "");
        rows[place / SIDE].remove(place % SIDE);
        prop_assert!(read(&rows.join("\n")).iter().all(Result::is_err));
        prop_assert!(read(&rows.concat()).iter().all(Result::is_err));
        rows.remove(place / SIDE);
        prop_assert!(read(&banded(&rows, "")).iter().all(Result::is_err));
    }

    #[test]
    fn any_text_gets_an_answer(text in "([0-9.,|*#:/é…> \t\r-]{0,12}\n?|\\PC){0,60}") {
        prop_assert!(!read(&text).is_empty());
    }
}

#[test]
fn an_error_names_its_place_and_cause() {
    let with_row_4 = |row: &str, blank, joint| {
        let mut rows = rows(LINE, blank, joint);
        rows[3] = row.into();
        outcomes(&format!("Title\n{}", rows.join("\n")))
    };
    assert_eq!(with_row_4(". . . . 9 . . 3", ".", " "), ["line 5: row 4 has 8 cells, not 9"]);
    assert_eq!(with_row_4(",,,,,9,,,,3", "", ","), ["line 5: row 4 has 10 cells, not 9"]);
    assert_eq!(
        with_row_4("..o..9..3", ".", ""),
        ["line 5: row 4 has 'o', which is neither a digit nor a blank"]
    );
    assert_eq!(with_row_4("", ".", ""), ["line 2: the grid has 8 rows, not 9"]);
    assert_eq!(with_row_4(".....9..3\n.....9..3", ".", ""), ["line 2: the grid has 10 rows, not 9"]);
    assert_eq!(outcomes("123"), ["line 1: row 1 has 3 cells, not 9"]);
    assert_eq!(read("Hello\n\n"), [Err(ReadError::NoPuzzle)]);
}

#[test]
fn a_spreadsheet_may_have_spare_rows_and_columns() {
    let table = rows(LINE, "", ",");
    assert_eq!(outcomes(&wrapped(&table, "", ",")), [LINE]);
    assert_eq!(outcomes(&format!("Monday,,,,,,,,\n,,,,,,,,\n{}", banded(&table, ",,,,,,,,"))), [LINE]);
    assert_eq!(outcomes(&table.join("\n").replace('4', "4.0")), [LINE]);
    assert_eq!(
        outcomes(&table.join("\n").replacen('5', "five", 1)),
        ["line 2: row 2 has 'f', which is neither a digit nor a blank"]
    );
    assert_eq!(
        fault(&table.join("\n").replacen('4', "#DIV/0!", 1)),
        Fault::RowSymbol { row: 1, symbol: '#' }
    );
    // Either end of these rows could be the spare one.
    let centred = wrapped(&vec![",1,,,,,,2,".into(); SIDE], "", ",");
    assert_eq!(outcomes(&centred), ["line 1: row 1 has 10 cells, not 9"]);
}

#[test]
fn a_bad_puzzle_does_not_hide_the_rest() {
    let (short, stray) = (&LINE[1..], LINE.replacen('.', "z", 1));
    let text =
        [LINE, short, "oops", "# fine", &stray, "123", &format!("{short},{SOLUTION}"), LINE].join("\n");
    let results = read(&text);
    let faults = [
        Fault::LineLength { found: 80 }.at(2),
        Fault::NotAPuzzle.at(3),
        Fault::LineSymbol { cell: 3, symbol: 'z' }.at(5),
        Fault::LineLength { found: 3 }.at(6),
        Fault::LineLength { found: 80 }.at(7),
    ];
    assert_eq!(results[1..6], faults.map(Err));
    assert_eq!(results[6].clone().map(|entry| (entry.line, entry.shape)), Ok((8, Shape::Line)));

    let rows = rows(LINE, ".", "");
    let grids = format!("{}\n\n{}", rows[1..].join("\n"), wrapped(&rows, "", "").repeat(2));
    assert_eq!(outcomes(&grids), ["line 1: the grid has 8 rows, not 9", LINE, LINE]);
}

#[test]
fn a_solution_is_not_a_second_puzzle() {
    let grid = |line| rows(line, ".", " ").join("\n");
    assert_eq!(outcomes(&format!("{}\n\nSolution\n{}", grid(LINE), grid(SOLUTION))), [LINE]);
    assert_eq!(outcomes(&format!("{SOLUTION},{LINE}")), [LINE]);
    assert_eq!(outcomes(&format!("{LINE}\n{SOLUTION}")), [LINE, SOLUTION]);
    let easier = LINE.replacen('.', "5", 1);
    assert_eq!(outcomes(&format!("{}\n\n{}", grid(LINE), grid(&easier))), [LINE, &easier]);
    assert_eq!(read(&format!("{LINE} {easier}")), [Err(Fault::SeveralOnLine.at(1))]);
}

#[test]
fn a_solution_does_not_stand_in_for_a_missing_puzzle() {
    for row in [",S", "n/a,S", "7,,S,1.5", "7;\"\";S", "7\tNULL\tS", "S,", "48..2..36,S"] {
        assert_eq!(fault(&row.replace('S', SOLUTION)), Fault::OnlySolution, "{row}");
    }
    assert_eq!(outcomes(&format!("7,{SOLUTION}\n{LINE},n/a")), [SOLUTION, LINE]);
}

#[test]
fn other_forms_are_refused_by_name() {
    for (text, form) in [
        (format!("https://example.org/?p={LINE}&diagonal"), Form::Link),
        ("https://example.org/17".into(), Form::Link),
        (format!("<game data=\"{LINE}\"/>"), Form::Xml),
        (format!("{{\"givens\":\"{LINE}\",\"cages\":[]}}"), Form::Json),
        ("<?xml version=\"1.0\"?><svg/>".into(), Form::Xml),
    ] {
        assert_eq!(read(&text), [Err(Fault::Unsupported(form).at(1))], "{text}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_eq!(read(&"1".repeat(LINE_LIMIT + 1)), [Err(Fault::LineTooLong.at(1))]);
    assert_eq!(read(&"1........\n".repeat(9009)), [Err(Fault::TooManyRows.at(9001))]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_quick_path_agrees_with_the_tolerant_one(
        text in "[0-9.]{81}|[.]{81}|0{81}|[1-9]{81}|[.]{78}[0-9.]{3}|[0-9.]{80,82}|[0-9.]{40}[ -~][0-9.]{40}"
    ) {
        let is_bare = text.len() == CELLS && text.chars().all(|symbol| "0123456789.".contains(symbol));
        let quick = line::bare_puzzle(&text);
        prop_assert_eq!(quick.is_some(), is_bare);
        if let Some(quick) = quick {
            prop_assert!(matches!(line::classify_tolerantly(&text), line::Line::Puzzle(Ok(grid)) if grid == quick));
        }
    }
}
