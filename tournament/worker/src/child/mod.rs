//! The confined process. It is this same executable, run with [`ARGUMENT`].
//!
//! It has two pipes and nothing else, so its parent hands it each file and all native code.

mod table;

use std::fs::File;
use std::io::{self, BufReader};
use std::os::fd::AsFd;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use parking_lot::Mutex;
use tournoi_core::check::{Trial, Until, usual_trials};
use tournoi_core::{Entrant, Limits, MAX_SEATS, Settings};
use tournoi_host::compiler::Caps;
use tournoi_host::{Cache, Cause, Error, Fault, HostError, Interrupt, confine};
use tournoi_runner::assessment::assess;
use tournoi_runner::check::{TRIALS_AT_ONCE, check};
use tournoi_runner::table::Table;
use tournoi_runner::{Arena, Machine, Priority, RunError, survey};

use crate::protocol::{self, FromChild, Job, News, Order, Unfit};

pub const ARGUMENT: &str = "__play";

struct Parent {
    pipe: Mutex<File>,
    /// Held from a question to its answer.
    answers: Mutex<Receiver<(Order, Vec<u8>)>>,
}

impl Parent {
    fn say(&self, message: &FromChild) {
        if protocol::send(&mut *self.pipe.lock(), message, &[]).is_err() {
            std::process::exit(0);
        }
    }

    fn tell(&self, news: News) {
        self.say(&FromChild::News(news));
    }

    fn ask(&self, message: &FromChild) -> Option<(Order, Vec<u8>)> {
        let answers = self.answers.lock();
        self.say(message);
        answers.recv().ok()
    }

    fn file(&self, digest: &str) -> Result<Vec<u8>, RunError> {
        self.ask(&FromChild::File(digest.to_owned()))
            .map(|answer| answer.1)
            .ok_or(RunError::Interrupted)
    }

    fn native(&self, digest: &str, fuel: bool, caps: Caps) -> Result<Vec<u8>, Error> {
        match self.ask(&FromChild::Compile { digest: digest.to_owned(), fuel, caps }) {
            Some((Order::Here, native)) => Ok(native),
            Some((Order::Unfit(Unfit { reason, hint, reproducible }), _)) => {
                let cause = Cause::Unfit { reason, hint };
                Err(Error::Bot(Box::new(Fault {
                    advice: None,
                    cause,
                    place: None,
                    backtrace: String::new(),
                    reproducible,
                })))
            }
            _ => Err(HostError::Interrupted.into()),
        }
    }

    fn arena(
        &self,
        settings: &Settings,
        entrant: &Entrant,
        machine: &Machine,
    ) -> Result<Arena, RunError> {
        Arena::load(settings, std::slice::from_ref(entrant), machine, |digest| self.file(digest))
    }
}

/// Ends when the parent closes the pipe, or dies.
pub fn main() -> ExitCode {
    serve().map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        tracing::error!("a playing process failed: {error}");
        ExitCode::FAILURE
    })
}

fn serve() -> Result<(), Box<dyn std::error::Error>> {
    let (answer, answers) = mpsc::channel();
    let pipe = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let parent = Arc::new(Parent { pipe: Mutex::new(pipe), answers: Mutex::new(answers) });
    let supplier = parent.clone();
    let machine = Machine {
        supplier: Some(Arc::new(move |digest, fuel, caps| supplier.native(digest, fuel, caps))),
        warm: Some(Arc::default()),
        ..Machine::new(Cache::new(Default::default()))
    };
    // The first engine opens what wasmtime needs of /proc.
    machine.sandbox(Limits::default(), MAX_SEATS)?.prepare_for_confinement();
    if let Err(why) = confine() {
        tracing::warn!("the system does not confine this playing process: {why}");
    }

    let (mut orders, mut priority) = (BufReader::new(io::stdin().lock()), Priority::default());
    let mut interrupt = Interrupt::default();
    while let Ok((order, file)) = protocol::receive(&mut orders, u64::MAX) {
        match order {
            Order::Do { job, niceness } => {
                priority = Priority::new(niceness);
                interrupt = Interrupt::default();
                let machine = Machine {
                    interrupt: interrupt.clone(),
                    priority: priority.clone(),
                    ..machine.clone()
                };
                let parent = parent.clone();
                // A thread of its own, since niceness cannot be undone.
                thread::Builder::new()
                    .stack_size(8 << 20)
                    .spawn(move || finish(&parent, *job, machine))?;
            }
            Order::LowerTo(niceness) => priority.lower_to(niceness),
            Order::SetPaused(is_paused) => interrupt.set_paused(is_paused),
            other => answer.send((other, file))?,
        }
    }
    Ok(())
}

fn finish(parent: &Parent, job: Job, machine: Machine) {
    let _member = machine.priority.join();
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(parent, job, machine))) {
        Ok(Ok(())) => parent.say(&FromChild::Done),
        Ok(Err(error)) => parent.say(&FromChild::Failed {
            why: error.message(),
            is_the_referees: matches!(error, RunError::Game(_)),
        }),
        Err(_) => std::process::exit(101),
    }
}

fn work(parent: &Parent, job: Job, machine: Machine) -> Result<(), RunError> {
    let fetch = |digest: &str| parent.file(digest);
    match job {
        Job::Play(shipment) => {
            shipment.play(&machine, fetch, |record| parent.tell(News::Game(Box::new(record))))
        }
        Job::Check { settings, entrant, until, start_alone } => {
            // Checks with no budget may all run together for hours, so each takes less memory.
            let jobs = if matches!(until, Until::Budget { .. }) { TRIALS_AT_ONCE } else { 2 };
            let arena = parent.arena(&settings, &entrant, &Machine { jobs, ..machine })?;
            let trials = match start_alone {
                true => vec![Trial::start_alone(settings.seed)],
                false => usual_trials(settings.rules()?, settings.seed)?,
            };
            let checked =
                check(&arena, trials, until, |progress| parent.tell(News::Checking(progress)))?;
            parent.tell(News::Checked(Box::new(checked)));
            Ok(())
        }
        Job::Assess { tournament, proven, ladder, jobs } => {
            let found = assess(
                &tournament,
                &proven,
                &ladder,
                &Machine { jobs, warm: None, ..machine },
                fetch,
            )?;
            parent.tell(News::Assessed(found));
            Ok(())
        }
        Job::Survey { settings, entrant, budget } => {
            let mut answers =
                survey::ask(&settings, &[entrant], budget, &Machine { jobs: 1, ..machine }, fetch)?;
            parent.tell(News::Surveyed(answers.remove(0)));
            Ok(())
        }
        Job::Sit { settings, entrants, first_seat } => {
            let arena = Arena::load(&settings, &entrants, &machine, fetch)?;
            arena.require_compiled(&Vec::from_iter(0..entrants.len()))?;
            Table { settings: &settings, first_seat, opponents: Some(&arena) }
                .run(&mut table::Remote(parent))
        }
        Job::Load { settings, entrant } => parent.arena(&settings, &entrant, &machine).map(drop),
    }
}
