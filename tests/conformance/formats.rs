//! Each sample in the folder `formats`, beside the corpus, reads as its `expected.tsv` says.

use std::fs;
use std::path::Path;

use nonet_engine::Grid;
use nonet_engine::text::{self, Fault, ReadError};

use crate::corpus;
use crate::table::Table;

pub fn samples(directory: &Path, table: &mut Table) -> Result<(), String> {
    let folder = directory.join("../formats");
    if !folder.is_dir() {
        println!("Skipped formats: there is no folder {}.", folder.display());
        return Ok(());
    }
    let lines = corpus::lines(&folder.join("expected.tsv"))?;
    let cases = lines[1..].iter().map(|line| match line.split('\t').collect::<Vec<_>>()[..] {
        [name, must, givens, placed] => {
            check(&folder.join(name), must, [givens, placed]).map_err(|cause| format!("{name}: {cause}"))
        }
        _ => Err(format!("{line}: not four columns")),
    });
    table.row("formats", cases);
    Ok(())
}

fn check(file: &Path, must: &str, expected: [&str; 2]) -> Result<(), String> {
    let bytes = fs::read(file).map_err(|error| error.to_string())?;
    let entries = match text::read_file(&encoding_rs::UTF_8.decode(&bytes).0)
        .and_then(|list| list.into_iter().collect::<Result<Vec<_>, _>>())
    {
        Err(ReadError::At { fault: Fault::Unsupported(_), .. }) if must == "read-or-refuse" => return Ok(()),
        entries => entries.map_err(|error| error.to_string())?,
    };
    let snapshot = &entries[0].snapshot;
    let mut placed = Grid::empty(snapshot.givens.size());
    snapshot.progress.place.iter().for_each(|put| placed[put.cell] = Some(put.digit));
    let placed = if placed.filled().is_empty() { "-".into() } else { placed.to_string() };
    let found = [snapshot.givens.to_string(), placed];
    if found == expected { Ok(()) } else { Err(format!("read as {found:?}")) }
}
