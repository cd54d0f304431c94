//! The real-time guard: the backstop for code that is slow for its fuel.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;
use std::{io, thread};

use parking_lot::{Condvar, Mutex};
use rustix::time::{ClockId, clock_gettime};
use wasmtime::Engine;

const TICK: Duration = Duration::from_millis(10);
/// Ticks that no bot watches grow rare, since waking so often costs an idle process 2% of a core.
/// They never stop: a bot that was paused may go on at any time.
const UNWATCHED_TICK: Duration = Duration::from_secs(1);
const MOST_UNWATCHED_TICKS: u64 = 200;

/// Cheaper to watch than any clock.
static TICKS: AtomicU64 = AtomicU64::new(0);
static LAST_WATCHED_TICK: AtomicU64 = AtomicU64::new(0);
static IS_WATCHED_AGAIN: (Mutex<()>, Condvar) = (Mutex::new(()), Condvar::new());

/// Stops running bots from outside. Their games are left unplayed.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    is_raised: AtomicBool,
    is_paused: AtomicBool,
}

impl Interrupt {
    pub fn raise(&self) {
        self.0.is_raised.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.is_raised.load(Ordering::Relaxed)
    }

    /// A paused bot waits where it is. Its clock and its guard both stand still.
    pub fn set_paused(&self, is_paused: bool) {
        self.0.is_paused.store(is_paused, Ordering::Relaxed);
    }

    pub fn is_paused(&self) -> bool {
        self.0.is_paused.load(Ordering::Relaxed)
    }

    pub(crate) fn wait_while_paused(&self) {
        while self.is_paused() && !self.is_raised() {
            thread::sleep(20 * TICK);
        }
    }
}

/// Makes the engine's running bots report to their guard every tick, for as long as it lives.
pub(crate) fn start_ticking(engine: &Engine) -> io::Result<()> {
    let engine = engine.weak();
    let tick = move || {
        while engine.upgrade().map(|engine| engine.increment_epoch()).is_some() {
            TICKS.fetch_add(1, Ordering::Relaxed);
            thread::sleep(TICK);
            let (lock, signal) = &IS_WATCHED_AGAIN;
            let is_unwatched = |_: &mut ()| {
                TICKS.load(Ordering::Relaxed)
                    > LAST_WATCHED_TICK.load(Ordering::Relaxed) + MOST_UNWATCHED_TICKS
            };
            signal.wait_while_for(&mut lock.lock(), is_unwatched, UNWATCHED_TICK);
        }
    };
    thread::Builder::new().name("epoch".into()).spawn(tick).map(drop)
}

/// The count of ticks. Asking keeps them frequent.
fn watch_ticks() -> u64 {
    let ticks = TICKS.load(Ordering::Relaxed);
    if LAST_WATCHED_TICK.load(Ordering::Relaxed) < ticks {
        let (lock, signal) = &IS_WATCHED_AGAIN;
        let _lock = lock.lock();
        LAST_WATCHED_TICK.fetch_max(ticks, Ordering::Relaxed);
        signal.notify_all();
    }
    ticks
}

/// Unlike the time on the wall, this stands still while other programs have the processor.
pub fn thread_cpu_time() -> Duration {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Watches one call.
pub(crate) struct Guard {
    pub(crate) limit: Duration,
    /// Read at the first tick: most calls end sooner, and are spared a system call.
    first_tick: Option<Duration>,
    ticks_seen: u64,
}

impl Guard {
    pub(crate) fn new(limit: Duration) -> Self {
        Self { limit, first_tick: None, ticks_seen: watch_ticks() }
    }

    /// Whether a tick has passed since this was last asked.
    pub(crate) fn is_due(&mut self) -> bool {
        let ticks = watch_ticks();
        std::mem::replace(&mut self.ticks_seen, ticks) != ticks
    }

    pub(crate) fn has_expired(&mut self) -> bool {
        let now = thread_cpu_time();
        now - *self.first_tick.get_or_insert(now) >= self.limit
    }
}
