/// Playing time. `now` is any clock in milliseconds that never goes back.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    banked: u32,
    running_since: Option<u64>,
}

impl Stopwatch {
    pub fn read(self, now: u64) -> u32 {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.banked.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Starts or stops, and catches up with `at_least`, which another tab may have played.
    pub fn set(&mut self, now: u64, running: bool, at_least: u32) {
        *self = Self { banked: self.read(now).max(at_least), running_since: running.then_some(now) };
    }
}
