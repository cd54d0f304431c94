use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use tournoi_base::Message;
use utoipa::ToSchema;

use crate::Usage;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, Display, EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Crash,
    Timeout,
    IllegalMove,
    Memory,
    InvalidBot,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Crash, Self::Timeout, Self::IllegalMove, Self::Memory, Self::InvalidBot];
}

/// What a bot did wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    pub kind: Kind,
    /// A stable name, finer than the kind: `panic`, `stack-overflow`, `asleep`...
    pub cause: String,
    pub reason: Message,
    /// What to try next.
    pub hint: Option<Message>,
    /// The innermost line of the bot's own code, as `file:line`.
    pub place: Option<String>,
    pub backtrace: String,
    /// False when real time decided it.
    pub reproducible: bool,
}

impl Failure {
    pub fn new(kind: Kind, cause: &str, reason: Message) -> Self {
        Self {
            kind,
            cause: cause.to_owned(),
            reason,
            hint: None,
            place: None,
            backtrace: String::new(),
            reproducible: true,
        }
    }

    /// For a hand-in that cannot be a bot.
    pub fn unfit(reason: Message, hint: Message) -> Self {
        Self { hint: Some(hint), ..Self::new(Kind::InvalidBot, "unfit", reason) }
    }

    /// Equal for failures that are most likely one bug.
    pub fn signature(&self) -> String {
        let detail = match (&self.place, self.kind) {
            // Where time or memory runs out is chance.
            (_, Kind::Timeout | Kind::Memory) => String::new(),
            (Some(place), _) => place.clone(),
            (None, _) => self.reason.without_figures(),
        };
        format!("{} {} {detail}", self.kind, self.cause)
    }
}

/// A failure, and the moment of the game at which it happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub seat: u8,
    /// The number of moves played before it.
    pub ply: usize,
    #[serde(flatten)]
    pub failure: Failure,
    pub board: Vec<i32>,
    pub legal_moves: Vec<i32>,
    pub output: String,
    pub used: Usage,
}
