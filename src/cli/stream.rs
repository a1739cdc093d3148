//! Answers jobs on every core, and prints the answers in the order of the jobs.

use std::sync::{Arc, mpsc};
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::output::{Answers, Console};
use crate::status::Failure;

/// How many batches each thread may be ahead of the printing. This bounds memory, and keeps the other threads
/// busy behind a slow puzzle.
const LEAD: usize = 8;

pub struct Stream<'a> {
    pool: ThreadPool,
    pub console: &'a mut Console,
}

impl<'a> Stream<'a> {
    pub fn new(threads: Option<u16>, console: &'a mut Console) -> Result<Self, Failure> {
        // Given 0, rayon takes RAYON_NUM_THREADS, or else the number of cores.
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build()?;
        Ok(Self { pool, console })
    }

    /// Stops at the first failure, after printing everything that comes before it.
    pub fn run<Job: Send + 'static>(
        self,
        mut batches: impl Iterator<Item = Result<Vec<Job>, Failure>> + Send + 'static,
        answer: impl Fn(Job, &mut Answers) -> Result<(), Failure> + Send + Sync + 'static,
    ) -> Result<(), Failure> {
        let Self { pool, console } = self;
        let work = Arc::new(move |batch: Result<Vec<Job>, Failure>| {
            let mut answers = Answers::default();
            let outcome = batch.and_then(|jobs| {
                answers.puzzles = jobs.len();
                jobs.into_iter().try_for_each(|job| answer(job, &mut answers))
            });
            (answers, outcome)
        });
        let mut print = |(answers, outcome)| {
            console.print(&answers)?;
            outcome
        };
        if pool.current_num_threads() == 1 {
            return batches.try_for_each(|batch| print(work(batch)));
        }

        // Each batch joins the queue as the channel that its answers will come on.
        let (enqueue, queue) = mpsc::sync_channel(LEAD * pool.current_num_threads());
        // This thread is not scoped, because a failure must not wait for input that may never come.
        let reader = thread::spawn(move || {
            for batch in batches {
                let ((send, receive), work) = (mpsc::sync_channel(1), Arc::clone(&work));
                pool.spawn(move || drop(send.send(work(batch))));
                if enqueue.send(receive).is_err() {
                    break;
                }
            }
        });
        queue.iter().flatten().try_for_each(print)?;
        reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        Ok(())
    }
}
