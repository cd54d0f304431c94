//! What stops a whole intake.

use std::io;
use std::path::PathBuf;

use tournoi_base::{Message, message};
use tournoi_core::ReferenceError;

use crate::limits::MAX_NAME_CHARS;

/// A mistake of the organiser's. A mistake in a hand-in is a refused entrant instead.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum IntakeError {
    Missing(PathBuf),
    Unreadable { path: PathBuf, cause: io::Error },
    Class { path: PathBuf, reason: Message },
    Reference(ReferenceError),
    SameName(String),
    BadName(String),
    BadFunction(String),
}

impl IntakeError {
    pub fn message(&self) -> Message {
        let quoted = |text: &str| format!("{text:?}");
        match self {
            Self::Missing(path) => message!("hand-in-path-missing", path = path),
            Self::Unreadable { path, cause } => {
                message!("hand-in-unreadable", path = path, why = cause)
            }
            Self::Class { path, reason } => message!("class-not-taken", path = path, why = reason),
            Self::Reference(error) => error.message(),
            Self::SameName(name) => message!("two-bots-one-name", name = quoted(name)),
            Self::BadName(name) => {
                message!("bot-name-length", name = quoted(name), limit = MAX_NAME_CHARS)
            }
            Self::BadFunction(text) => message!("not-a-python-function", text = quoted(text)),
        }
    }
}

impl From<ReferenceError> for IntakeError {
    fn from(error: ReferenceError) -> Self {
        Self::Reference(error)
    }
}
