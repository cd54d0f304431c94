//! Why a rule refuses something.

use tournoi_base::Message;

pub(crate) type Result<T> = std::result::Result<T, ContestError>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ContestError {
    pub kind: ErrorKind,
    /// Its code is the API's error code.
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// What was asked for is wrong in itself.
    Invalid,
    /// It does not suit the contest's present state.
    Conflict,
    Forbidden,
    Missing,
    OverQuota,
    TooLarge,
}

impl ContestError {
    pub fn invalid(message: Message) -> Self {
        Self { kind: ErrorKind::Invalid, message }
    }

    pub fn conflict(message: Message) -> Self {
        Self { kind: ErrorKind::Conflict, message }
    }

    pub fn forbidden(message: Message) -> Self {
        Self { kind: ErrorKind::Forbidden, message }
    }

    pub fn missing(message: Message) -> Self {
        Self { kind: ErrorKind::Missing, message }
    }

    pub fn over_quota(message: Message) -> Self {
        Self { kind: ErrorKind::OverQuota, message }
    }

    pub fn too_large(message: Message) -> Self {
        Self { kind: ErrorKind::TooLarge, message }
    }

    pub fn code(&self) -> &str {
        self.message.code().unwrap_or_default()
    }
}
