//! The command as a user runs it.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use nonet_engine::{Grid, Layout, Level, Puzzle, Rng, Variant, generate_variant, level_of, link, shuffled};

const FORMATS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/formats");
const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");
const PUZZLE: &str = "48..2..36...5..9...9.3...7......9..36.......254.8......5..9.....67....5......2...";
const MIDGAME: &str = "48.92..36...5..9...9.3...7......9..36.....8.254.8......5..9.....67....5......2.6.";
const SOLUTION: &str = "485927136723516984196348275871269543639475812542831697358694721267183459914752368";

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    out: String,
    errors: String,
}

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nonet"));
    command.args(arguments.split_whitespace()).current_dir(FORMATS);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &str) -> Run {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The command may rightly exit before it has read everything.
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

fn nonet(arguments: &str, input: &str) -> Run {
    finish(start(arguments), input)
}

fn clashing() -> String {
    PUZZLE.replacen('.', "4", 1)
}

#[test]
fn of_several_solutions_the_first_is_shown() {
    let run = nonet("solve stars.txt", "");
    assert_eq!((run.status, run.out.lines().count()), (0, 9));
    assert!(run.out.starts_with("1 2 6 7 3 4 5 9 8\n3 7 8 5 9 2 6 1 4\n"));
    assert!(run.errors.contains("several solutions (2,358)"), "{}", run.errors);
}

#[test]
fn every_sample_is_converted() {
    for file in std::fs::read_dir(format!("{FORMATS}/read")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let run = nonet(&format!("convert --to line read/{name}"), "");
        let expected = if name == "pm_midgame.txt" { MIDGAME } else { PUZZLE };
        assert_eq!((run.status, run.out.lines().next()), (0, Some(expected)), "{name}: {}", run.errors);
    }
}

#[test]
fn a_list_comes_back_from_every_format() {
    let list: String = disguises(5).map(|[puzzle, _]| format!("{puzzle}\n")).collect();
    for format in ["line", "grid", "SDK", "hodoku"] {
        let converted = nonet(&format!("convert --to {format}"), &list).out;
        assert_eq!(nonet("convert", &converted).out, list, "{converted}");
    }
}

#[test]
fn convert_keeps_the_progress_below_a_grid() {
    let convert = |format, name| nonet(&format!("convert --to {format} read/{name}"), "").out;
    let line = std::fs::read_to_string(format!("{FORMATS}/read/hodoku_library.txt")).unwrap();
    assert_eq!(convert("hodoku", "simple_progress.ss"), line);
    assert_eq!(convert("candidates", "simple_progress.ss"), convert("candidates", "pm_midgame.txt"));
}

#[test]
fn xml_may_be_one_long_line() {
    let games = format!("<game data=\"{PUZZLE}\"/>").repeat(2000);
    let run = nonet("convert", &format!("<opensudoku>{games}</opensudoku>\n{PUZZLE}\n12\n"));
    assert_eq!(run.out, format!("{PUZZLE}\n").repeat(2001));
    assert_eq!(run.errors, "nonet: line 3: the puzzle has 2 cells, not 81\n");
}

#[test]
fn a_puzzle_with_no_solution_exits_with_1() {
    let run = nonet("solve", &format!("{}\n{PUZZLE}", clashing()));
    assert_eq!((run.status, run.out), (1, format!("none\n{SOLUTION}\n")));
    assert!(run.errors.contains("the 4 at row 1, column 1 clashes with the one at row 1, column 3"));
}

#[test]
fn a_bad_line_is_reported_and_the_rest_answered() {
    let run = nonet("solve -", &format!("{PUZZLE}\n{}\n{}\n", &PUZZLE[1..], clashing()));
    assert_eq!((run.status, run.out), (2, format!("{SOLUTION}\nnone\n")));
    assert!(run.errors.starts_with("nonet: line 2: the puzzle has 80 cells, not 81\n"));
}

#[test]
fn count_gives_a_verdict_or_a_number() {
    let input = format!("{PUZZLE}\n{}\n{}\n", clashing(), ".".repeat(81));
    let run = nonet("count", &input);
    assert_eq!((run.status, &*run.out, &*run.errors), (0, "unique\nnone\nseveral\n", ""));

    let run = nonet("count --exact --limit 50", &input);
    assert_eq!((run.status, &*run.out), (0, "1\n0\n50\n"));
    assert_eq!(run.errors, "nonet: line 3: there are more solutions than the --limit of 50\n");

    let run = nonet("count --exact --limit 2358 stars.txt", "");
    assert_eq!((&*run.out, &*run.errors), ("2358\n", ""));
}

#[test]
fn unreadable_input_and_wrong_calls_exit_with_2() {
    for (arguments, input, cause) in [
        ("solve", "", "no puzzle"),
        ("count", "\n\n", "no puzzle"),
        ("solve", &"1".repeat(1 << 20), "longer than 65536 bytes"),
        ("solve missing.txt", "", "cannot read missing.txt"),
        ("convert --to pdf", PUZZLE, "line, grid"),
        ("count --limit 5", PUZZLE, "--exact"),
        ("generate --level tricky", "", "beginner, easy"),
        ("generate --level easy --variant round", "", "classic"),
        ("generate --level extreme --variant 6x6 --count 0", "", "has: beginner, easy, medium"),
        ("solve --threads 0", PUZZLE, "--threads"),
        ("", "", "Usage"),
    ] {
        let run = nonet(arguments, input);
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn generated_puzzles_keep_their_level() {
    for level in Level::ALL {
        let run = nonet(&format!("generate --level {} --count 3 --seed 1", level.id()), "");
        let puzzles: BTreeSet<Grid> = run.out.lines().map(|line| Grid::from_line(line, 9).unwrap()).collect();
        assert_eq!((run.status, puzzles.len()), (0, 3));
        let layout = Layout::classic();
        assert!(
            puzzles.iter().all(|&givens| level_of(&layout, &Puzzle::new(&layout, givens).unwrap()) == level)
        );
        assert_eq!(nonet("count", &run.out).out, "unique\n".repeat(3));
    }
}

#[test]
fn only_a_seed_repeats_puzzles() {
    let generate = |options| nonet(&format!("generate --level easy --count 2 {options}"), "").out;
    assert_eq!(generate("--seed 1"), generate("--seed 1 --variant classic"));
    assert!(generate("--seed 2").lines().all(|line| !generate("--seed 1").contains(line)));
    assert_ne!(generate(""), generate(""));
}

#[test]
fn json_carries_the_rules() {
    let givens = nonet("generate --level easy --seed 5", "").out;
    let json = nonet("generate --level easy --seed 5 --json", "").out;
    let start = format!(r#"{{"size":9,"givens":"{}","houses":[[0,1,2,3,4,5,6,7,8],"#, givens.trim());
    assert!(json.starts_with(&start), "{json}");
    assert!(json.ends_with("[60,61,62,69,70,71,78,79,80]],\"cages\":[]}\n"), "{json}");
}

#[test]
fn every_variant_is_printed_whole() {
    for variant in Variant::ALL {
        let level = variant.levels()[0];
        let (rules, puzzle) = generate_variant(variant, level, 3).unwrap();
        let call = format!("generate --variant {} --level {} --seed 3", variant.id(), level.id());

        let line = nonet(&call, "").out;
        if variant <= Variant::Six {
            assert_eq!(line, format!("{}\n", puzzle.givens()));
        } else {
            let snapshot = link::read(line.trim()).unwrap().unwrap();
            assert_eq!((&*snapshot.rules, &snapshot.givens), (&rules, puzzle.givens()));
        }

        let json: serde_json::Value =
            serde_json::from_str(&nonet(&format!("{call} --json"), "").out).unwrap();
        let layout = Layout::new(rules).unwrap();
        assert_eq!(json["size"], layout.size());
        assert_eq!(json["givens"], puzzle.givens().to_string());
        assert_eq!(json["houses"].as_array().unwrap().len(), layout.houses().len());
        assert_eq!(json["cages"].as_array().unwrap().len(), layout.cages().len());
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = start("solve");
    child.stdout = None;
    let run = finish(child, &format!("{PUZZLE}\n").repeat(100));
    assert_eq!((run.status, &*run.errors), (0, ""));
}

#[test]
fn rate_answers_every_line_and_fails_on_one_that_is_no_puzzle() {
    let run = nonet("rate", &format!("{PUZZLE}\n{}\n{}\n", clashing(), ".".repeat(81)));
    let rows: Vec<Vec<&str>> = run.out.lines().map(|line| line.split('\t').collect()).collect();
    let [puzzle, rating, effort, level, technique] = rows[0][..] else { panic!("{}", run.out) };
    assert_eq!([puzzle, rating, level, technique], [PUZZLE, "1.5", "easy", "hidden-single-line"]);
    assert!((120..1200).contains(&effort.parse().unwrap()));
    assert_eq!((rows[1][1], rows[2][1], run.status), ("none", "several", 1));
    assert_eq!(nonet("rate --quick", PUZZLE).out, format!("{PUZZLE}\t1.5\n"));
}

#[test]
fn explain_goes_from_the_givens_to_the_solution_in_plain_words() {
    let run = nonet("explain --lang en", PUZZLE);
    assert!(run.out.starts_with(PUZZLE) && run.out.trim_end().ends_with(SOLUTION), "{}", run.out);
    assert_eq!(run.out.matches(". Place ").count(), PUZZLE.matches('.').count());
    assert!(run.out.contains("Circled: (row "));
    assert_eq!((run.status, nonet("explain", &clashing()).status), (0, 1));
}

#[test]
fn explain_speaks_every_language_that_has_a_file() {
    let refusal = nonet("explain --lang tlh", PUZZLE);
    assert_eq!((refusal.status, &*refusal.out), (2, ""));
    let help = nonet("explain --help", "").out;
    let mut texts = BTreeSet::new();
    for file in std::fs::read_dir(LOCALES).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let Some(tag) = name.strip_suffix(".ftl") else { continue };
        let listed = format!(" {tag} (");
        assert!(refusal.errors.contains(&listed) && help.contains(&listed), "{}{help}", refusal.errors);
        let run = nonet(&format!("explain --lang {tag}"), PUZZLE);
        assert!(run.status == 0 && run.out.trim_end().ends_with(SOLUTION), "{run:?}");
        assert!(!run.out.contains(['$', '<']), "{}", run.out);
        assert!(texts.insert(run.out), "{tag} reads like another language");
    }
}

#[test]
fn a_language_is_named_as_people_type_it() {
    let explain = |tag| nonet(&format!("explain --lang {tag}"), PUZZLE).out;
    assert!(explain("es-MX").contains(". Pon "));
    for tag in ["ZH", "zh_CN.UTF-8", "zh-Hans"] {
        assert!(explain(tag).contains("。填入："), "{tag}");
    }
}

#[test]
fn steps_start_from_a_library_line_and_keep_to_its_code() {
    // With the 5 deleted, row 1, column 3 can only be 1.
    let line = |code| format!(":{code}:1:{PUZZLE}:513:::\n");
    let run = nonet("steps", &format!("oops{}\n{}", &PUZZLE[9..], line("0003")));
    assert_eq!(run.out, "{\"index\":1,\"technique\":\"naked-single\",\"place\":[[1,3,1]],\"remove\":[]}\n");
    let run = nonet("steps --technique Pointing", &line("0003"));
    assert!(!run.out.is_empty() && run.out.lines().all(|step| step.contains("\"pointing\"")));
    assert_eq!(nonet("steps --technique nonsense", PUZZLE).status, 2);
    assert_eq!(nonet("solve", &line("0000")).out, format!("{SOLUTION}\n"));
}

#[test]
fn each_puzzle_is_answered_under_its_own_rules() {
    let names = ["plain_4x4.txt", "killer_4x4.txt", "jigsaw_4x4.jsonl"];
    let small = names.map(|name| std::fs::read_to_string(format!("{FORMATS}/variants/{name}")).unwrap());
    let input = format!("{}{PUZZLE}\n", small.concat());
    let solutions = ["1243342143122134", "1243342121344312", "3142231442311423", SOLUTION];
    assert_eq!(Vec::from_iter(nonet("solve", &input).out.lines()), solutions);
    assert_eq!(nonet("count --exact", &input).out, "1\n".repeat(4));
    assert_eq!(nonet("solve", &nonet("convert --to link", &input).out), nonet("solve", &input));
    for command in ["rate", "explain", "steps"] {
        let run = nonet(command, &small.concat());
        assert_eq!((run.status, &*run.errors), (0, ""), "{command}");
        assert!(!run.out.is_empty(), "{command}");
    }
    assert!(nonet("rate", &small[1]).out.starts_with(small[1].trim()));
    assert!(nonet("solve variants/boxed_6x6.txt", "").out.starts_with("2 5 6 4 3 1\n4 3 1 2 5 6\n"));
}

#[test]
fn a_variant_says_what_plain_cells_cannot() {
    assert_eq!(nonet("count --exact --variant 4x4", &".".repeat(16)).out, "288\n");
    let corners = format!("1{}1", ".".repeat(79));
    assert_eq!(nonet("count", &corners).out, "several\n");
    assert_eq!(nonet("count --variant Diagonal", &corners).out, "none\n");
    let link = nonet("convert --variant diagonal --to link", &corners).out;
    assert_eq!(nonet("count", &link).out, "none\n");
    assert_eq!(nonet("count --variant killer variants/killer_4x4.txt", "").out, "unique\n");
}

#[test]
fn rules_are_never_guessed_or_dropped() {
    for (arguments, input, cause) in [
        ("count", &*".".repeat(16), "16 cells, not 81"),
        ("count --variant 4x4", &".".repeat(15), "a 4×4 puzzle needs"),
        ("solve --variant 6x6", PUZZLE, "is classic, but --variant says 6x6"),
        ("solve --variant diagonal", &format!("p={PUZZLE}&v=1"), "is classic, but"),
        ("solve --variant 4x4 variants/killer_4x4.txt", "", "is killer, but"),
        ("solve --variant jigsaw", PUZZLE, "where the regions are"),
        ("solve --variant killer", PUZZLE, "where the cages are"),
        ("convert variants/killer_4x4.txt", "", "cannot carry the puzzle's cages"),
        ("convert --to grid --variant diagonal", PUZZLE, "diagonals"),
        ("convert --to hodoku variants/plain_4x4.txt", "", "size"),
    ] {
        let run = nonet(arguments, input);
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

/// Different puzzles and their solutions.
fn disguises(count: u64) -> impl Iterator<Item = [Grid; 2]> {
    let grids = [PUZZLE, SOLUTION].map(|line| Grid::from_line(line, 9).unwrap());
    (0..count).map(move |seed| grids.map(|grid| shuffled(&grid, &mut Rng::new(seed))))
}

#[test]
fn answers_and_notices_keep_their_order() {
    let (mut input, mut answers, mut notices) = (String::new(), String::new(), Vec::new());
    for ([puzzle, solution], line) in disguises(20_000).zip(1..) {
        if line % 97 == 0 {
            input += &format!("{}\n", &PUZZLE[1..]);
            notices.push(format!(" line {line}"));
        } else {
            input += &format!("{puzzle}\n");
            answers += &format!("{solution}\n");
        }
    }
    let run = nonet("solve --threads 4", &input);
    assert!(run.status == 2 && run.out == answers);
    assert_eq!(
        run.errors.lines().map(|notice| notice.split(':').nth(1).unwrap()).collect::<Vec<_>>(),
        notices
    );
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let rows: String = (0..9).map(|row| format!("{}\n", &PUZZLE[9 * row..][..9])).collect();
    let others = [clashing(), PUZZLE[1..].into(), PUZZLE.replacen('4', ".", 9), format!("\n{rows}")];
    let pairs = disguises(20).zip(others.iter().cycle());
    let input: String = pairs.map(|([puzzle, _], other)| format!("{puzzle}\n{other}\n")).collect();
    for command in [
        "solve",
        "count",
        "count --exact --limit 5",
        "rate",
        "explain",
        "steps --technique pointing",
        "generate --level easy --count 40 --seed 7",
    ] {
        let [alone, together] =
            [1, 4].map(|threads| nonet(&format!("{command} --threads {threads}"), &input));
        assert!(alone.out.lines().count() >= 30, "{command}: {}", alone.errors);
        assert_eq!(alone, together, "{command}");
    }
}

#[test]
fn a_puzzle_is_answered_before_the_next_arrives() {
    for threads in [1, 4] {
        let mut child = start(&format!("solve --threads {threads}"));
        let (send, answers) = std::sync::mpsc::channel();
        let out = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || out.lines().try_for_each(|line| send.send(line.unwrap())));
        // The start of the next line must not hold the answer back.
        let (head, tail) = PUZZLE.split_at(40);
        for part in [PUZZLE, tail, tail] {
            child.stdin.as_ref().unwrap().write_all(format!("{part}\n{head}").as_bytes()).unwrap();
            assert_eq!(answers.recv_timeout(std::time::Duration::from_secs(60)).unwrap(), SOLUTION);
        }
        assert_eq!(finish(child, tail).status, 0);
    }
}
