//! A contest's tournaments, their replays and their gradebooks.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::message;
use tournoi_contest::{ContestError, EditionState, SetAside, StartChoices};
use tournoi_core::Tally;
use utoipa::ToSchema;

use crate::standings::{LimitsView, Standings};

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = RunView)]
pub struct EditionView {
    pub id: u64,
    /// Its place among its contest's tournaments, from 1. The pages name it by this.
    #[serde(default)]
    pub number: usize,
    pub state: EditionState,
    #[schema(value_type = String, format = DateTime)]
    pub started_at: Timestamp,
    pub dispute: Option<DisputeView>,
    /// The id of the replay that has corrected it.
    #[serde(default)]
    pub replaced_by: Option<u64>,
    /// Whether its contest's grades come from it.
    #[serde(default)]
    pub graded: bool,
    /// Whether its results are for the staff alone, but for what they have revealed.
    #[serde(default)]
    pub private: bool,
    /// Whether it has another schedule than its contest's, so that grades do not follow it.
    #[serde(default)]
    pub exhibition: bool,
    /// In English, that it is a replay or was replaced. Exports carry it.
    #[serde(default)]
    pub note: Option<String>,
    /// Why no game can be played at the moment, although it is running.
    #[serde(default)]
    pub stalled: Option<String>,
    /// Why it is stopped, or else why the server failed and will try again. Only the organiser is told why.
    pub trouble: Option<String>,
    /// For the organiser: games that have no result, since they kept killing their processes.
    #[serde(default)]
    pub set_aside: Vec<SetAside>,
}

/// One group's games were played again. The others are those of the tournament `replaces`.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct DisputeView {
    pub replaces: u64,
    pub bot: String,
    /// For that group and the organiser.
    pub reason: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct TournamentView {
    pub contest: String,
    #[serde(flatten)]
    pub results: Standings,
    #[serde(flatten)]
    pub run: EditionView,
    pub lineup: Vec<LineupView>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = EntryView)]
pub struct LineupView {
    pub bot: String,
    pub group: u64,
    /// Null if the group had no bot.
    pub version: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct MatchView {
    pub bot: String,
    pub opponent: String,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewTournament {
    /// If null, the contest's seed, or else a random one.
    pub seed: Option<u64>,
    /// Leaves out hand-ins that are not checked yet, instead of waiting for them.
    pub at_once: bool,
    /// If absent, this and the next three are as in the terms. Grades do not follow a tournament that
    /// has another schedule than its contest's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub schedule: Option<String>,
    /// For `knockout`: `order`, `league`, `graded`, or a tournament's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seeding: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub third_place: Option<bool>,
    /// Keeps its results for the staff, until they reveal it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub private: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Grading {
    /// A finished tournament's id. If null, grades follow the contest's current tournament.
    pub tournament: Option<u64>,
}

/// A hand-in that a tournament is waiting for.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Awaited {
    pub group: String,
    pub version: u32,
    /// Why the server has failed to check it so far.
    pub trouble: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct NewDispute {
    /// The group's id.
    pub group: u64,
    pub reason: String,
    /// If given, the replay is refused unless this is the version that would play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
}

/// What a replay would do.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ReplayPlan {
    pub tournament: u64,
    /// The version that would play.
    pub version: u32,
    /// The one that did. Null if the group had no bot.
    pub earlier_version: Option<u32>,
    /// They are that tournament's, whatever the contest's are now.
    pub limits: LimitsView,
    pub limits_have_changed: bool,
    /// Whether any dice or secrets would be drawn again for the group's games.
    pub new_dice: bool,
    /// Whether grades would come from the replay.
    pub graded: bool,
    /// All that, in the language of `Accept-Language`.
    pub text: String,
}

/// The games of a private tournament are given as 0, since their number tells of tie-breaks.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = Progress)]
pub struct TournamentProgress {
    pub tournament: Option<u64>,
    pub state: Option<EditionState>,
    pub games_played: u64,
    pub games_planned: u64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GradebookProgress {
    pub ready: bool,
    /// That marks which count bosses may still change, in the language of `Accept-Language`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// The server failed, and will try again.
    pub trouble: Option<String>,
}

impl NewTournament {
    pub fn choices(&self) -> Result<StartChoices, ContestError> {
        let schedule = self.schedule.as_deref().map(str::parse).transpose();
        Ok(StartChoices {
            schedule: schedule.map_err(|_| ContestError::invalid(message!("bad-schedule")))?,
            seeding: self
                .seeding
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(ContestError::invalid)?,
            third_place: self.third_place,
            is_private: self.private,
        })
    }
}
