//! HoDoKu's regression library: each line names a step that our finders must list.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::path::Path;

use nonet_engine::text::LibraryLine;
use nonet_engine::{Candidate, Effects, Layout, Position, Want, check};

use crate::corpus;
use crate::table::Table;

pub fn library(directory: &Path, table: &mut Table) -> Result<(), String> {
    let layout = Layout::classic();
    let mut by_code: BTreeMap<String, Vec<(usize, LibraryLine)>> = BTreeMap::new();
    for (index, line) in corpus::lines(&directory.join("techniques.txt"))?.iter().enumerate() {
        let line: LibraryLine = line.parse().map_err(|error| format!("line {}: {error}", index + 1))?;
        by_code.entry(line.code.clone()).or_default().push((index + 1, line));
    }
    for (code, lines) in by_code {
        let name = format!(
            "library {code} {}",
            lines[0].1.techniques().first().map_or("unknown", |first| first.id())
        );
        let case = |(number, line): &(usize, LibraryLine)| {
            case(&layout, line).map_err(|cause| format!("line {number}: {cause}"))
        };
        table.row(&name, lines.iter().map(case));
    }
    Ok(())
}

fn case(layout: &Layout, line: &LibraryLine) -> Result<(), String> {
    let position = line.position(layout);
    let lists_nothing = line.effects == Effects::default();
    let (mut is_found, mut rejected) = (false, None);
    for technique in line.techniques() {
        technique.find(&position, Want::All, |step| {
            rejected = check(&position, &step).err().map(|error| format!("{error}: {step:?}"));
            is_found |= lists_nothing || matches(&position, &step.effects, &line.effects);
            if is_found || rejected.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        rejected.take().map_or(Ok(()), Err)?;
    }
    match (is_found, line.variant == "x") {
        (true, false) | (false, true) => Ok(()),
        (false, false) => Err("no step has the listed effects".into()),
        (true, true) => Err("found a step that is not there".into()),
    }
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
