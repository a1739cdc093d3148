//! The files in `locales/`, found as the tests run, and the check that each says all that English does.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::catalogue::Entry;
use super::{Catalogue, Message};
use crate::Technique;
use crate::marks::Role;

pub struct Locale {
    pub tag: String,
    pub catalogue: Catalogue,
    source: String,
}

pub fn locales() -> &'static [Locale] {
    static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales")).unwrap();
        let read = |path: PathBuf| {
            let source = fs::read_to_string(&path).unwrap();
            let tag = path.file_stem().unwrap().display().to_string();
            Locale { tag, catalogue: Catalogue::parse(&source), source }
        };
        let paths = folder.map(|file| file.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|ending| ending == "ftl")).map(read).collect()
    });
    &LOCALES
}

pub fn english() -> &'static Locale {
    locales().iter().find(|locale| locale.tag == "en").unwrap()
}

/// What is wrong with `translation`, as one line for each fault.
fn faults(english: &str, translation: &str) -> Vec<String> {
    let (model, copy) = (Catalogue::parse(english).entries, Catalogue::parse(translation).entries);
    let cuts = ["Later", "Studio"].map(|cut| (cut, ids_before(english, cut), ids_before(translation, cut)));
    let plural = copy.iter().filter(|entry| entry.id == "plural");
    let categories: Vec<_> = plural.flat_map(|entry| &entry.variants).map(|variant| &*variant.1).collect();

    let mut faults = Vec::new();
    for original in &model {
        let id = &original.id;
        let found = match copy.iter().filter(|entry| entry.id == *id).collect::<Vec<_>>()[..] {
            [] => vec!["is missing".into()],
            [_, _, ..] => vec!["is duplicated".into()],
            [entry] => match cuts.iter().find(|(_, ours, theirs)| ours.contains(id) != theirs.contains(id)) {
                Some((cut, ..)) => vec![format!("is on the wrong side of ## {cut}")],
                None => [syntax_faults(entry, &categories), differences(original, entry)].concat(),
            },
        };
        faults.extend(found.iter().map(|fault| format!("{id} {fault}")));
    }
    let extras = copy.iter().filter(|entry| model.iter().all(|original| original.id != entry.id));
    faults.extend(extras.map(|entry| format!("{} is extra", entry.id)));
    // The catalogue passes over such a line, so a continuation that lost its indent would go unsaid.
    let strays = translation.lines().filter(|line| !line.starts_with([' ', '#']) && !line.contains('='));
    faults.extend(strays.filter(|line| !line.is_empty()).map(|line| format!("stray line: {line}")));
    faults
}

/// The messages that come before a heading at which the build cuts the file.
fn ids_before(source: &str, heading: &str) -> BTreeSet<String> {
    let early = source.split_once(&format!("\n## {heading}")).map_or(source, |(early, _)| early);
    Catalogue::parse(early).entries.into_iter().map(|entry| entry.id).collect()
}

fn syntax_faults(entry: &Entry, categories: &[&str]) -> Vec<String> {
    let mut faults = Vec::new();
    if entry.variants.is_empty() || entry.variants.iter().any(|variant| variant.1.is_empty()) {
        faults.push("is empty".into());
    }
    for (key, pattern) in &entry.variants {
        let is_reachable = match entry.selector {
            Some(_) => key.parse::<u32>().is_ok() || categories.contains(&&**key),
            None => key.is_empty(),
        };
        if !is_reachable {
            faults.push(format!("can never choose [{key}]"));
        }
        let tags: Vec<_> = markup(pattern).filter(|piece| piece.starts_with('<')).collect();
        let is_a_role = |pair: &[String]| {
            let tags = |role: Role| [format!("<{}>", role.tag()), format!("</{}>", role.tag())];
            Role::ALL.into_iter().any(|role| pair == tags(role))
        };
        let broken = tags.chunks(2).find(|pair| !is_a_role(pair));
        faults.extend(broken.map(|pair| format!("has bad tags {}", pair.concat())));
    }
    faults
}

/// A translation may use what English uses anywhere, and must show what English always shows.
fn differences(original: &Entry, entry: &Entry) -> Vec<String> {
    let (allowed, required) = (used_anywhere(original), always_shown(original));
    let (used, shown) = (used_anywhere(entry), always_shown(entry));
    let added = used.difference(&allowed).map(|piece| format!("adds {piece}"));
    let dropped = required.difference(&shown).map(|piece| format!("drops {piece}"));
    added.chain(dropped).collect()
}

