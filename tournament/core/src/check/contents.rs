//! Which of a hand-in's files were taken.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message_field};
use utoipa::ToSchema;

message_field!(reason, reason_message: Message);

/// What the hand-in was taken to be.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Contents {
    /// The file that plays is the first.
    pub files: Vec<String>,
    pub skipped: Vec<Skipped>,
    /// The function that plays, if it is not `ia`.
    #[serde(default)]
    pub function: Option<String>,
    /// The file that plays is the starter project's, unchanged.
    #[serde(default)]
    pub is_starter: bool,
    /// The other files that have an `ia`, and could play instead.
    #[serde(default)]
    pub other_bots: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Skipped {
    pub path: String,
    #[serde(flatten, with = "reason")]
    #[schema(value_type = reason::Fields, inline)]
    pub reason: Message,
}

impl Skipped {
    pub fn new(path: impl Into<String>, reason: impl Into<Message>) -> Self {
        Self { path: path.into(), reason: reason.into() }
    }
}
