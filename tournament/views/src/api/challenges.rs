//! Unrated matches that a group asks for.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::Display;
use tournoi_base::{Message, message_field};
use tournoi_core::Tally;
use tournoi_core::duel::DuelVerdict;
use utoipa::ToSchema;

use super::games::OwnGame;
use crate::forfeit::Log;

message_field!(sentence, sentence_message: Message);

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewChallenge {
    /// The name of a group or of a boss, a reference opponent such as `ref:greedy`, or one of the
    /// group's own versions, such as `v2`. `group:NAME` is for a name that reads as a version.
    pub opponent: String,
    /// The challenger's. If absent, the version that plays.
    pub version: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ChallengeView {
    pub id: u64,
    /// The challenger's.
    pub group: u64,
    /// The challenger, and then its opponent.
    pub bots: [String; 2],
    #[schema(value_type = String, format = DateTime)]
    pub asked_at: Timestamp,
    pub state: ChallengeState,
    /// The challenger's results, once it is over.
    #[serde(flatten)]
    pub tally: Tally,
    /// Against the group's own version: whether the challenger is the stronger.
    pub verdict: Option<DuelVerdict>,
    #[serde(flatten, with = "sentence")]
    #[schema(value_type = sentence::Fields, inline)]
    pub sentence: Message,
    /// Why the referee or the server could not play it. Only the organiser is told the cause.
    pub trouble: Option<String>,
    /// With the challenger's seats. It is empty in lists.
    pub games: Vec<OwnGame>,
    /// One for each cause, of those that the caller may read. It is empty in lists.
    pub logs: Vec<Log>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ChallengeState {
    Playing,
    Finished,
    /// By the server, which is no forfeit.
    Stopped,
}
