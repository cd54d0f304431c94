//! Compares the work that the database calls for with the threads that are running.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tournoi_base::{Size, message};
use tournoi_contest::Edition;
use tournoi_contest::terms::PlainTerms;
use tournoi_core::Language;
use tournoi_runner::{Machine, RunError};
use tournoi_store::StoreError;

use super::attempt::Attempt;
use super::start::{self, Unchecked};
use super::{
    assessments, challenge, league, long_check, practice, quick_check, survey, tournament, upkeep,
};
use crate::app::App;
use crate::disk::Room;
use crate::state::background::{BULK, IDLE, QUICK, SLOW, Task};
use crate::state::long_checks::Due;

const TICK: Duration = Duration::from_millis(200);
/// After this, a task makes room for the next and gives way to it, so an endless loop holds nobody up.
const PRIME: Duration = Duration::from_secs(1);
/// Slow tasks of one kind, for each core. Memory is what limits them.
const SLOW_TASKS: usize = 8;
/// For each core. They may last hours, so a whole class's must fit at once.
const LONG_CHECKS: usize = 16;
const RETRY_AFTER: Duration = Duration::from_secs(15);
const UPKEEP_EVERY: Duration = Duration::from_secs(2);
/// A compiler cannot be interrupted, and stopping does not wait for one.
const STOP_TIME: Duration = Duration::from_secs(3);

struct Running {
    group: Option<u64>,
    machine: Machine,
    since: Instant,
    thread: JoinHandle<()>,
    outcome: std::sync::mpsc::Receiver<Result<(), RunError>>,
}

struct Dispatcher {
    app: Arc<App>,
    running: HashMap<Task, Running>,
    failed_at: HashMap<Task, Instant>,
    /// In a row, not counting those of the database.
    failures: HashMap<Task, u32>,
    next_upkeep: Instant,
    /// Whether the log has said that the disk is low or full, since it last was neither.
    has_warned: bool,
    is_warm: bool,
    long_checks: Vec<Due>,
    /// Whether a tournament is being played, or is waiting to begin.
    has_tournament: bool,
}

pub(crate) fn dispatch(app: Arc<App>) -> io::Result<JoinHandle<()>> {
    let mut dispatcher = Dispatcher {
        app,
        running: HashMap::new(),
        failed_at: HashMap::new(),
        failures: HashMap::new(),
        next_upkeep: Instant::now(),
        has_warned: false,
        is_warm: false,
        long_checks: Vec::new(),
        has_tournament: false,
    };
    thread::Builder::new().name("dispatcher".into()).spawn(move || {
        let mut is_woken = true;
        while !dispatcher.app.stopping.is_cancelled() {
            if let Err(error) = dispatcher.tick(is_woken) {
                tracing::error!("cannot look for work: {error}");
                dispatcher.app.work.sleep(RETRY_AFTER);
                dispatcher.app.work.wake();
            }
            is_woken = dispatcher.app.work.sleep(TICK);
        }
        dispatcher.stop();
    })
}

impl Dispatcher {
    fn tick(&mut self, is_woken: bool) -> Result<(), StoreError> {
        // First, or a task that ends meanwhile would be done twice.
        let has_ended_one = self.reap();
        self.app.tables.close_idle();
        if is_woken || has_ended_one {
            self.long_checks = self.app.work.long_checks.refresh(&*self.app.reader()?)?;
        }
        let wanted = self.wanted()?;
        for (task, running) in &self.running {
            if wanted.iter().all(|(other, _)| other != task) {
                running.machine.interrupt.raise();
            } else if running.group.is_some() && running.since.elapsed() >= PRIME {
                running.machine.priority.lower_to(SLOW);
            }
        }
        self.failed_at.retain(|_, since| since.elapsed() < RETRY_AFTER);
        for (task, group) in wanted {
            if !self.running.contains_key(&task)
                && !self.failed_at.contains_key(&task)
                && self.has_room(task, group)
            {
                self.launch(task, group);
            }
        }
        self.hold_back_long_checks();
        Ok(())
    }

