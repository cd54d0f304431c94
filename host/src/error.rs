use std::io;

use tournoi_base::Message;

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
    pub(crate) fn unfit(reason: impl Into<Message>, hint: impl Into<Message>) -> Self {
        let cause = Cause::Unfit { reason: reason.into(), hint: Some(hint.into()) };
        Self::Bot(Box::new(Fault::bare(cause)))
    }
}

impl From<HostError> for Error {
    fn from(error: HostError) -> Self {
        Self::Host(error)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error("interrupted")]
    Interrupted,
    #[error("cannot {action}: {cause}")]
    Io { action: String, cause: io::Error },
    #[error("the compiler process failed: {0}")]
    Compiler(String),
    #[error("the sandbox failed: {0}")]
    Engine(String),
}

impl HostError {
    pub fn message(&self) -> Message {
        Message::verbatim(self)
    }

    pub(crate) fn io(action: impl Into<String>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Io { action: action.into(), cause }
    }
}

impl From<wasmtime::Error> for HostError {
    fn from(error: wasmtime::Error) -> Self {
        Self::Engine(format!("{error:#}"))
    }
}
