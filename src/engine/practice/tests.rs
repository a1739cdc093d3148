use super::*;
use crate::Technique::*;
use crate::marks::Mark;
use crate::words::locales::locales;
use crate::{Frame, Tutor, Variant, Want};

/// No position is known where these are the easiest way forward, so they have an example and no exercise.
const KNOWN_GAPS: &[Technique] = &[
    // An earlier rung has had a step in every position met.
    DirectClaiming,
    UniqueRectangle6,
    RemotePair,
    AlsXyWing,
    AlsChain,
    DigitForcingChain,
    // No generated puzzle on the shelf is hard enough.
    DynamicNetPlus,
    NestedNet,
    CaseAnalysis,
];

fn taught() -> Vec<Technique> {
    Ladder::teaching().rungs().to_vec()
}

fn practised() -> impl Iterator<Item = Technique> {
    taught().into_iter().filter(|technique| !KNOWN_GAPS.contains(technique))
}

/// The position of a snapshot, once it is shown to be on the way to a puzzle's one solution.
fn sound<'a>(layout: &'a Layout, snapshot: &Snapshot) -> Position<'a> {
    let solution = *Puzzle::new(layout, snapshot.givens).unwrap().solution();
    let position = snapshot.position(layout);
    assert!(
        solution.entries().all(|each| position.has(each) || position.grid()[each.cell] == Some(each.digit))
    );
    position
}

fn assert_needs(position: &Position, technique: Technique) {
    for earlier in taught().into_iter().take_while(|&rung| rung != technique) {
        assert_eq!(earlier.first_step(position), None, "{technique:?} is not needed");
    }
    assert_eq!(check(position, &technique.first_step(position).unwrap()), Ok(()));
}

/// The answer that the explanation draws is judged right, and the notes hide nothing.
fn assert_can_be_answered(exercise: &Exercise, technique: Technique) {
    let layout = &exercise.snapshot.layout().unwrap();
    assert_eq!(Variant::of(layout.rules()), technique.variant().unwrap_or(Variant::Classic));
    let position = sound(layout, &exercise.snapshot);
    let step = simplest_step(&position, technique).unwrap();
    assert_eq!(exercise.explanation, explain(&position, &step));
    let answer = if exercise.places { step.effects.place[0] } else { step.effects.remove[0] };
    let judgement = judge(layout, &exercise.snapshot, technique, answer, exercise.places);
    assert!(matches!(judgement, Judgement::Right(shown) if shown.name == technique.name()), "{technique:?}");
    if exercise.snapshot.notes.is_empty() {
        assert!(exercise.places && exercise.snapshot.progress.remove.is_empty());
    } else {
        assert!(exercise.snapshot.notes.iter().copied().eq(candidates(&position)));
    }
}

#[test]
fn every_technique_on_the_ladder_has_a_checked_example() {
    for technique in taught() {
        let example = example(technique).unwrap_or_else(|| panic!("{technique:?} has no example"));
        assert_can_be_answered(&example, technique);
    }
}

#[test]
fn every_shipped_position_needs_its_technique_in_any_disguise() {
    let mut rng = Rng::new(1);
    assert_eq!(taught().into_iter().flat_map(shelf::shipped).count(), shelf::SHIPPED.lines().count());
    for technique in practised() {
        for snapshot in shelf::shipped(technique) {
            let layout = snapshot.layout().unwrap();
            assert_needs(&sound(&layout, &snapshot), technique);
            if layout.is_classic() {
                assert_needs(&sound(&layout, &Disguise::random(&mut rng).snapshot(&snapshot)), technique);
            }
        }
    }
}

#[test]
fn every_exercise_needs_its_technique() {
    for technique in practised() {
        let exercises =
            [1, 2].map(|seed| exercise(technique, seed).unwrap_or_else(|| panic!("{technique:?}")));
        assert_ne!(exercises[0], exercises[1]);
        for exercise in exercises {
            assert_needs(&exercise.snapshot.position(&exercise.snapshot.layout().unwrap()), technique);
            assert_can_be_answered(&exercise, technique);
        }
    }
    assert_eq!(exercise(XyWing, 1), exercise(XyWing, 1));
}

#[test]
fn each_known_gap_has_a_stand_in_whose_step_is_judged_right() {
    let layout = Layout::classic();
    for &technique in KNOWN_GAPS {
        let Exercise { snapshot, places, is_stand_in, .. } = stand_in(technique, 1).unwrap();
        let effects = simplest_step(&sound(&layout, &snapshot), technique).unwrap().effects;
        let answer = if places { effects.place[0] } else { effects.remove[0] };
        assert!(
            is_stand_in
                && matches!(judge(&layout, &snapshot, technique, answer, places), Judgement::Right(_)),
            "{technique:?}"
        );
    }
}

#[test]
fn known_gaps_and_techniques_off_the_ladder_have_no_exercise() {
    for &technique in KNOWN_GAPS.iter().chain(&[TemplateSet]) {
        assert_eq!(exercise(technique, 1), None, "{technique:?}");
    }
}

