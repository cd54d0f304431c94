//! Why a hand-in gives no bot.

use std::path::Path;

use tournoi_base::{Message, message};

use crate::limits::MAX_MISNAMED_BYTES;
use crate::source::decode;
use crate::{FunctionChoice, IntakeError};

pub(crate) enum NotTaken {
    /// The hand-in is at fault. The others still play.
    Refused {
        reason: Message,
        hint: Message,
    },
    /// A refusal too: in the folder or the zip, nothing looks like a bot, or several files do.
    NoBot {
        reason: Message,
        hint: Message,
        candidates: Vec<FunctionChoice>,
    },
    Organiser(IntakeError),
}

impl NotTaken {
    pub(crate) fn into_reason(self) -> Message {
        match self {
            Self::Refused { reason, .. } | Self::NoBot { reason, .. } => reason,
            Self::Organiser(error) => error.message(),
        }
    }

    /// As the reason why the class at `path` cannot be read.
    pub(crate) fn of_class(self, path: &Path) -> IntakeError {
        match self {
            Self::Organiser(error) => error,
            refused => IntakeError::Class { path: path.to_owned(), reason: refused.into_reason() },
        }
    }
}

pub(crate) fn refuse(reason: Message, hint: Message) -> NotTaken {
    NotTaken::Refused { reason, hint }
}

pub(crate) fn refuse_source() -> NotTaken {
    refuse(message!("hand-in-is-source"), message!("hint-compile-first"))
}

/// Archives that cannot be opened.
pub(crate) const OTHER_ARCHIVES: [&str; 4] = ["bz2", "rar", "tbz2", "zst"];

pub(crate) fn refuse_archive(name: &str) -> NotTaken {
    refuse(message!("archive-of-other-kind", file = name), message!("hint-send-a-zip"))
}

pub(crate) fn refuse_size(reason: Message) -> NotTaken {
    refuse(reason, message!("hint-hand-in-less"))
}

/// Refuses a file of Python code whose name does not say so.
pub(crate) fn refuse_misnamed_python(name: &str, content: &[u8]) -> Result<(), NotTaken> {
    let is_small_text = !content.starts_with(b"\0asm") && content.len() <= MAX_MISNAMED_BYTES;
    let is_definition = |line: &str| line.starts_with("def ") && line.contains('(');
    if is_small_text && decode(content).lines().any(is_definition) {
        let reason = message!("hand-in-misnamed", file = name);
        return Err(refuse(reason, message!("hint-rename-to-py")));
    }
    Ok(())
}
