use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::{explain, names, transcribe};
use crate::logic::testing::{Sample, open_steps, plain_techniques, samples, up_to_hard};
use crate::logic::{Step, Technique};
use crate::marks::{Mark, Role};
use crate::words::locales::{english, locales};
use crate::words::{Argument, Catalogue, Message};
use crate::{
    Cage, Candidate, Cell, CellSet, Explanation, Frame, Grid, HouseKind, Layout, Position, Proof, Rules,
};

/// What fits on a 320 px phone: the two-line strip of the first two stages, and the card of the third.
/// A Chinese character counts as two.
const STRIP: usize = 70;
const CARD: usize = 230;

/// Some steps of every technique, and the hints that a player would be given.
fn steps() -> impl Iterator<Item = (&'static Sample, Step)> {
    let hints = samples()[..2000]
        .iter()
        .filter_map(|sample| Some((sample, up_to_hard().simplest_step(&sample.position, &mut |_| {})?)));
    plain_techniques().flat_map(|technique| open_steps(technique).take(100)).chain(hints)
}

fn text(catalogue: &Catalogue, frame: &Frame) -> String {
    let sentences: Vec<_> = frame.sentences.iter().map(|sentence| catalogue.text(sentence)).collect();
    sentences.join(&catalogue.text(&Message::sentence_joint()))
}

fn role(mark: &Mark) -> Option<Role> {
    match *mark {
        Mark::Tint { role, .. }
        | Mark::Outline { role, .. }
        | Mark::Ring { role, .. }
        | Mark::Candidate { role, .. } => Some(role),
        Mark::Answer(_) => Some(Role::Place),
        _ => None,
    }
}

#[test]
fn plain_steps_are_well_explained() {
    steps().for_each(|(sample, step)| assert_well_explained(&sample.position, &step));
}

pub fn assert_well_explained(position: &Position, step: &Step) {
    let explanation = explain(position, step);
    for locale in locales() {
        assert_complete_and_short(&locale.catalogue, &explanation);
    }
    assert_only_the_last_stage_shows_the_effects(&explanation, step);
    assert_marks_describe(position, &explanation, step);
    assert_the_transcript_lists_each_thing_once(position, step);
}

fn assert_the_transcript_lists_each_thing_once(position: &Position, step: &Step) {
    for sentence in transcribe(position, step).concat() {
        let Some(Argument::All(items)) = sentence.argument("items") else { continue };
        let repeats = (1..items.len()).any(|index| items[..index].contains(&items[index]));
        assert!(!repeats, "{}", english().catalogue.text(&sentence));
        for locale in locales() {
            assert_eq!(locale.catalogue.check(&sentence), Ok(()));
        }
    }
}

fn assert_complete_and_short(catalogue: &Catalogue, explanation: &Explanation) {
    assert_eq!(catalogue.check(&explanation.name), Ok(()));
    let strips = [(&explanation.look, STRIP), (&explanation.technique, STRIP)];
    for (frame, room) in strips.into_iter().chain(explanation.why.iter().map(|frame| (frame, CARD))) {
        let text = text(catalogue, frame);
        assert!(text.width() <= room, "too long: {text}");
        let opens = |first: char| (first.is_alphabetic() && !first.is_lowercase()) || first == '¿';
        assert!(text.starts_with(opens) && text.ends_with(['.', '?', '。', '？']), "not a sentence: {text}");
        for sentence in &frame.sentences {
            assert_eq!(catalogue.check(sentence), Ok(()));
            for coloured in catalogue.spans(sentence).iter().filter_map(|span| span.role) {
                let drawn = frame.marks.iter().any(|mark| role(mark) == Some(coloured));
                assert!(drawn, "no mark is {coloured:?} for: {text}");
            }
        }
    }
}

fn assert_only_the_last_stage_shows_the_effects(explanation: &Explanation, step: &Step) {
    let shown = |frame: &Frame| -> HashSet<Candidate> {
        let effect = |mark: &Mark| match *mark {
            Mark::Answer(candidate) | Mark::Candidate { candidate, role: Role::Remove } => Some(candidate),
            _ => None,
        };
        frame.marks.iter().filter_map(effect).collect()
    };
    assert!(shown(&explanation.look).is_empty() && shown(&explanation.technique).is_empty());
    let effects = step.effects.place.iter().chain(&step.effects.remove).copied().collect();
    assert_eq!(shown(&explanation.why[0]), effects);
}

