use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use nonet_engine::text::{Entry, LINE_LIMIT, ReadError, Reader};

use crate::status::{Failure, Report, Status};

#[derive(clap::Args)]
pub struct Input {
    /// A file of puzzles, each a line of 81 cells or 9 rows of 9 [default: standard input]
    file: Option<PathBuf>,
}

impl Input {
    /// Answers the puzzles as they arrive, and reports those that cannot be read. Both kinds are numbered, from 0.
    pub fn each_puzzle(
        &self,
        report: &mut Report,
        mut answer: impl FnMut(usize, &Entry, &mut Report) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut source = BufReader::new(DecodeReaderBytes::new(self.open(report)?));
        let mut indexes = 0..;
        let mut take = |results: Vec<Result<Entry, ReadError>>| {
            for (result, index) in results.into_iter().zip(&mut indexes) {
                match result {
                    Ok(entry) => answer(index, &entry, report)?,
                    Err(error) => report.problem(Status::Failed, error),
                }
            }
            io::Result::Ok(())
        };
        let mut reader = Reader::default();
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            let mut limited = source.by_ref().take(LINE_LIMIT as u64 + 1);
            limited.read_until(b'\n', &mut buffer).map_err(|error| self.failure(error))?;
            let line = buffer.strip_suffix(b"\n");
            take(reader.feed(&String::from_utf8_lossy(line.unwrap_or(&buffer))))?;
            // Either the input is over, or this line is past the limit and may never end.
            if line.is_none() {
                return Ok(take(reader.finish())?);
            }
        }
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }

    fn open(&self, report: &Report) -> Result<Box<dyn Read>, Failure> {
        if let Some(path) = self.path() {
            return Ok(Box::new(File::open(path).map_err(|error| self.failure(error))?));
        }
        if io::stdin().is_terminal() {
            report.notice("type or paste a puzzle, and then an empty line; Ctrl-D ends the input");
        }
        Ok(Box::new(io::stdin()))
    }

    fn failure(&self, error: io::Error) -> Failure {
        let name = self.path().map_or("standard input".into(), |path| path.display().to_string());
        Failure::Read { name, error }
    }
}
