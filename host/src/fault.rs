//! What a bot can do wrong, in words for a beginner.

use std::time::Duration;

use crate::{Size, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    /// The innermost line of the bot's own code, as `file:line`.
    pub place: Option<String>,
    pub backtrace: String,
    /// False when real time decided it.
    pub reproducible: bool,
    /// Advice that suits this fault better than its cause's own.
    pub advice: Option<String>,
}

/// Where a bot was when it was stopped.
#[derive(Clone, Debug, Default)]
pub struct Whereabouts {
    /// The innermost line of the bot's own code, as `file:line`.
    pub place: Option<String>,
    pub backtrace: String,
    pub advice: Option<String>,
}

impl Fault {
    pub(crate) fn bare(cause: Cause) -> Self {
        Self { cause, place: None, backtrace: String::new(), reproducible: true, advice: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("{reason}")]
    Unfit { reason: String, hint: String },
    #[error("panicked: {0}")]
    Panic(String),
    #[error("{reason}")]
    Exception { name: String, reason: String, hint: Option<String> },
    #[error("{reason}")]
    NotAMove { reason: String, hint: Option<String> },
    #[error("exited instead of returning a move")]
    Exit,
    #[error("overflowed the stack")]
    StackOverflow,
    #[error("read or wrote outside its memory")]
    BadAddress,
    #[error("divided by zero")]
    DivisionByZero,
    #[error("aborted")]
    Abort,
    #[error("crashed: {0}")]
    Trap(String),
    #[error("was still thinking after its {}", Time(*.0))]
    OutOfTime(Duration),
    #[error("used up its {} for the whole game", Time(*.0))]
    OutOfGameTime(Duration),
    #[error("went to sleep for {}, past its {}", Time(*.sleep), Time(*.limit))]
    Asleep { sleep: Duration, limit: Duration },
    #[error("was stopped after {} of real processor time", Time(*.0))]
    RealTime(Duration),
    #[error("asked for more memory than its limit of {}{}", Size(*.limit), total(*.wanted, *.limit))]
    OutOfMemory { wanted: Option<u64>, limit: u64 },
}

/// Left out when it would round to the limit itself.
fn total(wanted: Option<u64>, limit: u64) -> String {
    let wanted = wanted.filter(|&wanted| wanted > limit + limit / 50);
    wanted.map_or(String::new(), |wanted| format!(": {} in all", Size(wanted)))
}

impl Cause {
    pub const OUT_OF_GAME_TIME: &str = "out-of-game-time";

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
            Self::OutOfGameTime(_) => Self::OUT_OF_GAME_TIME,
            Self::Asleep { .. } => "asleep",
            Self::RealTime(_) => "real-time",
            Self::OutOfMemory { .. } => "out-of-memory",
        }
    }

    /// What to try next.
    pub fn hint(&self) -> Option<&str> {
        Some(match self {
            Self::Unfit { hint, .. } => hint,
            Self::Panic(_) | Self::DivisionByZero | Self::Trap(_) => return None,
            Self::Exception { hint, .. } | Self::NotAMove { hint, .. } => hint.as_deref()?,
            Self::Exit => "Return the move from ia; do not call exit.",
            Self::StackOverflow => {
                "Look for a recursion that never ends, or a very large local array."
            }
            Self::BadAddress => {
                "Look for an index out of range, a bad pointer, or a very large local array."
            }
            Self::Abort => "The end of the bot's output often says why.",
            Self::OutOfTime(_) => {
                "Look for a loop that never ends, search less deeply, or watch the time left."
            }
            Self::OutOfGameTime(_) => {
                "All your moves share this time. Use a small part of the time left on each one, and look for a loop that never ends."
            }
            Self::Asleep { .. } => "Sleeping spends the move's time. Remove the sleep.",
            Self::RealTime(_) => {
                "This limit depends on the machine. Do less work a move, or raise --real-time."
            }
            Self::OutOfMemory { .. } => "Look for a list or a table that keeps growing.",
        })
    }
}
