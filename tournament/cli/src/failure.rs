//! Turns an error into a message and an exit status.

use std::io;
use std::process::ExitCode;

use tournoi_base::{Message, message};
use tournoi_intake::IntakeError;
use tournoi_runner::RunError;
use tournoi_server::ServeError;
use tournoi_store::{Problem, StoreError};
use tournoi_worker::nats::NatsError;

use crate::output::note;

/// The command line is at fault: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// A server turned a request down.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refused {
    pub status: u16,
    pub message: Message,
}

pub fn usage(message: impl ToString) -> anyhow::Error {
    Usage(message.to_string()).into()
}

/// The system's own words are English, so those that beginners often meet have ours in French.
pub fn system_error(error: &io::Error) -> Message {
    message!("system-error", kind = format!("{:?}", error.kind()), text = error)
}

/// The error, followed by each of its causes.
pub fn with_causes(error: &anyhow::Error) -> Message {
    let causes = error
        .chain()
        .rev()
        .map(|cause| cause.downcast_ref().map_or_else(|| Message::verbatim(cause), system_error));
    causes.reduce(|why, what| message!("at-place", place = what, why = why)).unwrap_or_default()
}

pub fn report(error: &anyhow::Error) -> ExitCode {
    // As in `tournoi games | head`.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    note(message!("error-line", what = with_causes(error)));
    let store_error = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(RunError::Store(error)), _) | (_, Some(ServeError::Store(error))) => Some(error),
        _ => error.downcast_ref::<StoreError>(),
    };
    let names_nothing = store_error.is_some_and(|error| {
        matches!(error.problem, Problem::Missing | Problem::MissingFolder | Problem::NotFound(_))
    }) || error
        .downcast_ref()
        .is_some_and(|refused: &Refused| refused.status == 404);
    let is_bad_argument =
        error.downcast_ref().is_some_and(|error| !matches!(error, IntakeError::Class { .. }));
    let nats_error = match error.downcast_ref() {
        Some(ServeError::Nats(error)) => Some(error),
        _ => error.downcast_ref(),
    };
    let is_bad_argument = is_bad_argument
        || matches!(nats_error, Some(NatsError::BadAddress | NatsError::Unreadable(..)));
    ExitCode::from(if names_nothing || error.is::<Usage>() || is_bad_argument { 2 } else { 1 })
}
