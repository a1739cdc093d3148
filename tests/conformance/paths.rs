//! Hints alone finish every puzzle, and each is proved, true and fit to show.

use std::path::Path;

use nonet_engine::words::Catalogue;
use nonet_engine::{Candidate, Layout, Level, Position, Puzzle, Tutor, check, explain};

use crate::corpus;
use crate::table::Table;

pub fn hints(directory: &Path, table: &mut Table) -> Result<(), String> {
    let layout = Layout::classic();
    let english = english();
    let rated = corpus::table(&directory.join("rated.tsv"))?.into_iter().map(|(puzzle, _)| puzzle).collect();
    let hardest = corpus::lines(&directory.join("solve/hardest-1106.txt"))?;
    let hardest = hardest.iter().map(|line| corpus::puzzle(line)).collect::<Result<_, _>>()?;
    for (name, puzzles) in [("hints: rated", rated), ("hints: hardest-1106", hardest)] {
        let puzzles: Vec<Puzzle> = puzzles;
        table.row_on_all_cores(name, &puzzles, |puzzle| {
            follow(&layout, &english, puzzle)
                .map(drop)
                .map_err(|cause| format!("{}: {cause}", puzzle.givens()))
        });
    }
    Ok(())
}

pub fn english() -> Catalogue {
    Catalogue::parse(include_str!("../../locales/en.ftl"))
}

/// Gives the level of the hardest hint.
pub fn follow(layout: &Layout, english: &Catalogue, puzzle: &Puzzle) -> Result<Option<Level>, String> {
    let mut hardest = None;
    let (mut position, mut tutor) = (Position::new(layout, puzzle.givens()), Tutor::default());
    let is_true = |candidate: &Candidate| puzzle.solution()[candidate.cell] == Some(candidate.digit);
    while !position.empty_cells().is_empty() {
        let step = tutor.next_step(&position, &mut |_| {}).ok_or("no hint")?;
        let id = step.technique.id();
        check(&position, &step).map_err(|error| format!("{id}: {error}"))?;
        if !step.effects.place.iter().all(is_true) || step.effects.remove.iter().any(is_true) {
            return Err(format!("{id} contradicts the solution"));
        }
        let words = explain(&position, &step);
        let frames = [words.look, words.technique].into_iter().chain(words.why);
        for message in frames.flat_map(|frame| frame.sentences).chain([words.name]) {
            english.check(&message).map_err(|missing| format!("{id} lacks the words for {missing}"))?;
        }
        position.apply(&step.effects);
        hardest = hardest.max(step.technique.level());
    }
    Ok(hardest)
}
