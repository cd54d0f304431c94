//! Confined processes, each doing one job at a time. They are started as needed, and reused.

use std::collections::HashMap;
use std::io::{self, BufReader};
use std::process::{Child, ChildStdin};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;
use tournoi_base::{Message, digest, message};
use tournoi_core::GameError;
use tournoi_host::compiler::Caps;
use tournoi_host::{Cache, Error, HostError, compiled, own_child};
use tournoi_runner::{Machine, RunError};

use crate::child;
use crate::protocol::{self, FromChild, Job, News, Order, Unfit};

const POLL: Duration = Duration::from_millis(50);
const MAX_MESSAGE_BYTES: u64 = 64 << 20;

/// Gives a stored file by its digest.
pub type Fetch<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, RunError>;
type Verdict = Arc<Mutex<Option<Unfit>>>;

pub struct Crew {
    cache: Cache,
    idle: Mutex<Vec<Process>>,
    max_idle: usize,
    /// One lock a file, so that it is compiled once. A refusal is kept, since it may take minutes.
    compiling: Mutex<HashMap<(String, bool, Caps), Verdict>>,
}

struct Process {
    child: Child,
    orders: ChildStdin,
    messages: Receiver<FromChild>,
}

impl Process {
    fn start() -> io::Result<Self> {
        // WASI starts a runtime, which has nothing to do.
        let mut child = own_child(child::ARGUMENT)?.env("TOKIO_WORKER_THREADS", "1").spawn()?;
        let (orders, pipe) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, messages) = mpsc::sync_channel(256);
        let process = Self { child, orders, messages };
        thread::Builder::new().spawn(move || {
            let mut pipe = BufReader::new(pipe);
            while protocol::receive(&mut pipe, MAX_MESSAGE_BYTES)
                .is_ok_and(|(message, _)| sender.send(message).is_ok())
            {}
        })?;
        Ok(process)
    }

    /// If it is dead, its messages end, and that says so.
    fn order(&mut self, order: &Order, file: &[u8]) {
        let _ = protocol::send(&mut self.orders, order, file);
    }

    fn end(&mut self) -> Message {
        let _ = self.child.kill();
        self.child.wait().map_or_else(Message::verbatim, Message::verbatim)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

impl Crew {
    pub fn new(cache: Cache, max_idle: usize) -> Self {
        Self { cache, idle: Mutex::default(), max_idle, compiling: Mutex::default() }
    }

    /// Does the job at the machine's priority. Its interrupt, or any error, ends the process.
    pub fn run(
        &self,
        job: &Job,
        machine: &Machine,
        fetch: Fetch<'_>,
        mut hear: impl FnMut(News) -> Result<Option<Order>, RunError>,
    ) -> Result<(), RunError> {
        let (mut process, mut niceness, files) =
            (self.process()?, machine.priority.niceness(), job.files());
        let allow = |wanted: &str| match files.contains(wanted) {
            true => Ok(()),
            false => Err(RunError::Died(message!("asked-for-foreign-file"))),
        };
        process.order(&Order::Do { job: Box::new(job.clone()), niceness }, &[]);
        let mut is_paused = false;
        loop {
            if machine.interrupt.is_raised() {
                return Err(RunError::Interrupted);
            } else if niceness != machine.priority.niceness() {
                niceness = machine.priority.niceness();
                process.order(&Order::LowerTo(niceness), &[]);
            } else if is_paused != machine.interrupt.is_paused() {
                is_paused = !is_paused;
                process.order(&Order::SetPaused(is_paused), &[]);
            }
            match process.messages.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(RunError::Died(process.end())),
                Ok(FromChild::File(wanted)) => {
                    process.order(&Order::Here, &allow(&wanted).and_then(|()| fetch(&wanted))?)
                }
                Ok(FromChild::Compile { digest, fuel, caps }) => {
                    match allow(&digest).and_then(|()| self.compile(&digest, fuel, caps, fetch))? {
                        Ok(native) => process.order(&Order::Here, &native),
                        Err(unfit) => process.order(&Order::Unfit(unfit), &[]),
                    }
                }
                Ok(FromChild::News(news)) => {
                    hear(news)?.iter().for_each(|order| process.order(order, &[]))
                }
                Ok(FromChild::Failed { why, is_the_referees: true }) => {
                    return Err(GameError(why).into());
                }
                Ok(FromChild::Failed { why, .. }) => return Err(RunError::Host(why)),
                Ok(FromChild::Done) => break,
            }
        }
        let mut idle = self.idle.lock();
        if idle.len() < self.max_idle {
            idle.push(process);
        }
        Ok(())
    }

    /// Gives the job's last news. If its process dies, another tries at once.
    pub fn ask(&self, job: &Job, machine: &Machine, fetch: Fetch<'_>) -> Result<News, RunError> {
        let attempt = || {
            let mut heard = None;
            self.run(job, machine, fetch, |news| {
                heard = Some(news);
                Ok(None)
            })?;
            heard.ok_or_else(News::misplaced)
        };
        match attempt() {
            Err(RunError::Died(_)) => attempt(),
            other => other,
        }
    }

    fn process(&self) -> Result<Process, RunError> {
        let is_alive = |process: &mut Process| matches!(process.child.try_wait(), Ok(None));
        let rested = std::iter::from_fn(|| self.idle.lock().pop())
            .find_map(|mut process| is_alive(&mut process).then_some(process));
        rested
            .map_or_else(Process::start, Ok)
            .map_err(|error| RunError::Host(message!("cannot-start-process", why = error)))
    }

    fn compile(
        &self,
        wanted: &str,
        fuel: bool,
        caps: Caps,
        fetch: Fetch<'_>,
    ) -> Result<Result<Vec<u8>, Unfit>, RunError> {
        let verdict =
            self.compiling.lock().entry((wanted.to_owned(), fuel, caps)).or_default().clone();
        let mut verdict = verdict.lock();
        if let Some(unfit) = &*verdict {
            return Ok(Err(unfit.clone()));
        }
        // The cache goes by digest, so a damaged file must not enter it.
        let wasm = || match fetch(wanted) {
            Ok(wasm) if digest(&wasm) == wanted => Ok(wasm),
            Ok(_) => Err(HostError::Engine(message!("bot-file-damaged"))),
            Err(error) => Err(HostError::Compiler(error.to_string())),
        };
        match compiled(&self.cache, wasm, wanted, fuel, caps) {
            Ok(native) => Ok(Ok(native)),
            Err(Error::Host(error)) => Err(error.into()),
            Err(Error::Bot(fault)) => {
                let (reason, hint) = (fault.cause.reason(), fault.cause.hint());
                let unfit = Unfit { reason, hint, reproducible: fault.reproducible };
                // Real time decided any other, and the machine may be less busy next time.
                *verdict = unfit.reproducible.then(|| unfit.clone());
                Ok(Err(unfit))
            }
        }
    }
}
