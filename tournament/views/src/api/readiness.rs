//! Who has no working bot, and how long a tournament should take.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::groups::GroupView;
use super::submissions::SubmissionView;
use crate::estimate::{EstimateView, SmallerLimit};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Readiness {
    /// How many groups have a bot that starts.
    pub with_bot: usize,
    pub games: u64,
    /// From each bot's moves in its check, and the jobs of the server and its workers.
    pub estimated_seconds: u64,
    /// Why no game could be played at the moment. The estimate then supposes one job.
    #[serde(default)]
    pub stalled: Option<String>,
    /// The same, as a range.
    #[serde(default)]
    pub estimate: EstimateView,
    /// How many bots had a long move cut off. Such a move counts for the whole limit.
    #[serde(default)]
    pub counted_at_limit: usize,
    /// If no game repeated, and every bot used all its time in games of `longest_game_moves`.
    #[serde(default)]
    pub longest_seconds: u64,
    /// For one bot, in the longest of some games between random players.
    #[serde(default)]
    pub longest_game_moves: u64,
    #[serde(default)]
    pub smaller_limits: Vec<SmallerLimit>,
    /// Those that need attention come first.
    pub groups: Vec<GroupReadiness>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GroupReadiness {
    pub group: GroupView,
    pub playing: Option<SubmissionView>,
    /// Its latest hand-in, unless that is the one that plays.
    pub latest: Option<SubmissionView>,
    /// What the estimate counts for each of its bot's moves, on the bot's clock.
    #[serde(default)]
    pub expected_move_ns: Option<u64>,
    /// Its share of the tournament's time, from 0 to 1.
    #[serde(default)]
    pub time_share: f64,
}
