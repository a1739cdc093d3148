//! HoDoKu's regression library: each line names a step that our finders must list, or with `x`, must not.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

use nonet_engine::text::LibraryLine;
use nonet_engine::{Candidate, Effects, Layout, Position, Want, check};
use rayon::prelude::*;

use crate::corpus;
use crate::table::Table;

pub fn library(directory: &Path, table: &mut Table) -> Result<(), String> {
    if !table.includes("library") {
        return Ok(());
    }
    let layout = Layout::classic();
    let parse = |line: &String| line.parse().map_err(|error| format!("{line}: {error}"));
    let lines: Vec<LibraryLine> =
        corpus::lines(&directory.join("techniques.txt"))?.iter().map(parse).collect::<Result<_, _>>()?;
    let results: Vec<_> = lines.par_iter().map(|line| is_listed(&layout, line)).collect();
    let place = |index: usize| format!("line {}, code {}", index + 1, lines[index].code);
    let is_negative = |index: usize| lines[index].variant == "x";
    let passes = |index: usize| results[index] == Ok(!is_negative(index));
    let all = || 0..lines.len();

    let accepted =
        |index: usize| results[index].clone().map(drop).map_err(|cause| format!("{}: {cause}", place(index)));
    table.row("library: every step met is proved", all().map(accepted));
    let negatives = all().filter(|&index| is_negative(index));
    table.row(
        "library: x cases",
        negatives.map(|index| passes(index).then_some(()).ok_or_else(|| place(index))),
    );
    let share = all().filter(|&index| passes(index)).count() as f64 / lines.len() as f64;
    table.figure("library: share of cases that pass", share, 0.99);
    all().filter(|&index| !passes(index)).for_each(|index| println!("  fails: {}", place(index)));
    Ok(())
}

/// Whether some step has the line's effects. Fails if the checker rejects a step on the way.
fn is_listed(layout: &Layout, line: &LibraryLine) -> Result<bool, String> {
    let position = line.position(layout);
    let lists_nothing = line.effects == Effects::default();
    let mut outcome = Ok(false);
    for technique in line.techniques() {
        technique.find(&position, Want::All, |step| {
            outcome = match check(&position, &step) {
                Ok(()) => Ok(lists_nothing || matches(&position, &step.effects, &line.effects)),
                Err(error) => Err(format!("{error}: {step:?}")),
            };
            if outcome == Ok(false) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if outcome != Ok(false) {
            break;
        }
    }
    outcome
}

/// HoDoKu writes a loop's placement, and a BUG's, as the removal of the cell's other candidates.
fn matches(position: &Position, ours: &Effects, theirs: &Effects) -> bool {
    let set = |candidates: &[Candidate]| candidates.iter().copied().collect::<BTreeSet<_>>();
    let (mut placed, mut removed) = (set(&ours.place), set(&ours.remove));
    if theirs.place.is_empty() {
        for Candidate { cell, digit } in std::mem::take(&mut placed) {
            removed.extend(
                position.candidates(cell).without(digit).iter().map(|other| Candidate::new(cell, other)),
            );
        }
    }
    placed == set(&theirs.place) && removed == set(&theirs.remove)
}
