use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytes;
use nonet_engine::text::{Entry, LINE_LIMIT, ReadError, Reader, Shape};
use nonet_engine::{Layout, Variant};

use crate::arguments::variant_parser;
use crate::output::{Answers, say};
use crate::rules::Rulebook;
use crate::status::{Failure, Status};
use crate::stream::Stream;

#[derive(clap::Args)]
pub struct Input {
    /// A file of puzzles, as lines, grids, saved games or links [default: standard input]
    file: Option<PathBuf>,
    /// The kind of Sudoku, where plain cells cannot say it [default: each puzzle's own]
    #[arg(long, ignore_case = true, value_parser = variant_parser())]
    variant: Option<Variant>,
    #[arg(skip)]
    needs_progress: bool,
}

/// Where a puzzle stands in the input.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// From 0, counting unreadable puzzles too.
    pub index: usize,
    /// The shape of the last readable puzzle before it.
    pub follows: Option<Shape>,
}

type Job = (Place, Result<Entry, ReadError>);

impl Input {
    /// Progress may stand below its grid, so a grid is then answered only when something else follows it.
    pub fn with_progress(self, needs_progress: bool) -> Self {
        Self { needs_progress, ..self }
    }

    /// Answers the puzzles as they arrive, at most `batch` at a time, and reports those that cannot be read.
    pub fn each_puzzle(
        self,
        stream: Stream,
        batch: usize,
        answer: impl Fn(&Layout, Place, &Entry, &mut Answers) -> io::Result<()> + Send + Sync + 'static,
    ) -> Result<(), Failure> {
        let path = self.file.filter(|path| path != "-");
        let name = path.as_ref().map_or("standard input".into(), |path| path.display().to_string());
        let failure = move |error| Failure::Read { name: name.clone(), error };
        if path.is_none() && io::stdin().is_terminal() {
            say("type or paste a puzzle, and then an empty line; Ctrl-D ends the input");
        } else {
            stream.console.track_progress(None);
        }
        let reader = if self.needs_progress { Reader::default() } else { Reader::eager() };
        let rulebook = Rulebook::new(self.variant);
        let mut puzzles = Puzzles::new(
            reader.of_size(rulebook.size()),
            match path {
                Some(path) => Box::new(File::open(path).map_err(&failure)?),
                None => Box::new(io::stdin()),
            },
        );
        let batches = std::iter::from_fn(move || puzzles.next_batch(batch).map_err(&failure).transpose());
        stream.run(batches, move |(place, result), out| {
            match result {
                Ok(mut entry) => match rulebook.apply(&mut entry) {
                    Ok(layout) => answer(&layout, place, &entry, out)?,
                    Err(error) => out.problem(Status::Failed, format_args!("line {}: {error}", entry.line)),
                },
                Err(error) => out.problem(Status::Failed, error),
            }
            Ok(())
        })
    }
}

type Source = Box<dyn Read + Send>;

struct Puzzles {
    source: BufReader<DecodeReaderBytes<Source, Vec<u8>>>,
    line: Vec<u8>,
    /// Gone when the input is over.
    reader: Option<Reader>,
    next: Place,
    ready: VecDeque<Job>,
}

impl Puzzles {
    fn new(reader: Reader, source: Source) -> Self {
        Self {
            source: BufReader::with_capacity(LINE_LIMIT, DecodeReaderBytes::new(source)),
            line: Vec::new(),
            reader: Some(reader),
            next: Place::default(),
            ready: VecDeque::new(),
        }
    }

    /// Waits for input only when it has nothing to hand over, so a puzzle that comes alone is answered at once.
    fn next_batch(&mut self, size: usize) -> io::Result<Option<Vec<Job>>> {
        while self.reader.is_some()
            && (self.ready.is_empty() || self.ready.len() < size && self.source.buffer().contains(&b'\n'))
        {
            self.read_line().inspect_err(|_| self.reader = None)?;
        }
        let size = size.min(self.ready.len());
        Ok((size > 0).then(|| self.ready.drain(..size).collect()))
    }

    fn read_line(&mut self) -> io::Result<()> {
        self.line.clear();
        self.source.by_ref().take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut self.line)?;
        let Some(reader) = &mut self.reader else { return Ok(()) };
        let mut results = reader.feed(&self.line);
        let goes_on = self.line.ends_with(b"\n") || self.line.len() > LINE_LIMIT && reader.takes_pieces();
        // Either the input is over, or this line is past the limit and may never end.
        if !goes_on {
            results.extend(self.reader.take().into_iter().flat_map(Reader::finish));
        }
        for result in results {
            let follows = result.as_ref().map_or(self.next.follows, |entry| Some(entry.shape));
            self.ready.push_back((self.next, result));
            self.next = Place { index: self.next.index + 1, follows };
        }
        Ok(())
    }
}
