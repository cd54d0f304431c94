//! Turns an error into a message and an exit status.

use std::io;
use std::process::ExitCode;

use tournoi_intake::IntakeError;
use tournoi_runner::RunError;
use tournoi_server::ServeError;
use tournoi_store::{Problem, StoreError};
use tournoi_worker::nats::NatsError;

use crate::output::note;
use crate::remote::Refused;

/// The command line is at fault: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

pub fn usage(message: impl ToString) -> anyhow::Error {
    Usage(message.to_string()).into()
}

pub fn report(error: &anyhow::Error) -> ExitCode {
    // As in `tournoi games | head`.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    note(format!("error: {error:#}"));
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
