mod chain;
mod colouring;
mod deadly;
mod difficulty;
mod direct;
mod finishing;
mod fish;
mod leftovers;
mod net;
mod sets;
mod sums;
mod template;
mod tutor;
mod two_links;
mod variants;

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::proof::Truth;
use super::testing::{Sample, open_steps, plain_techniques, samples, stuck_samples, up_to_hard};
use super::witness::Witnesses;
use super::*;
use crate::{CellSet, Effects, Level, Position, Puzzle};

/// What every step must satisfy: it is proved, true and well explained, and its proof proves nothing false.
fn assert_sound(sample: &Sample, step: &Step) {
    let position = &sample.position;
    assert_eq!(check(position, step), Ok(()), "{step:?} in {}", position.grid());
    assert!(step.effects.place.iter().all(|&candidate| sample.is_true(candidate)), "{step:?}");
    assert!(!step.effects.remove.iter().any(|&candidate| sample.is_true(candidate)), "{step:?}");
    explain::tests::assert_well_explained(position, step);
    for candidate in sample.candidates() {
        let mut effects = Effects::default();
        if sample.is_true(candidate) { &mut effects.remove } else { &mut effects.place }.push(candidate);
        assert!(check(position, &Step { effects, ..step.clone() }).is_err(), "{candidate:?} by {step:?}");
    }
}

/// Takes one step of `technique` from each of the first `count` samples that have any, and asserts that it is
/// sound and that the checker rejects each of the proofs that `damage` makes from its own.
fn exercise(
    technique: Technique,
    samples: &[Sample],
    count: usize,
    damage: impl Fn(&Position, &Proof) -> Vec<Proof>,
) {
    let simplest = |sample: &Sample| technique.steps(&sample.position, Want::Simplest).into_iter().next();
    let found: Vec<_> =
        samples.iter().filter_map(|sample| Some((sample, simplest(sample)?))).take(count).collect();
    assert_eq!(found.len(), count, "{technique:?} is too rare in these samples");
    for (sample, step) in found {
        assert_sound(sample, &step);
        assert!(technique.first_step(&sample.position).is_some());
        for proof in damage(&sample.position, &step.proof) {
            let damaged = Step { proof, ..step.clone() };
            assert!(check(&sample.position, &damaged).is_err(), "accepted {damaged:?} for {step:?}");
        }
    }
}

#[test]
fn every_open_step_is_proved_and_agrees_with_the_solution() {
    for technique in plain_techniques() {
        let mut met = 0;
        for (sample, step) in open_steps(technique) {
            assert_eq!(check(&sample.position, &step), Ok(()), "{step:?} in {}", sample.position.grid());
            assert!(step.effects.place.iter().all(|&candidate| sample.is_true(candidate)), "{step:?}");
            assert!(!step.effects.remove.iter().any(|&candidate| sample.is_true(candidate)), "{step:?}");
            met += 1;
        }
        assert!(met >= 20, "{technique:?} was met only {met} times");
    }
}

#[test]
fn a_finder_reports_a_pattern_once_and_stops_when_told() {
    for sample in &samples()[..300] {
        for technique in plain_techniques() {
            let steps = technique.steps(&sample.position, Want::All);
            assert!(steps.iter().enumerate().all(|(index, step)| !steps[..index].contains(step)));
            let mut taken = 0;
            technique.find(&sample.position, Want::All, |_| {
                taken += 1;
                ControlFlow::Break(())
            });
            assert_eq!(taken, steps.len().min(1));
        }
    }
}

#[test]
fn ids_are_distinct_and_in_kebab_case() {
    for &technique in Technique::ALL {
        assert_eq!(Technique::from_id(technique.id()), Some(technique));
        assert!(technique.id().bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')));
    }
}

#[test]
fn a_hint_comes_from_the_lowest_rung() {
    let ladder = up_to_hard();
    assert!(ladder.rungs().is_sorted_by_key(|rung| rung.level()));
    for sample in &samples()[..2000] {
        let lowest = ladder.first_step(&sample.position).map(|step| step.technique);
        assert_eq!(
            up_to_hard().simplest_step(&sample.position, &mut |_| {}).map(|step| step.technique),
            lowest
        );
    }
}

#[test]
fn a_hint_prefers_a_removal_that_leads_to_a_placement() {
    let opens_a_single = |position: &Position, step: &Step| {
        let mut after = position.clone();
        after.apply(&step.effects);
        up_to_hard().first_step(&after).is_some_and(|next| next.technique.level() <= Some(Level::Easy))
    };
    let mut choices = 0;
    for position in samples()[..2000].iter().map(|sample| &sample.position) {
        let Some(hint) =
            up_to_hard().simplest_step(position, &mut |_| {}).filter(|hint| hint.effects.place.is_empty())
        else {
            continue;
        };
        let outcomes: HashSet<_> = hint
            .technique
            .steps(position, Want::All)
            .iter()
            .map(|step| opens_a_single(position, step))
            .collect();
        if outcomes.len() == 2 {
            assert!(opens_a_single(position, &hint));
            choices += 1;
        }
    }
    assert!(choices > 10);
}

#[test]
fn a_hidden_single_has_no_spare_witness() {
    for (sample, step) in open_steps(Technique::HiddenSingleBox).take(2000) {
        let (position, layout) = (&sample.position, sample.position.layout());
        let Proof::Single(Truth::House(house, digit)) = step.proof else { panic!("{step:?}") };
        let Witnesses { cells, unexplained } = Witnesses::against_cells(position, house, digit);
        let unseen = |cells: CellSet| {
            let empty = layout.cells_of(house) & position.empty_cells();
            empty.iter().filter(|&cell| !layout.peers(cell).intersects(cells)).count()
        };
        assert_eq!(unseen(cells), 1 + unexplained);
        assert_eq!(unseen(position.grid().cells_with(digit)), 1 + unexplained);
        assert!(cells.iter().all(|cell| unseen(cells.without(cell)) > unseen(cells)));
    }
}

#[test]
fn grading_in_bulk_agrees_with_climbing_step_by_step() {
    let ladder = up_to_hard();
    for sample in samples().iter().filter(|sample| sample.position.layout().is_classic()).take(500) {
        let (layout, grid) = (sample.position.layout(), sample.position.grid());
        let mut position = Position::new(layout, grid);
        let hardest = ladder.climb(&mut position).filter_map(|step| step.technique.level()).max();
        let level = Some(level_of(layout, &Puzzle::new(layout, *grid).unwrap()))
            .filter(|&level| level <= Level::Hard);
        assert_eq!(level, hardest.filter(|_| position.grid().is_full()), "{grid}");
    }
}

#[test]
fn the_manual_lists_every_technique_as_it_is() {
    let manual = include_str!("../../../../docs/techniques.md");
    for technique in Technique::ALL {
        let (level, weight) =
            (technique.level().map_or("–", Level::id), f32::from(technique.weight()) / 10.0);
        let row = format!("| `{}` | {level} | {weight:.1} |", technique.id());
        assert!(manual.contains(&row), "{row}");
    }
}
