//! Checks, practice games and tournaments, in the background.

mod assessments;
mod boards;
mod causes;
mod check;
pub(crate) mod dice;
mod dispatcher;
mod long_check;
mod practice;
pub(crate) mod start;
mod tables;
mod tournament;
mod upkeep;
mod versions;

use std::collections::HashMap;
use std::sync::{Arc, Condvar, Mutex, OnceLock};
use std::time::Duration;

use tournoi_core::python::{Flavour, Generation};
use tournoi_core::{Bot, Entrant, Settings};
use tournoi_host::{Interrupt, digest};
use tournoi_runner::{Machine, Priority, RunError};
use tournoi_store::contests::{Submission, Terms};
use tournoi_worker::nats::Bridge;
use tournoi_worker::{Crew, Queue, Slots};

use crate::app::{App, lock};
use crate::{Config, ServeError};

pub(crate) use boards::{Board, Boards};
pub(crate) use causes::Cause;
pub(crate) use dispatcher::dispatch;
pub(crate) use practice::as_tournament;
pub(crate) use tables::{Phase, Seating, Table, Tables};
pub(crate) use upkeep::scrub;
pub(crate) use versions::{accepted, playing, undecided};

/// Niceness. Pages come first, then checks that have just begun, then tournaments, and long checks last.
const QUICK: i32 = 3;
const SLOW: i32 = 11;
const BULK: i32 = 16;
const IDLE: i32 = 19;
/// Each may hold a Python runtime.
const IDLE_PROCESSES: usize = 4;

/// By its row in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Job {
    Check(u64),
    LongCheck(u64),
    Practice(u64),
    /// Begins a tournament of this contest.
    Start(u64),
    Tournament(u64),
    /// A gradebook's ladder, which has no row.
    Assessment(u64),
    /// Gets the Python runtimes ready before the first hand-in.
    WarmUp,
    /// Finishes erasing a contest from the disk.
    Scrub,
    /// Looks at the disk, and does what had to wait for room.
    Upkeep,
}

/// How often a job has been tried, this time included.
#[derive(Clone, Copy)]
struct Attempt(u32);

impl Attempt {
    const MOST: u32 = 3;

    /// Whether the job must now end without its result.
    fn is_last_after(self, error: &RunError) -> bool {
        match error {
            // A full disk is nothing to do with this job, and is waited out.
            RunError::Interrupted | RunError::Store(_) => false,
            // The referee would fail in the same way at each try.
            RunError::Game(_) => true,
            _ => self.0 >= Self::MOST,
        }
    }
}

pub(crate) struct Work {
    woken: (Mutex<bool>, Condvar),
    /// Why the server last failed at a job. It will try again.
    troubles: Mutex<HashMap<Job, String>>,
    /// Cloned by each hand-in that has its time of arrival, but is not stored yet.
    arriving: Arc<()>,
    /// Held while a tournament is made ready to begin.
    beginning: Mutex<()>,
    pub(crate) assessments: assessments::Assessments,
    pub(crate) long_checks: long_check::LongChecks,
    /// For all but tournaments.
    crew: Crew,
    pub(crate) queue: Arc<Queue>,
    pub(crate) slots: Arc<Slots>,
    pub(crate) bridge: OnceLock<Arc<Bridge>>,
    /// The digests of this release's runtimes, once they are in the store. They are apart, so that
    /// a bot with no numpy does not wait for numpy to be built.
    plain_python: Mutex<Option<String>>,
    numpy_python: Mutex<Option<String>>,
}

