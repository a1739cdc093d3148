//! What `rate`, `explain` and `steps` print for one puzzle.

use std::io::{self, Write};

use nonet_engine::effort::effort;
use nonet_engine::text::{self, Entry, Format};
use nonet_engine::words::{Catalogue, Message};
use nonet_engine::{
    Assumption, Candidate, Layout, Position, Puzzle, PuzzleError, Snapshot, Technique, Tutor, level_of, rate,
    transcribe,
};
use serde::Serialize;

use crate::output::Answers;
use crate::status::Status;

/// The entry's puzzle, or else the word that stands for its answer.
fn puzzle(layout: &Layout, entry: &Entry, out: &mut Answers) -> Result<Puzzle, &'static str> {
    Puzzle::new(layout, entry.snapshot.givens).map_err(|error| {
        out.problem(Status::Unsolvable, format_args!("line {}: {error}", entry.line));
        if error == PuzzleError::SeveralSolutions { "several" } else { "none" }
    })
}

/// The givens as a line, or as a link if a line cannot carry the rules.
fn heading(Entry { snapshot, .. }: &Entry) -> String {
    text::write(Format::Line, &Snapshot::new(snapshot.rules.clone(), snapshot.givens)).trim_end().into()
}

pub fn rating(layout: &Layout, entry: &Entry, quick: bool, out: &mut Answers) -> io::Result<()> {
    let givens = heading(entry);
    let puzzle = match puzzle(layout, entry, out) {
        Ok(puzzle) => puzzle,
        Err(verdict) => return writeln!(out, "{givens}\t{verdict}"),
    };
    let rating = rate(layout, &puzzle);
    if quick {
        return writeln!(out, "{givens}\t{rating}");
    }
    let (effort, level) = (effort(layout, &puzzle), level_of(layout, &puzzle));
    writeln!(out, "{givens}\t{rating}\t{effort}\t{}\t{}", level.id(), rating.hardest.id())
}

pub fn path(layout: &Layout, entry: &Entry, words: &Catalogue, out: &mut Answers) -> io::Result<()> {
    writeln!(out, "{}", heading(entry))?;
    if let Err(verdict) = puzzle(layout, entry, out) {
        return writeln!(out, "{verdict}\n");
    }
    let (mut position, mut tutor) = (Position::new(layout, &entry.snapshot.givens), Tutor::default());
    let joint = words.text(&Message::sentence_joint());
    for number in 1.. {
        let Some(step) = tutor.next_step(&position, &mut |_| {}) else { break };
        let mut margin = format!("{number}.");
        for line in transcribe(&position, &step) {
            let sentences: Vec<_> = line.iter().map(|sentence| words.text(sentence)).collect();
            writeln!(out, "{:<4} {}", std::mem::take(&mut margin), sentences.join(&joint))?;
        }
        position.apply(&step.effects);
    }
    writeln!(out, "{}\n", position.grid())
}

#[derive(Serialize)]
struct JsonStep {
    index: usize,
    technique: &'static str,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
}

pub fn steps(
    layout: &Layout,
    index: usize,
    entry: &Entry,
    chosen: &[Technique],
    out: &mut Answers,
) -> io::Result<()> {
    let position = entry.snapshot.position(layout);
    let named = [chosen, &entry.techniques].into_iter().find(|named| !named.is_empty());
    let mut techniques = named.unwrap_or(Technique::ALL).to_vec();
    if let Err(error) = Puzzle::new(layout, entry.snapshot.givens) {
        techniques.retain(|technique| named.is_some() || technique.assumes() != Assumption::Uniqueness);
        out.notice(format_args!("line {}: {error}, so not every technique is sound here", entry.line));
    }
    let triples = |candidates: &[Candidate]| {
        let triple = |candidate: &Candidate| {
            let (row, column) = layout.coordinates(candidate.cell);
            [row + 1, column + 1, candidate.digit.get().into()]
        };
        let mut triples: Vec<_> = candidates.iter().map(triple).collect();
        triples.sort_unstable();
        triples
    };
    for technique in techniques {
        for step in technique.distinct_steps(&position) {
            let (place, remove) = (triples(&step.effects.place), triples(&step.effects.remove));
            let line = serde_json::to_string(&JsonStep { index, technique: technique.id(), place, remove })?;
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}
