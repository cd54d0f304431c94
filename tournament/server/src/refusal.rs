//! The one error type of requests.

use std::fmt::{self, Display};
use std::io;

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tournoi_base::{Message, message};
use tournoi_contest::{ContestError, ErrorKind};
use tournoi_runner::RunError;
use tournoi_store::{Problem, StoreError};
use zip::result::ZipError;

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

/// A status, and a message of `locales/`, whose key is the API's error code.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub(crate) status: StatusCode,
    pub(crate) message: Message,
    /// The contest whose page is the way back, if the address does not say.
    pub(crate) contest: Option<String>,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, message: Message) -> Self {
        Self { status, message, contest: None }
    }

    pub(crate) fn invalid(message: Message) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    pub(crate) fn conflict(message: Message) -> Self {
        Self::new(StatusCode::CONFLICT, message)
    }

    pub(crate) fn forbidden(message: Message) -> Self {
        Self::new(StatusCode::FORBIDDEN, message)
    }

    pub(crate) fn missing(message: Message) -> Self {
        Self::new(StatusCode::NOT_FOUND, message)
    }

    pub(crate) fn over_quota(message: Message) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, message)
    }

    pub(crate) fn disk_full() -> Self {
        Self::new(StatusCode::INSUFFICIENT_STORAGE, message!("disk-full"))
    }

    /// The cause goes to the log alone, since it may name the server's files.
    pub(crate) fn internal(cause: impl Display) -> Self {
        tracing::error!("{cause}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, message!("server-fault"))
    }

    pub(crate) fn code(&self) -> &str {
        self.message.code().unwrap_or_default()
    }
}

impl From<ContestError> for Refusal {
    fn from(ContestError { kind, message }: ContestError) -> Self {
        match kind {
            ErrorKind::Invalid => Self::invalid(message),
            ErrorKind::Conflict => Self::conflict(message),
            ErrorKind::Forbidden => Self::forbidden(message),
            ErrorKind::Missing => Self::missing(message),
            ErrorKind::OverQuota => Self::over_quota(message),
            ErrorKind::TooLarge => Self::new(StatusCode::PAYLOAD_TOO_LARGE, message),
        }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Refusal {}

/// The gate writes the body, since it knows the language, and whether JSON is wanted.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        if matches!(error.problem, Problem::Full) {
            Self::disk_full()
        } else {
            Self::internal(error)
        }
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::disk_full(),
            _ => Self::internal(error),
        }
    }
}

impl From<RunError> for Refusal {
    fn from(error: RunError) -> Self {
        if let RunError::Store(error) = error { error.into() } else { Self::internal(error) }
    }
}

impl From<ZipError> for Refusal {
    fn from(error: ZipError) -> Self {
        if let ZipError::Io(error) = error { error.into() } else { Self::internal(error) }
    }
}

macro_rules! internal_errors {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self::internal(error)
            }
        }
    )*};
}

internal_errors!(askama::Error, tokio::task::JoinError, tournoi_core::GameError);