fn assert_marks_describe(position: &Position, explanation: &Explanation, step: &Step) {
    for frame in [&explanation.look, &explanation.technique].into_iter().chain(&explanation.why) {
        let is_noted = |cell| frame.marks.contains(&Mark::Notes { cell, digits: position.candidates(cell) });
        for mark in &frame.marks {
            let truthful = match *mark {
                Mark::Tint { cells, .. } | Mark::Outline { cells, .. } => !cells.is_empty(),
                Mark::Ring { cell, .. } => position.grid()[cell].is_some(),
                Mark::Answer(candidate) => position.has(candidate),
                Mark::Cross(cell) => position.empty_cells().contains(cell),
                Mark::Ray { from, to } => position.layout().peers(from).contains(to),
                Mark::Candidate { candidate, .. } => {
                    position.has(candidate)
                        && (is_noted(candidate.cell) || matches!(step.proof, Proof::Direct(_)))
                }
                Mark::Notes { cell, digits } => digits == position.candidates(cell),
                Mark::Link { from, to, .. } => [from, to]
                    .iter()
                    .all(|node| !node.cells.is_empty() && node.cells.is_subset(position.places(node.digit))),
            };
            assert!(truthful, "{mark:?} for {step:?}");
        }
    }
}

#[test]
fn a_hidden_single_circles_only_the_digits_that_matter() {
    let layout = Layout::classic();
    let rows = [".26...5..", "...5.....", ".........", ".........", ".........", ".5.......", "5........"];
    let position = Position::new(&layout, &Grid::from_line(&format!("{:.<81}", rows.concat()), 9).unwrap());
    let step = Technique::HiddenSingleBox.first_step(&position).unwrap();
    let why = &explain(&position, &step).why[0];
    assert_eq!(
        text(&english().catalogue, why),
        "There is no 5 in the top-left box yet. The circled 5s rule out every empty cell in it but one, \
         so the 5 goes there: row 3, column 3."
    );
    let rays: Vec<_> = why.marks.iter().filter(|mark| matches!(mark, Mark::Ray { .. })).copied().collect();
    let ray = |from: (usize, usize), to: (usize, usize)| Mark::Ray {
        from: layout.cell_at(from.0, from.1),
        to: layout.cell_at(to.0, to.1),
    };
    assert_eq!(rays, [ray((1, 3), (1, 0)), ray((5, 1), (1, 1)), ray((6, 0), (0, 0))]);
}

#[test]
fn a_single_shows_the_cage_or_diagonal_that_it_rests_on() {
    // Row 1 lacks 1 and 2. The 1 in the centre sees its first cell only along a diagonal, or in a cage.
    let givens = Grid::from_line(&format!("{:.<40}{:.<41}", "..3456789", "1"), 9).unwrap();
    let cage = Cage { sum: 3, cells: [0, 40].into_iter().map(Cell::from_index).collect() };
    let killer = Rules { cages: vec![cage], ..Rules::classic() };
    for (rules, kind, cells) in
        [(Rules::diagonal(), "diagonal", Rules::diagonals(9)[0]), (killer, "cage", cage.cells)]
    {
        let layout = Layout::new(rules).unwrap();
        let position = Position::new(&layout, &givens);
        for technique in [Technique::HiddenSingleLine, Technique::NakedSingle] {
            let why = &explain(&position, &technique.first_step(&position).unwrap()).why[0];
            assert!(text(&english().catalogue, why).contains(&format!("No digit repeats in a {kind}.")));
            assert!(why.marks.contains(&Mark::Outline { cells, role: Role::Extra }));
        }
    }
}

#[test]
fn houses_have_distinct_names_in_every_layout() {
    for layout in crate::testing::layouts() {
        for locale in locales() {
            let name = |house| locale.catalogue.text(&names::house(&layout, house));
            let names: HashSet<_> = layout.houses().iter().map(name).collect();
            assert_eq!(names.len(), layout.houses().len(), "{}", locale.tag);
        }
    }
    let name = |layout: &Layout, house| english().catalogue.text(&names::house(layout, house));
    let mut rules = Rules::boxed(3, 2);
    rules.extra_houses.push((1..=6).map(|step| Cell::from_index(5 * step)).collect::<CellSet>());
    let layout = Layout::new(rules).unwrap();
    assert_eq!(name(&layout, layout.region_of(layout.cell_at(2, 5))), "the middle-right box");
    assert_eq!(
        name(&layout, layout.houses_of_kind(HouseKind::Extra).first().unwrap()),
        "the rising diagonal"
    );
}
