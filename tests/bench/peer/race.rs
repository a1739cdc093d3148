//! Timing two contestants on the same work.

use std::hint::black_box;

use web_time::Instant;

/// Timed rounds, after one that warms up.
const ROUNDS: usize = 7;

/// Microseconds a puzzle.
pub struct Times {
    pub ours: f64,
    pub peer: f64,
}

impl Times {
    pub const HEADING: &str = "                     Nonet µs  sudoku µs    ratio";

    pub fn ratio(&self) -> f64 {
        self.peer / self.ours
    }

    pub fn row(&self, name: &str) -> String {
        format!("{name:<19}{:>10.2}{:>11.2}{:>8.2}×", self.ours, self.peer, self.ratio())
    }
}

pub fn micros<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e6
}

/// Each side does job 0, 1, 2… in turn with the other. Jobs are timed in short laps, and a lap counts at its best over
/// the rounds, so that an interruption spoils neither side's total.
pub fn race<A, B>(
    jobs: usize,
    lap: usize,
    mut ours: impl FnMut(usize) -> A,
    mut peer: impl FnMut(usize) -> B,
) -> Times {
    let mut best = vec![[f64::INFINITY; 2]; jobs.div_ceil(lap)];
    for round in 0..=ROUNDS {
        for (start, best) in (0..jobs).step_by(lap).zip(&mut best) {
            let lap = start..jobs.min(start + lap);
            let times = [
                micros(|| lap.clone().for_each(|job| drop(black_box(ours(job))))),
                micros(|| lap.clone().for_each(|job| drop(black_box(peer(job))))),
            ];
            if round > 0 {
                *best = [best[0].min(times[0]), best[1].min(times[1])];
            }
        }
    }
    let mean = |side: usize| best.iter().map(|lap| lap[side]).sum::<f64>() / jobs as f64;
    Times { ours: mean(0), peer: mean(1) }
}