    /// Even at the lowest priority, a class's long checks would take most of a tournament's cores.
    fn hold_back_long_checks(&self) {
        for due in self.long_checks.iter().filter(|due| !due.is_starting) {
            if let Some(Running { machine, .. }) =
                self.running.get(&Task::LongCheck(due.submission))
            {
                machine.priority.lower_to(IDLE);
                machine.interrupt.set_paused(self.has_tournament);
            }
        }
    }

    /// Oldest first, each with its group.
    fn wanted(&mut self) -> Result<Vec<(Task, Option<u64>)>, StoreError> {
        let db = self.app.reader()?;
        let mut tasks = Vec::new();
        tasks.extend(
            db.next_unchecked_submissions()?
                .iter()
                .map(|one| (Task::QuickCheck(one.id), Some(one.group))),
        );
        for practice in db.unplayed_practices()? {
            if db.submission(practice.submission)?.is_some_and(|one| one.findings.is_some()) {
                tasks.push((Task::Practice(practice.id), Some(practice.group)));
            }
        }
        let challenges = db.unplayed_challenges()?.into_iter();
        tasks.extend(challenges.map(|one| (Task::Challenge(one.id), Some(one.group))));
        let long_checks =
            self.long_checks.iter().take(LONG_CHECKS * self.app.config.machine.jobs.max(2));
        tasks.extend(long_checks.map(|due| (Task::LongCheck(due.submission), None)));
        self.has_tournament = false;
        tasks.extend(
            self.app.work.assessments.waiting().into_iter().map(|id| (Task::Assessment(id), None)),
        );
        let surveys = self.app.work.surveys.waiting(self.app.config.machine.jobs.max(1));
        tasks.extend(surveys.into_iter().map(|id| (Task::Survey(id), None)));
        if self.next_upkeep <= Instant::now() {
            self.next_upkeep = Instant::now() + UPKEEP_EVERY;
            self.warn_of_room();
            tasks.push((Task::Upkeep, None));
            tasks.extend(db.needs_scrub()?.then_some((Task::Scrub, None)));
        }
        let mut leagues = Vec::new();
        for contest in db.contests()? {
            let PlainTerms { league, league_paused, .. } = contest.terms.plain;
            if league && !league_paused && !self.app.work.leagues.is_resting(contest.id) {
                leagues.push((Task::League(contest.id), None));
            }

            if start::is_due(&self.app, &db, &contest)? {
                tasks.push((Task::Start(contest.id), None));
            }
            let running = db.latest_edition(contest.id)?.filter(Edition::is_running);
            self.has_tournament |= running.is_some() || contest.start.is_some();
            tasks.extend(running.map(|edition| (Task::Tournament(edition.tournament), None)));
            if !self.is_warm && contest.terms.plain.languages.contains(&Language::Python) {
                tasks.push((Task::WarmUp, None));
            }
        }
        let gives_way = tasks.iter().any(|(task, _)| matches!(task, Task::Tournament(_)));
        self.app.work.leagues.are_giving_way.store(gives_way, Ordering::Relaxed);
        tasks.extend(leagues.into_iter().filter(|_| !gives_way));
        Ok(tasks)
    }

    fn warn_of_room(&mut self) {
        let is_short = self.app.room() != Room::Enough;
        if is_short && !self.has_warned {
            let free = Size(self.app.writer.free_bytes().unwrap_or(0));
            tracing::warn!(
                "the database's disk has {free} free; once it is full, no hand-in is kept"
            );
        }
        self.has_warned = is_short;
    }

    fn has_room(&self, task: Task, group: Option<u64>) -> bool {
        let alike = self
            .running
            .iter()
            .filter(|(other, _)| std::mem::discriminant(*other) == std::mem::discriminant(&task));
        let alike: Vec<&Running> = alike.map(|(_, running)| running).collect();
        let cores = self.app.config.machine.jobs;
        group.is_none()
            || (alike.iter().all(|running| running.group != group)
                && alike.iter().filter(|running| running.since.elapsed() < PRIME).count() <= cores
                && alike.len() < SLOW_TASKS * cores.max(2))
    }

