//! A failure as JSON gives it: in English as it was released, with its codes beside.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message_field};
use tournoi_core::{Failure, Forfeit, Kind, Usage};
use utoipa::ToSchema;

message_field!(pub reason, reason_message: Message);
message_field!(pub hint, hint_message: Option<Message>);

/// What a bot did wrong.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(remote = "Failure")]
#[schema(as = Failure)]
pub struct FailureFields {
    kind: Kind,
    /// A stable name, finer than the kind: `panic`, `stack-overflow`, `asleep`...
    cause: String,
    #[serde(flatten, with = "reason")]
    #[schema(value_type = reason::Fields, inline)]
    reason: Message,
    /// What to try next.
    #[serde(flatten, with = "hint")]
    #[schema(value_type = hint::Fields, inline)]
    hint: Option<Message>,
    /// The innermost line of the bot's own code, as `file:line`.
    place: Option<String>,
    backtrace: String,
    /// False when real time decided it.
    reproducible: bool,
}

/// A failure, and the moment of the game at which it happened.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(remote = "Forfeit")]
#[schema(as = Forfeit)]
pub struct ForfeitFields {
    seat: u8,
    /// The number of moves played before it.
    ply: usize,
    #[serde(flatten, with = "FailureFields")]
    #[schema(value_type = FailureFields)]
    failure: Failure,
    board: Vec<i32>,
    legal_moves: Vec<i32>,
    output: String,
    used: Usage,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FailureView(#[serde(with = "FailureFields")] pub Failure);

impl Deref for FailureView {
    type Target = Failure;

    fn deref(&self) -> &Failure {
        &self.0
    }
}
