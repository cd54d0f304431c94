//! What a bot can do wrong.

use std::time::Duration;

use tournoi_base::arena::OUT_OF_GAME_TIME;
use tournoi_base::{Message, Size, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    /// The innermost line of the bot's own code, as `file:line`.
    pub place: Option<String>,
    pub backtrace: String,
    /// False when real time decided it.
    pub reproducible: bool,
    /// Advice that suits this fault better than its cause's own.
    pub advice: Option<Message>,
}

/// Where a bot was when it was stopped.
#[derive(Clone, Debug, Default)]
pub struct Whereabouts {
    /// The innermost line of the bot's own code, as `file:line`.
    pub place: Option<String>,
    pub backtrace: String,
    pub advice: Option<Message>,
}

impl Fault {
    pub(crate) fn bare(cause: Cause) -> Self {
        Self { cause, place: None, backtrace: String::new(), reproducible: true, advice: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.reason())]
pub enum Cause {
    Unfit { reason: Message, hint: Option<Message> },
    Panic(String),
    Exception { name: String, reason: Message, hint: Option<Message> },
    NotAMove { reason: Message, hint: Option<Message> },
    Exit,
    StackOverflow,
    BadAddress,
    DivisionByZero,
    Abort,
    Trap(Message),
    OutOfTime(Duration),
    OutOfGameTime(Duration),
    Asleep { sleep: Duration, limit: Duration },
    RealTime(Duration),
    OutOfMemory { wanted: Option<u64>, limit: u64 },
}

impl Cause {
    pub fn is_timeout(&self) -> bool {
        matches!(
            self,
            Self::OutOfTime(_) | Self::OutOfGameTime(_) | Self::Asleep { .. } | Self::RealTime(_)
        )
    }

    /// A name that stays the same between releases.
    pub fn code(&self) -> &str {
        match self {
            Self::Unfit { .. } => "unfit",
            Self::Panic(_) => "panic",
            Self::Exception { name, .. } => name,
            Self::NotAMove { .. } => "not-a-move",
            Self::Exit => "exit",
            Self::StackOverflow => "stack-overflow",
            Self::BadAddress => "bad-address",
            Self::DivisionByZero => "division-by-zero",
            Self::Abort => "abort",
            Self::Trap(_) => "trap",
            Self::OutOfTime(_) => "out-of-time",
            Self::OutOfGameTime(_) => OUT_OF_GAME_TIME,
            Self::Asleep { .. } => "asleep",
            Self::RealTime(_) => "real-time",
            Self::OutOfMemory { .. } => "out-of-memory",
        }
    }

    pub fn reason(&self) -> Message {
        match self {
            Self::Unfit { reason, .. }
            | Self::Exception { reason, .. }
            | Self::NotAMove { reason, .. } => reason.clone(),
            Self::Panic(words) => message!("panicked", words = words),
            Self::Exit => message!("exited"),
            Self::StackOverflow => message!("stack-overflow"),
            Self::BadAddress => message!("bad-address"),
            Self::DivisionByZero => message!("division-by-zero"),
            Self::Abort => message!("aborted"),
            Self::Trap(why) => message!("crashed", why = why),
            Self::OutOfTime(limit) => message!("out-of-time", limit = limit),
            Self::OutOfGameTime(limit) => message!("out-of-game-time", limit = limit),
            Self::Asleep { sleep, limit } => message!("asleep", sleep = sleep, limit = limit),
            Self::RealTime(limit) => message!("out-of-real-time", limit = limit),
            // A total that would round to the limit itself is left out.
            Self::OutOfMemory { wanted: Some(wanted), limit }
                if wanted.saturating_sub(*limit) > limit / 50 =>
            {
                message!("far-out-of-memory", limit = Size(*limit), wanted = Size(*wanted))
            }
            Self::OutOfMemory { limit, .. } => message!("out-of-memory", limit = Size(*limit)),
        }
    }

    /// What to try next.
    pub fn hint(&self) -> Option<Message> {
        match self {
            Self::Unfit { hint, .. }
            | Self::Exception { hint, .. }
            | Self::NotAMove { hint, .. } => hint.clone(),
            Self::Panic(_) | Self::DivisionByZero | Self::Trap(_) => None,
            _ => Some(Message::pick("hint-for", self.code())),
        }
    }
}
