//! Whether a puzzle's written rules say no more than its data does. Any word beyond the usual ones may add a rule.

use crate::{Rules, Variant};

const CLASSIC: &str = "1 3 3x3 9 9x9 a all and appear appears applies apply box boxes cell cells classic \
    column columns contain contains digit digits each empty enjoy every exactly fill from fun good grid have in \
    into is it luck must normal number numbers of once one only place puzzle regular row rows rule rules so \
    standard such sudoku that the this through to usual vanilla with";
const VARIANT: &str = "additionally also an any are as be by can do does for given indicated marked may on or \
    region regions shown their they within";
const FOUR: &str = "2x2 4 4x4";
const SIX: &str = "2x3 3x2 6 6x6";
const JIGSAW: &str = "bold irregular jigsaw outlined shape shaped shapes";
const DIAGONAL: &str = "along blue diagonal line long main";
const BOTH_DIAGONALS: &str = "both diagonals either lines two x";
const KILLER: &str = "add cage cages clue corner dashed dotted inside its killer left small sum top total up \
    upper value";

/// The `t` is what is left of `can't` and `don't`.
const DENIALS: &str = "cannot never no not t without";
const REPEATS: &str = "repeat repeated repeating repeats repetition";

pub fn add_nothing_to(rules: &Rules, text: &str) -> bool {
    let vocabulary = [
        (CLASSIC, true),
        (VARIANT, Variant::of(rules) != Variant::Classic),
        (FOUR, rules.size == 4),
        (SIX, rules.size == 6),
        (JIGSAW, rules.regions != Rules::usual(rules.size.into()).regions),
        (DIAGONAL, !rules.extra_houses.is_empty()),
        (BOTH_DIAGONALS, rules.extra_houses.len() == 2),
        (KILLER, !rules.cages.is_empty()),
    ];
    let is_known = |word| vocabulary.iter().any(|&(list, applies)| applies && has(list, word));
    let words: Vec<_> =
        text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut rest = &words[..];
    // Apart, a denial or a repeat turns a rule around: "digits may repeat in cages".
    loop {
        rest = match *rest {
            [] => return true,
            [denial, repeat, ..] if has(DENIALS, denial) && has(REPEATS, repeat) => &rest[2..],
            [denial, "be" | "digit" | "digits", repeat, ..]
                if has(DENIALS, denial) && has(REPEATS, repeat) =>
            {
                &rest[3..]
            }
            ["don", "t", ..] => &rest[1..],
            ["sums", "to", ..] if !rules.cages.is_empty() => &rest[2..],
            [word, ..] if is_known(word) => &rest[1..],
            _ => return false,
        };
    }
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
