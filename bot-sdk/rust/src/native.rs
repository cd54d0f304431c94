//! Stands in for the arena in unit tests.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

thread_local! {
    static DEADLINE: Cell<Option<Instant>> = const { Cell::new(None) };
    pub(crate) static HISTORY: RefCell<Vec<(u8, i32)>> = const { RefCell::new(Vec::new()) };
}

/// Runs `think` with [`crate::time_left`] counting down from `move_time`, in real time.
///
/// ```
/// use std::time::Duration;
/// use tournoi_bot::{time_left, with_move_time};
///
/// assert!(with_move_time(Duration::from_secs(3600), time_left) > Duration::ZERO);
/// assert_eq!(time_left(), Duration::ZERO);
/// ```
pub fn with_move_time<T>(move_time: Duration, think: impl FnOnce() -> T) -> T {
    let outer = DEADLINE.replace(Some(Instant::now() + move_time));
    let answer = think();
    DEADLINE.set(outer);
    answer
}

pub(crate) fn time_left() -> Duration {
    DEADLINE.get().map_or(Duration::ZERO, |end| end.saturating_duration_since(Instant::now()))
}

pub(crate) fn history() -> Vec<(u8, i32)> {
    HISTORY.with_borrow(Vec::clone)
}

pub(crate) fn legal_moves() -> Vec<i32> {
    Vec::new()
}
