//! What a worker says of itself.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use tournoi_base::{Message, message_field};
use utoipa::ToSchema;

message_field!(trouble, trouble_message: Option<Message>);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum WorkerState {
    Playing,
    Idle,
    /// It finishes its games, and takes no more.
    Draining,
    /// The server is of another version.
    Refusing,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WorkerView {
    pub name: String,
    pub version: String,
    pub state: WorkerState,
    pub jobs: usize,
    pub games_played: u64,
    pub playing: Vec<Playing>,
    /// Its latest failure, unless it has played since.
    #[serde(flatten, with = "trouble")]
    #[schema(value_type = trouble::Fields, inline)]
    pub trouble: Option<Message>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Playing {
    pub game_id: u64,
    pub seconds: u64,
}

/// Over all running tournaments.
#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct Depth {
    /// Games that have no result yet, those being played included.
    pub games_left: u64,
    /// At the recent pace. Null until a game has ended.
    pub eta_seconds: Option<u64>,
}