impl Work {
    pub(crate) fn new(Config { machine, own_jobs, .. }: &Config) -> Self {
        let bulk = Machine { jobs: *own_jobs, priority: Priority::new(BULK), ..machine.clone() };
        Self {
            woken: Default::default(),
            troubles: Mutex::default(),
            arriving: Arc::default(),
            beginning: Mutex::default(),
            assessments: Default::default(),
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
        *lock(&self.woken.0) = true;
        self.woken.1.notify_one();
    }

    /// Gives whether it was woken.
    fn sleep(&self, at_most: Duration) -> bool {
        let waited = self.woken.1.wait_timeout_while(lock(&self.woken.0), at_most, |woken| !*woken);
        waited.map_or(true, |(mut woken, _)| std::mem::take(&mut *woken))
    }

    pub(crate) fn trouble(&self, job: Job) -> Option<String> {
        lock(&self.troubles).get(&job).cloned()
    }

    /// No tournament begins while this is held.
    pub(crate) fn arriving(&self) -> Arc<()> {
        self.arriving.clone()
    }
}

impl App {
    /// For one short job.
    fn machine(&self, niceness: i32) -> Machine {
        Machine {
            interrupt: Interrupt::default(),
            priority: Priority::new(niceness),
            ..self.config.machine.clone()
        }
    }

    /// The digest of a Python runtime. Making one for the first time may take minutes.
    fn python(
        self: &Arc<Self>,
        generation: Generation,
        flavour: Flavour,
    ) -> Result<String, RunError> {
        if generation != Generation::CURRENT {
            let lost =
                "the contest's Python runtime is not in the database; move it to the new one";
            let stored = self.reader()?.python_runtime(generation, flavour)?;
            return stored.ok_or_else(|| RunError::Host(lost.into()));
        }
        let mut known = lock(match flavour {
            Flavour::Plain => &self.work.plain_python,
            Flavour::WithNumpy => &self.work.numpy_python,
        });
        if let Some(digest) = &*known {
            return Ok(digest.clone());
        }
        let wasm =
            (self.config.python_runtime)(flavour).map_err(|why| RunError::Host(why.into()))?;
        let digest = digest(&wasm);
        self.writer.set_python_runtime(generation, flavour, &digest, &wasm)?;
        Ok(known.insert(digest).clone())
    }

    fn file(self: &Arc<Self>, digest: &str) -> Result<Vec<u8>, RunError> {
        Ok(self.reader()?.blob(digest)?)
    }

    /// Sets this server's slots and any workers to play what enters the queue.
    pub(crate) async fn start_playing(self: &Arc<Self>) -> Result<(), ServeError> {
        // Weak, since the app holds them in turn.
        let app = Arc::downgrade(self);
        let file = move |digest: &str| still(app.upgrade())?.file(digest);
        if let Some(address) = self.config.nats.clone() {
            let bridge = Bridge::start(
                address,
                self.work.queue.clone(),
                self.config.own_jobs > 0,
                Arc::new(file.clone()),
            )
            .await?;
            self.work.bridge.get_or_init(|| bridge);
        }
        Ok(self.work.slots.serve(&self.work.queue, file)?)
    }
}

/// From the standard start: only a tournament has openings.
pub(crate) fn settings(terms: &Terms, seed: u64) -> Settings {
    Settings {
        plugin: terms.plugin.clone(),
        learning: terms.learning,
        play_repeats: terms.play_repeats,
        ..Settings::new(&terms.game, terms.games_per_pair, seed, terms.limits)
    }
}

/// A version that is not checked yet has no bot.
pub(crate) fn entrant(name: &str, submission: Option<&Submission>) -> Entrant {
    let bot = submission.and_then(|one| Some(one.findings.as_ref()?.bot.clone()));
    let missing = || {
        refused(
            "the group has handed in no bot that starts",
            "Hand in a bot before the next tournament.",
        )
    };
    Entrant {
        name: name.to_owned(),
        origin: submission.map_or("bot.py".to_owned(), origin),
        bot: bot.unwrap_or_else(missing),
    }
}

/// The hand-in, as `tournoi check` would be given it.
fn origin(Submission { file_name, function, .. }: &Submission) -> String {
    function.as_ref().map_or(file_name.clone(), |function| format!("{file_name}:{function}"))
}

fn refused(reason: &str, hint: &str) -> Bot {
    use tournoi_core::{Failure, Kind};
    let failure = Failure {
        hint: Some(hint.to_owned()),
        ..Failure::new(Kind::InvalidBot, "unfit", reason.to_owned())
    };
    Bot::Refused { failure: Box::new(failure) }
}

/// A job whose contest was erased has nothing left to do.
fn still<T>(row: Option<T>) -> Result<T, RunError> {
    row.ok_or(RunError::Interrupted)
}
