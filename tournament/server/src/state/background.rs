//! What the background tasks share with one another, and with requests.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use tournoi_base::Message;
use tournoi_runner::queue::Queue;
use tournoi_runner::{Machine, Priority};
use tournoi_worker::nats::Bridge;
use tournoi_worker::{Crew, Slots};

use super::assessments::Assessments;
use super::leagues::Leagues;
use super::long_checks::LongChecks;
use super::surveys::Surveys;
use crate::config::Config;

/// Niceness. Pages come first, then checks that have just begun, then tournaments, and last
/// long checks, leagues and challenges.
pub(crate) const QUICK: i32 = 3;
pub(crate) const SLOW: i32 = 11;
pub(crate) const BULK: i32 = 16;
pub(crate) const IDLE: i32 = Priority::LOWEST;
/// Each may hold a Python runtime.
const IDLE_PROCESSES: usize = 4;

/// Work that the dispatcher starts on a thread of its own, by the id of its row in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Task {
    QuickCheck(u64),
    LongCheck(u64),
    Practice(u64),
    Challenge(u64),
    /// Plays this contest's league, until it rests.
    League(u64),
    /// Begins a tournament of this contest.
    Start(u64),
    Tournament(u64),
    /// A gradebook's ladder, which has no row.
    Assessment(u64),
    /// One bot's moves, to compare with others'. It has no row either.
    Survey(u64),
    /// Gets the Python runtimes ready before the first hand-in.
    WarmUp,
    /// Finishes erasing a contest from the disk.
    Scrub,
    /// Looks at the disk, and does what had to wait for room.
    Upkeep,
}

pub(crate) struct Work {
    is_woken: Mutex<bool>,
    alarm: Condvar,
    /// Why the server last failed at a task. It will try again.
    pub(crate) troubles: Mutex<HashMap<Task, Message>>,
    /// Cloned by each hand-in that has its time of arrival, but is not stored yet.
    arriving: Arc<()>,
    /// Held while a tournament is made ready to begin.
    pub(crate) beginning: Mutex<()>,
    pub(crate) assessments: Assessments,
    pub(crate) surveys: Surveys,
    pub(crate) leagues: Leagues,
    pub(crate) long_checks: LongChecks,
    /// For all that is not in the queue.
    pub(crate) crew: Crew,
    pub(crate) queue: Arc<Queue>,
    pub(crate) slots: Arc<Slots>,
    pub(crate) bridge: OnceLock<Arc<Bridge>>,
    /// The digests of this release's runtimes, once they are in the store. They are apart, so that
    /// a bot with no numpy does not wait for numpy to be built.
    pub(crate) plain_python: Mutex<Option<String>>,
    pub(crate) numpy_python: Mutex<Option<String>>,
}

impl Work {
    pub(crate) fn new(Config { machine, own_jobs, .. }: &Config) -> Self {
        let bulk = Machine { jobs: *own_jobs, priority: Priority::new(BULK), ..machine.clone() };
        Self {
            is_woken: Mutex::default(),
            alarm: Condvar::new(),
            troubles: Mutex::default(),
            arriving: Arc::default(),
            beginning: Mutex::default(),
            assessments: Default::default(),
            surveys: Default::default(),
            leagues: Default::default(),
            long_checks: Default::default(),
            crew: Crew::new(machine.cache.clone(), IDLE_PROCESSES),
            queue: Arc::default(),
            slots: Arc::new(Slots::new("server".to_owned(), bulk)),
            bridge: OnceLock::new(),
            plain_python: Mutex::default(),
            numpy_python: Mutex::default(),
        }
    }

    /// How many tournament games can be played at once, workers included.
    pub(crate) fn capacity(&self) -> usize {
        self.slots.count() + self.bridge.get().map_or(0, |bridge| bridge.slots())
    }

    pub(crate) fn wake(&self) {
        *self.is_woken.lock() = true;
        self.alarm.notify_one();
    }

    /// Gives whether it was woken.
    pub(crate) fn sleep(&self, at_most: Duration) -> bool {
        let mut woken = self.is_woken.lock();
        self.alarm.wait_while_for(&mut woken, |woken| !*woken, at_most);
        std::mem::take(&mut *woken)
    }

    pub(crate) fn trouble(&self, job: Task) -> Option<Message> {
        self.troubles.lock().get(&job).cloned()
    }

    pub(crate) fn is_any_arriving(&self) -> bool {
        Arc::strong_count(&self.arriving) > 1
    }

    /// No tournament begins while this is held.
    pub(crate) fn arriving(&self) -> Arc<()> {
        self.arriving.clone()
    }
}
