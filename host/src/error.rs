use std::io;

use tournoi_base::{Message, message};
use wasmtime::{OutOfMemory, PoolConcurrencyLimitError};

use crate::{Cause, Fault};

#[derive(Debug)]
pub enum Error {
    /// The bot is to blame, and forfeits.
    Bot(Box<Fault>),
    /// The machine is to blame. No game may be decided by it.
    Host(HostError),
}

impl Error {
    /// A file that cannot be a bot.
    pub(crate) fn unfit(reason: Message, hint: Message) -> Self {
        let cause = Cause::Unfit { reason, hint: Some(hint) };
        Self::Bot(Box::new(Fault::bare(cause)))
    }
}

impl From<HostError> for Error {
    fn from(error: HostError) -> Self {
        Self::Host(error)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum HostError {
    Interrupted,
    NoClockThread(io::Error),
    NoCompilerProcess(io::Error),
    /// With what the system or the process said.
    Compiler(String),
    Engine(Message),
}

impl HostError {
    pub fn message(&self) -> Message {
        match self {
            Self::Interrupted => message!("sandbox-interrupted"),
            Self::NoClockThread(why) => message!("no-clock-thread", why = why),
            Self::NoCompilerProcess(why) => message!("no-compiler-process", why = why),
            Self::Compiler(why) => message!("compiler-process-failed", why = why),
            Self::Engine(why) => message!("sandbox-failed", why = why),
        }
    }
}

impl From<wasmtime::Error> for HostError {
    fn from(error: wasmtime::Error) -> Self {
        Self::Engine(Message::Verbatim(format!("{error:#}")))
    }
}

/// Bots reach no file or socket, so a system error can only be the machine's.
pub(crate) fn is_the_hosts(error: &wasmtime::Error) -> bool {
    error.is::<OutOfMemory>()
        || error.chain().any(|cause| {
            cause.is::<std::io::Error>()
                || cause.is::<rustix::io::Errno>()
                || cause.is::<PoolConcurrencyLimitError>()
        })
}