#[test]
fn every_possible_answer_is_judged_for_the_right_reason() {
    let layout = Layout::classic();
    for technique in [HiddenSingleBox, NakedPair, XyWing] {
        let snapshot = exercise(technique, 3).unwrap().snapshot;
        let (position, puzzle) = (snapshot.position(&layout), Puzzle::new(&layout, snapshot.givens).unwrap());
        let steps = technique.steps(&position, Want::All);
        let in_cell = |cell| layout.digits().iter().map(move |digit| Candidate::new(cell, digit));
        for (answer, places) in
            layout.cells().iter().flat_map(in_cell).flat_map(|each| [(each, true), (each, false)])
        {
            let effects =
                steps.iter().map(|step| if places { &step.effects.place } else { &step.effects.remove });
            let is_effect = effects.flatten().any(|&effect| effect == answer);
            let Judgement::Wrong(frame) = judge(&layout, &snapshot, technique, answer, places) else {
                assert!(is_effect);
                continue;
            };
            assert!(!is_effect);
            let clashes = position.grid().cells_with(answer.digit).intersects(layout.peers(answer.cell));
            let reason = match (puzzle.solution()[answer.cell] == Some(answer.digit), places) {
                _ if position.grid()[answer.cell].is_some() => "practice-filled",
                _ if clashes => "practice-clash",
                _ if !position.has(answer) => "practice-gone",
                (false, true) => "practice-not-the-answer",
                (true, false) => "practice-is-the-answer",
                _ => "practice-true",
            };
            assert_eq!(frame.sentences[0].id, reason);
            assert_is_worded_and_gives_nothing_away(&frame, answer);
        }
    }
}

fn assert_is_worded_and_gives_nothing_away(frame: &Frame, answer: Candidate) {
    for locale in locales() {
        frame.sentences.iter().for_each(|sentence| assert_eq!(locale.catalogue.check(sentence), Ok(())));
    }
    for mark in &frame.marks {
        match *mark {
            Mark::Answer(_) => panic!("{frame:?}"),
            Mark::Candidate { candidate, .. } => assert_eq!(candidate, answer),
            _ => {}
        }
    }
}

#[test]
fn a_true_answer_by_another_technique_names_it() {
    let (layout, snapshot) = (Layout::classic(), example(Pointing).unwrap().snapshot);
    let answer = Pointing.first_step(&snapshot.position(&layout)).unwrap().effects.remove[0];
    let Judgement::Wrong(frame) = judge(&layout, &snapshot, NakedSingle, answer, false) else { panic!() };
    assert_eq!(frame.sentences.last().unwrap().argument("technique"), Some(&Pointing.name().into()));
}

#[test]
fn a_puzzle_to_order_needs_its_technique_and_nothing_harder() {
    let layout = Layout::classic();
    for technique in [FullHouse, NakedSingle, HiddenPair, XWing, WWing, NakedQuad, XyChain, CellForcingChain]
    {
        let (_, puzzle, level) = to_order(&Order::Needing(technique), 1).unwrap();
        assert_eq!(Puzzle::new(&layout, *puzzle.givens()).as_ref(), Ok(&puzzle));
        let start = Position::new(&layout, puzzle.givens());
        assert!(Tutor::default().path(&mut start.clone()).any(|hint| hint.technique == technique));
        let mut stuck = start;
        Ladder::teaching().only(|rung| rung < technique).climb(&mut stuck).for_each(drop);
        assert!(!stuck.grid().is_full(), "{technique:?} is not needed");
        assert_eq!(Some(level), technique.level(), "{technique:?}");
    }
}

#[test]
fn a_variant_technique_is_ordered_in_its_own_variant() {
    for technique in taught().into_iter().filter(|technique| technique.variant().is_some()) {
        let (rules, puzzle, level) =
            to_order(&Order::Needing(technique), 1).unwrap_or_else(|| panic!("{technique:?}"));
        assert_eq!((Some(Variant::of(&rules)), Some(level)), (technique.variant(), technique.level()));
        let layout = Layout::new(rules).unwrap();
        let mut position = Position::new(&layout, puzzle.givens());
        let hints = Vec::from_iter(Tutor::default().path(&mut position));
        assert!(hints.iter().any(|hint| hint.technique == technique) && position.grid() == puzzle.solution());
    }
}

#[test]
fn the_ticked_techniques_alone_solve_a_puzzle_to_order_which_uses_the_hardest() {
    let orders: [&[Technique]; 4] = [
        &[FullHouse],
        &[NakedSingle],
        &[XyWing, HiddenSingleBox, NakedSingle],
        &[FullHouse, HiddenSingleBox, HiddenSingleLine, NakedSingle, Pointing, Skyscraper],
    ];
    let layout = Layout::classic();
    for ticked in orders {
        let (_, puzzle, _) = to_order(&Order::Only(ticked.to_vec()), 2).unwrap();
        let mut position = Position::new(&layout, puzzle.givens());
        let ladder = Ladder::teaching().only(|rung| ticked.contains(&rung));
        let hardest = ladder.climb(&mut position).map(|step| step.technique).max();
        assert_eq!((position.grid(), hardest.as_ref()), (puzzle.solution(), ticked.iter().max()));
    }
}

#[test]
fn an_order_that_cannot_be_met_gives_nothing() {
    for order in [
        Order::Only(Vec::new()),
        Order::Only(vec![XWing]),
        Order::Only(vec![Innie]),
        Order::Needing(TemplateSet),
    ] {
        assert_eq!(to_order(&order, 1), None);
    }
}

#[test]
fn a_puzzle_resists_only_if_singles_leave_some_of_it() {
    let layout = Layout::classic();
    let of = |level| resistance(&layout, crate::generate(&layout, level, 1).unwrap().givens());
    assert_eq!(of(Level::Easy), 0);
    assert!(of(Level::Extreme) > of(Level::Medium) && of(Level::Medium) > 0);
}