fn used_anywhere(entry: &Entry) -> BTreeSet<String> {
    shown_by_variant(entry)
        .flatten()
        .chain(entry.selector.iter().map(|name| format!("{{${name}}}")))
        .collect()
}

fn always_shown(entry: &Entry) -> BTreeSet<String> {
    shown_by_variant(entry).reduce(|common, shown| &common & &shown).unwrap_or_default()
}

fn shown_by_variant(entry: &Entry) -> impl Iterator<Item = BTreeSet<String>> {
    entry.variants.iter().map(|variant| markup(&variant.1).filter(|piece| !piece.starts_with("</")).collect())
}

/// Each `{$argument}`, `<tag>` and `</tag>`, in order. One that is never closed runs to the end.
fn markup(pattern: &str) -> impl Iterator<Item = String> {
    pattern.match_indices(['{', '<']).map(|(start, _)| {
        let piece = pattern[start..].split_inclusive(['}', '>']).next().unwrap();
        piece.replace("{ ", "{").replace(" }", "}")
    })
}

#[test]
fn every_language_says_all_that_english_does() {
    let mut report = String::new();
    for Locale { tag, source, .. } in locales() {
        report.extend(faults(&english().source, source).iter().map(|fault| format!("{tag}.ftl: {fault}\n")));
    }
    assert!(report.is_empty(), "\n{report}");
}

#[test]
fn every_technique_on_the_teaching_ladder_has_a_lesson() {
    for technique in Technique::ALL.iter().filter(|technique| technique.level().is_some()) {
        for part in ["idea", "why", "spot"] {
            let message = Message::new(format!("lesson-{}-{part}", technique.id()));
            assert_eq!(english().catalogue.check(&message), Ok(()));
        }
    }
}

const SAMPLE: &str = "\
plural = { $number ->
    [1] one
   *[other] other
  }
undo = Undo
## Later
look = Look at <area>{ $house }</area>
  for a while.
erase = { $count ->
    [one] Erase the <remove>{ $digit }</remove> in { $cell }
   *[other] Erase <remove>them</remove> from { $cell } on
  }
";

#[test]
fn the_check_names_each_kind_of_fault() {
    let cases: &[(_, _, &[&str])] = &[
        ("undo = Undo\n", "", &["undo is missing"]),
        ("undo = Undo", "undo =", &["undo is empty"]),
        ("undo = Undo", "undo = Undo\nredo = Redo", &["redo is extra"]),
        ("undo = Undo", "undo = Undo\nundo = Back", &["undo is duplicated"]),
        ("undo = Undo\n## Later", "## Later\nundo = Undo", &["undo is on the wrong side of ## Later"]),
        ("= Undo", "= Undo { $move }", &["undo adds {$move}"]),
        ("$count", "$total", &["erase adds {$total}"]),
        ("{ $house }", "it", &["look drops {$house}"]),
        ("{ $house }", "{ house }", &["look adds {house}", "look drops {$house}"]),
        (" from { $cell } on", "", &["erase drops {$cell}"]),
        ("<remove>them</remove>", "them", &["erase drops <remove>"]),
        ("area>", "cause>", &["look adds <cause>", "look drops <area>"]),
        ("<area>", "<aera>", &["look has bad tags <aera></area>", "look adds <aera>", "look drops <area>"]),
        ("</area>", "</aera>", &["look has bad tags <area></aera>"]),
        ("</area>", "", &["look has bad tags <area>"]),
        ("[one]", "[few]", &["erase can never choose [few]"]),
        ("  for a while.", "for a while.", &["stray line: for a while."]),
    ];
    for &(sound, broken, expected) in cases {
        assert_eq!(faults(SAMPLE, &SAMPLE.replace(sound, broken)), expected, "{sound:?} became {broken:?}");
    }
}

#[test]
fn a_language_may_have_other_variants_than_english() {
    let without_plurals = "plural = other\nundo = 撤销\n## Later\nlook = 观察<area>{$house}</area>。\n\
                           erase = 从{ $cell }起<remove>擦除</remove>";
    assert_eq!(faults(SAMPLE, without_plurals), [""; 0]);
}
