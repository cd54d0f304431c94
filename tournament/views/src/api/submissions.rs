//! The versions of a group's bot, and their checks.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use tournoi_contest::{Findings, Lateness};
use tournoi_core::Language;
use tournoi_core::check::{FunctionShare, Progress};
use utoipa::ToSchema;

use crate::check::{CheckReport, Status};
use crate::failure::{FailureFields, FailureView};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SubmissionView {
    pub id: u64,
    pub group: u64,
    pub version: u32,
    #[schema(value_type = String, format = DateTime)]
    pub received_at: Timestamp,
    pub by_organiser: bool,
    /// Set if it came after the deadline.
    #[serde(default)]
    pub late: Option<LateView>,
    pub file_name: String,
    /// The SHA-256 of the file.
    pub digest: String,
    /// The file inside it that plays. Null until it is checked, or if there is none.
    #[serde(default)]
    pub entry: Option<String>,
    /// That file is the starter project's, unchanged.
    #[serde(default)]
    pub is_starter: bool,
    /// The function that plays, if the group chose one in place of `ia`.
    pub function: Option<String>,
    /// What the group could choose to play instead: the `ia` of its other files, or if the
    /// function was not found, any that takes a board and a player.
    #[serde(default)]
    pub candidates: Vec<String>,
    pub status: Status,
    /// Null until it has been seen to start, or to fail at that.
    pub accepted: Option<bool>,
    pub language: Option<Language>,
    /// The check's first forfeit.
    #[schema(value_type = Option<FailureFields>)]
    pub failure: Option<FailureView>,
    /// Where the bot was in the longest move that its check cut off, as `file:line`.
    #[serde(default)]
    pub cut_off_place: Option<String>,
    #[serde(default)]
    pub slowest_move: Option<SlowestMove>,
    /// Set while the server goes on checking an unproven bot in the background.
    #[serde(default)]
    pub long_check: Option<LongCheck>,
    /// The referee or the server failed in its check. Only the organiser is told why.
    pub trouble: Option<String>,
    /// The server has stopped trying after that `trouble`, and the version is not held to blame.
    #[serde(default)]
    pub check_given_up: bool,
    /// Left out of lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<CheckReport>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LateView {
    pub seconds: u64,
    /// It plays only once the organiser has accepted it.
    pub accepted: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LateDecision {
    pub accepted: bool,
}

/// In its check, on the bot's clock.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SlowestMove {
    pub time_ns: u64,
    pub limit_ns: u64,
    pub share: f64,
    /// The check's end stopped it, so it would have taken longer.
    pub was_cut_off: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LongCheck {
    /// False while it waits for its turn.
    pub has_begun: bool,
    pub trials: usize,
    pub trials_ended: usize,
    pub moves: u64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Profile {
    /// How many moves its check timed.
    pub moves: u64,
    /// Empty unless it is a Python bot that took long enough to be sampled.
    pub functions: Vec<FunctionShare>,
}

#[derive(Deserialize, ToSchema)]
pub struct ChosenFunction {
    /// `FUNCTION`, or in a zip `FILE.py:FUNCTION`, as in the version's `candidates`.
    pub function: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Choice {
    /// If null, the latest accepted version plays.
    pub version: Option<u32>,
}

impl From<Lateness> for LateView {
    fn from(Lateness { by, is_accepted, .. }: Lateness) -> Self {
        Self { seconds: by.as_secs_f64().ceil() as u64, accepted: is_accepted }
    }
}

impl LateView {
    /// In whole minutes, rounded up.
    pub fn lateness(&self) -> Message {
        let minutes = self.seconds.div_ceil(60);
        let unit = if minutes < 60 {
            message!("late-by-minutes")
        } else if minutes < 24 * 60 {
            message!("late-by-hours")
        } else {
            message!("late-by-days")
        };
        unit.with("days", minutes / 60 / 24)
            .with("hours", minutes / 60 % 24)
            .with("minutes", minutes % 60)
    }
}

impl SubmissionView {
    /// It is late, and waits for the organiser.
    pub fn is_held(&self) -> bool {
        self.late.as_ref().is_some_and(|late| !late.accepted)
    }

    pub fn may_play(&self) -> bool {
        self.accepted == Some(true) && !self.is_held()
    }
}

impl SlowestMove {
    pub fn new(found: &Findings, since: Option<Progress>) -> Option<Self> {
        let later = since.map_or(0, |progress| progress.slowest_move.as_nanos() as u64);
        let finished = found.slowest_move_ns.max(later);
        let cut_off =
            found.pace.and_then(|pace| pace.cut_off_at).map_or(0, |time| (time * 1e9) as u64);
        let (time_ns, limit_ns) = (finished.max(cut_off), found.move_time_ns);
        let share = time_ns as f64 / limit_ns as f64;
        (time_ns > 0).then_some(Self { time_ns, limit_ns, share, was_cut_off: cut_off > finished })
    }
}

impl LongCheck {
    pub fn new(progress: Option<Progress>) -> Self {
        let Progress { trials, trials_ended, moves, .. } = progress.unwrap_or_default();
        Self { has_begun: progress.is_some(), trials, trials_ended, moves }
    }
}

impl Status {
    /// The verdict of a check that has ended. `is_whole` if it played whole games, all to their end.
    pub fn of_check(has_forfeited: bool, has_started: bool, is_whole: bool) -> Self {
        match (has_forfeited, has_started) {
            (true, false) => Self::Rejected,
            (true, true) => Self::Forfeits,
            (false, _) if is_whole => Self::Ready,
            (false, _) => Self::Unproven,
        }
    }

    pub fn of_findings(findings: Option<&Findings>) -> Self {
        findings.map_or(Self::Checking, |found| {
            Self::of_check(found.failure.is_some(), found.accepted, found.is_complete)
        })
    }
}