    fn launch(&mut self, task: Task, group: Option<u64>) {
        let machine = match task {
            Task::Tournament(_) | Task::Assessment(_) | Task::Survey(_) => self.app.machine(BULK),
            Task::LongCheck(id)
                if self.long_checks.iter().any(|due| due.submission == id && due.is_starting) =>
            {
                self.app.machine(SLOW)
            }
            Task::LongCheck(_) => self.app.machine(IDLE),
            _ => self.app.machine(QUICK),
        };
        let app = self.app.clone();
        let its_machine = machine.clone();
        let (sender, outcome) = std::sync::mpsc::channel();
        let attempt = Attempt(1 + self.failures.get(&task).unwrap_or(&0));
        let spawned = thread::Builder::new().spawn(move || {
            let _inside = tracing::error_span!("task", ?task).entered();
            let _ = sender.send(match task {
                Task::QuickCheck(id) => quick_check::run(&app, id, &its_machine, attempt),
                Task::LongCheck(id) => long_check::run(&app, id, &its_machine, attempt),
                Task::Practice(id) => practice::run(&app, id, &its_machine, attempt),
                Task::Challenge(id) => challenge::run(&app, id, &its_machine),
                Task::League(id) => league::run(&app, id, &its_machine),
                Task::Start(id) => start::begin_if_due(&app, id, Unchecked::AreAwaited),
                Task::Tournament(id) => tournament::run(&app, id, &its_machine),
                Task::Assessment(id) => assessments::run(&app, id, &its_machine, attempt),
                Task::Survey(id) => survey::run(&app, id, &its_machine, attempt),
                Task::Scrub => upkeep::scrub(&app).map_err(Into::into),
                Task::Upkeep => {
                    upkeep::run(&app);
                    Ok(())
                }
                Task::WarmUp => quick_check::warm_up(&app, &its_machine),
            });
            if task != Task::Upkeep {
                app.work.wake();
            }
        });
        match spawned {
            Ok(thread) => {
                drop(self.running.insert(
                    task,
                    Running { group, machine, since: Instant::now(), thread, outcome },
                ))
            }
            Err(error) => self.note(task, Err(RunError::Thread(error))),
        }
    }

    /// Gives whether any task has ended that may have changed the database.
    fn reap(&mut self) -> bool {
        use std::sync::mpsc::TryRecvError::{Disconnected, Empty};
        let ended =
            self.running.iter().filter_map(|(&task, running)| match running.outcome.try_recv() {
                Ok(outcome) => Some((task, outcome)),
                Err(Disconnected) => Some((task, Err(RunError::Host(message!("job-panicked"))))),
                Err(Empty) => None,
            });
        let ended: Vec<_> = ended.collect();
        let has_news = ended.iter().any(|(task, _)| *task != Task::Upkeep);
        for (task, outcome) in ended {
            self.running.remove(&task);
            self.note(task, outcome);
        }
        has_news
    }

    fn note(&mut self, task: Task, outcome: Result<(), RunError>) {
        // A server with no Python should not keep trying until somebody needs it.
        self.is_warm |= task == Task::WarmUp;
        let mut troubles = self.app.work.troubles.lock();
        match outcome {
            Ok(()) | Err(RunError::Interrupted) => {
                troubles.remove(&task);
                self.failures.remove(&task);
            }
            Err(error) => {
                tracing::error!(?task, "the server failed, and no bot forfeits for it: {error}");
                troubles.insert(task, error.message());
                self.failed_at.insert(task, Instant::now());
                *self.failures.entry(task).or_default() +=
                    u32::from(!matches!(error, RunError::Store(_)));
            }
        }
    }

    fn stop(&self) {
        self.app.tables.close_all(|_| true);
        self.app.work.queue.close();
        self.running.values().for_each(|running| running.machine.interrupt.raise());
        let began = Instant::now();
        while self.running.values().any(|running| !running.thread.is_finished())
            && began.elapsed() < STOP_TIME
        {
            thread::sleep(Duration::from_millis(10));
        }
    }
}
