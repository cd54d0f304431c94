//! Teaching assistants, and the log of who changed what.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message_field};
use tournoi_contest::staff::{Assistant, Author, Change};
use utoipa::ToSchema;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct AssistantView {
    pub id: u64,
    pub name: String,
    pub revoked: bool,
    /// Given when it is made, and then for a day or until a restart.
    pub token: Option<String>,
    /// Signs the assistant in.
    pub link: Option<String>,
}

message_field!(what, what_message: Message);

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ChangeView {
    pub id: u64,
    #[schema(value_type = String, format = DateTime)]
    pub at: Timestamp,
    /// A `role`, which is `organiser`, `assistant` or `group`, and for the last two a `name`.
    #[schema(value_type = Object)]
    pub by: Author,
    #[serde(flatten, with = "what")]
    #[schema(value_type = what::Fields, inline)]
    pub what: Message,
}

impl From<Assistant> for AssistantView {
    fn from(Assistant { id, name, is_revoked, .. }: Assistant) -> Self {
        Self { id, name, revoked: is_revoked, token: None, link: None }
    }
}

impl From<(u64, Change)> for ChangeView {
    fn from((id, Change { at, by, what, .. }): (u64, Change)) -> Self {
        Self { id, at, by, what }
    }
}
