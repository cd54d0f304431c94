//! The state of the server itself, and of its workers.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message_field};
use utoipa::ToSchema;

use crate::worker::{Depth, WorkerView};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Health {
    /// On the database's disk. Null if the system does not say.
    pub free_bytes: Option<u64>,
    /// Why the links that this caller makes would not work for students.
    pub links: Option<String>,
    /// About the disk: it is low or full.
    pub room: Option<String>,
    /// Anything else that the organiser should know.
    pub warnings: Vec<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Workers {
    /// This server first, unless it leaves all games to the others.
    pub workers: Vec<WorkerView>,
    #[serde(flatten)]
    pub depth: Depth,
    /// Why NATS cannot be used at the moment.
    #[serde(flatten, with = "trouble")]
    #[schema(value_type = trouble::Fields, inline)]
    pub trouble: Option<Message>,
}

message_field!(trouble, trouble_message: Option<Message>);
