//! When a task is tried again, and when it is given up.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tournoi_contest::Quotas;
use tournoi_host::Interrupt;
use tournoi_runner::RunError;

/// How often a task has been tried, this time included.
#[derive(Clone, Copy)]
pub(super) struct Attempt(pub(super) u32);

impl Attempt {
    const MOST: u32 = 3;

    /// Whether the task must now end without its result.
    pub(super) fn is_last_after(self, error: &RunError) -> bool {
        match error {
            // A full disk is nothing to do with this task, and is waited out.
            RunError::Interrupted | RunError::Store(_) => false,
            // The referee would fail in the same way at each try.
            RunError::Game(_) => true,
            _ => self.0 >= Self::MOST,
        }
    }
}

/// A task whose contest was erased has nothing left to do.
pub(super) fn unless_erased<T>(row: Option<T>) -> Result<T, RunError> {
    row.ok_or(RunError::Interrupted)
}

/// Raises the interrupt if a practice game or a challenge lasts too long.
pub(super) fn within_time_limit<T>(interrupt: &Interrupt, work: impl FnOnce() -> T) -> T {
    let (finished, wait) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let limit = Duration::from_mins(Quotas::PRACTICE_MINUTES);
            if wait.recv_timeout(limit) == Err(mpsc::RecvTimeoutError::Timeout) {
                interrupt.raise();
            }
        });
        let _finished = finished;
        work()
    })
}
