//! What a check asks of a bot, and what it finds. `runner` carries it out.

mod contents;
mod python;
mod trial;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::pace::Pace;
pub use contents::{Contents, Skipped};
pub use python::{Difference, Facts, FunctionShare, FunctionVerdict};
pub use trial::{CutOff, MoveOutput, Outcome, Plan, Trial, Tried, usual_trials};

/// When a check stops, if its trials have not all ended.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Until {
    /// Both are real time. A bot that has neither started nor failed to may be given longer.
    Budget {
        budget: Duration,
        for_a_start: Duration,
    },
    FirstForfeit,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Checked {
    pub trials: Vec<Trial>,
    /// One for each trial, in order.
    pub tried: Vec<Tried>,
    pub progress: Progress,
    pub peak_memory_bytes: u64,
    pub profile: Vec<FunctionShare>,
    pub python: Option<Facts>,
}

/// How far a check has come.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Progress {
    pub trials: usize,
    pub trials_ended: usize,
    pub forfeits: usize,
    /// Whether the bot has been seen to start.
    pub has_started: bool,
    pub moves: u64,
    /// On its clock.
    pub slowest_move: Duration,
    pub pace: Pace,
}
