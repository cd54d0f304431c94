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
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use tournoi_base::{Message, digest, message};
use tournoi_core::python::{Flavour, Generation};
use tournoi_core::{Bot, Entrant, Failure, Settings};
use tournoi_host::Interrupt;
use tournoi_runner::queue::Queue;
use tournoi_runner::{Machine, Priority, RunError};
use tournoi_store::contests::{Submission, Terms};
use tournoi_worker::nats::Bridge;
use tournoi_worker::{Crew, Slots};

use crate::app::App;
use crate::{Config, ServeError};

pub(crate) use boards::{Board, Boards};
pub(crate) use causes::Cause;
pub(crate) use dispatcher::dispatch;
pub(crate) use practice::PracticeGame;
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
    troubles: Mutex<HashMap<Job, Message>>,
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
        *self.woken.0.lock() = true;
        self.woken.1.notify_one();
    }

    /// Gives whether it was woken.
    fn sleep(&self, at_most: Duration) -> bool {
        let mut woken = self.woken.0.lock();
        self.woken.1.wait_while_for(&mut woken, |woken| !*woken, at_most);
        std::mem::take(&mut *woken)
    }

    pub(crate) fn trouble(&self, job: Job) -> Option<Message> {
        self.troubles.lock().get(&job).cloned()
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
            let stored = self.reader()?.python_runtime(generation, flavour)?;
            return stored.ok_or_else(|| RunError::Host(message!("python-runtime-lost")));
        }
        let mut known = (match flavour {
            Flavour::Plain => &self.work.plain_python,
            Flavour::WithNumpy => &self.work.numpy_python,
        })
        .lock();
        if let Some(digest) = &*known {
            return Ok(digest.clone());
        }
        let wasm = (self.config.python_runtime)(flavour)
            .map_err(|why| RunError::Host(Message::Verbatim(why)))?;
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
        let file = move |digest: &str| unless_erased(app.upgrade())?.file(digest);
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
    let missing = || refused(message!("no-bot-handed-in"), message!("hand-in-before-next"));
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

fn refused(reason: Message, hint: Message) -> Bot {
    Bot::Refused { failure: Box::new(Failure::unfit(reason, hint)) }
}

/// A job whose contest was erased has nothing left to do.
fn unless_erased<T>(row: Option<T>) -> Result<T, RunError> {
    row.ok_or(RunError::Interrupted)
}
