//! What a confined process and its parent say to each other.
//!
//! A frame is two lengths, a message in JSON, and any file that goes with it.

use std::collections::BTreeSet;
use std::io::{self, Read, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use tournoi_core::check::{Checked, Progress, Until};
use tournoi_core::survey::Answers;
use tournoi_core::{Assessment, Entrant, GameRecord, Played, Reference, Settings, Tournament};
use tournoi_host::compiler::Caps;
use tournoi_runner::RunError;
use tournoi_runner::table::{Decision, Prompt};

use crate::shipment::{Shipment, files};

#[derive(Clone, Serialize, Deserialize)]
pub enum Job {
    Play(Shipment),
    Check {
        settings: Settings,
        entrant: Entrant,
        until: Until,
        /// In place of the usual trials.
        start_alone: bool,
    },
    Assess {
        tournament: Tournament,
        /// The entrants that are known to compile.
        proven: Vec<usize>,
        ladder: Vec<Reference>,
        jobs: usize,
    },
    /// Its moves on the positions that every bot is asked.
    Survey {
        settings: Settings,
        entrant: Entrant,
        budget: Duration,
    },
    /// Games between a person and bots: one for each other seat, or one for them all.
    Sit {
        settings: Settings,
        entrants: Vec<Entrant>,
        first_seat: u8,
    },
    /// Gets a bot ready, and does nothing with it.
    Load {
        settings: Settings,
        entrant: Entrant,
    },
}

/// From the parent.
#[derive(Serialize, Deserialize)]
pub enum Order {
    Do {
        job: Box<Job>,
        niceness: i32,
    },
    LowerTo(i32),
    SetPaused(bool),
    /// The file or the native code that was asked for.
    Here,
    /// It cannot be compiled, by its own fault.
    Unfit(Unfit),
    /// The person's.
    Decide(Decision),
    /// The person wants another game.
    Again,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Unfit {
    pub(crate) reason: Message,
    pub(crate) hint: Option<Message>,
    pub(crate) reproducible: bool,
}

/// From the child.
#[derive(Serialize, Deserialize)]
pub(crate) enum FromChild {
    File(String),
    Compile { digest: String, fuel: bool, caps: Caps },
    News(News),
    Done,
    Failed { why: Message, is_the_referees: bool },
}

/// What a job yields.
#[derive(Serialize, Deserialize)]
pub enum News {
    Game(Box<GameRecord>),
    Checking(Progress),
    Checked(Box<Checked>),
    Assessed(Vec<Assessment>),
    Surveyed(Answers),
    Turn(Prompt),
    Over(Played),
}

impl News {
    /// For news that the job should not have given.
    pub fn misplaced() -> RunError {
        RunError::Died(message!("answered-out-of-turn"))
    }
}

impl Job {
    /// The only files that its process is given.
    pub(crate) fn files(&self) -> BTreeSet<&str> {
        match self {
            Self::Play(batch) => batch.files(),
            Self::Assess { tournament, .. } => files(&tournament.settings, &tournament.entrants),
            Self::Sit { settings, entrants, .. } => files(settings, entrants),
            Self::Check { settings, entrant, .. }
            | Self::Survey { settings, entrant, .. }
            | Self::Load { settings, entrant } => files(settings, [entrant]),
        }
    }
}

pub(crate) fn send(pipe: &mut impl Write, message: &impl Serialize, file: &[u8]) -> io::Result<()> {
    let json = serde_json::to_vec(message)?;
    let [json_length, file_length] =
        [json.len(), file.len()].map(|length| (length as u64).to_le_bytes());
    pipe.write_all(&[&json_length[..], &file_length, &json].concat())?;
    pipe.write_all(file)
}

pub(crate) fn receive<T: DeserializeOwned>(
    pipe: &mut impl Read,
    max_bytes: u64,
) -> io::Result<(T, Vec<u8>)> {
    let mut lengths = [[0; 8]; 2];
    pipe.read_exact(lengths.as_flattened_mut())?;
    let mut part = |length: [u8; 8]| {
        let length = Some(u64::from_le_bytes(length)).filter(|&length| length <= max_bytes);
        let mut bytes = vec![0; length.ok_or(io::ErrorKind::InvalidData)? as usize];
        pipe.read_exact(&mut bytes).map(|()| bytes)
    };
    Ok((serde_json::from_slice(&part(lengths[0])?)?, part(lengths[1])?))
}
