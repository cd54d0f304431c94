//! An edition is a tournament as its contest knows it: who was in it, and how far it has come.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::Display;
use tournoi_base::{Message, message, message_field};
use tournoi_core::{Entrant, Settings};
use utoipa::ToSchema;

use crate::error::{ContestError, Result};
use crate::reveal::Reveal;
use crate::season::Owner;

#[derive(Clone, Debug)]
pub struct Edition {
    pub tournament: u64,
    pub contest: u64,
    pub started_at: Timestamp,
    pub state: EditionState,
    /// One for each entrant, in order.
    pub lineup: Vec<GroupVersion>,
    pub dispute: Option<Dispute>,
    /// Why it is stopped.
    pub trouble: Option<Message>,
    /// Set if it is private, or has been.
    pub reveal: Option<Reveal>,
    /// It was asked for with another schedule than its contest's, so grades do not follow it.
    pub is_exhibition: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[schema(as = RunState)]
pub enum EditionState {
    Running,
    Finished,
    Cancelled,
    /// It can go no further without the organiser.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GroupVersion {
    pub group: u64,
    /// `None` if the group had no bot.
    pub version: Option<u32>,
}

/// Why one entrant's games were played again. The other games are those of `replaces`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dispute {
    pub replaces: u64,
    pub entrant: usize,
    pub reason: String,
}

pub struct NewEdition {
    pub contest: u64,
    pub started_at: Timestamp,
    pub settings: Settings,
    pub entrants: Vec<Entrant>,
    pub lineup: Vec<GroupVersion>,
    pub dispute: Option<Dispute>,
    pub is_private: bool,
    pub is_exhibition: bool,
}

impl Edition {
    /// Whether its results are for its contest's staff alone.
    pub fn is_private(&self) -> bool {
        self.reveal.as_ref().is_some_and(|reveal| !reveal.is_complete)
    }

    /// A filler has no group.
    pub fn owner(&self, entrant: usize) -> Owner {
        let owner = |one: &GroupVersion| Owner { group: Some(one.group), version: one.version };
        self.lineup.get(entrant).map(owner).unwrap_or_default()
    }

    /// The group's place among the entrants.
    pub fn entrant_of(&self, group: u64) -> Option<usize> {
        self.lineup.iter().position(|one| one.group == group)
    }

    pub fn is_running(&self) -> bool {
        self.state == EditionState::Running
    }

    /// Grades and gradebooks come only from a finished tournament.
    pub fn require_finished(&self) -> Result<()> {
        match self.state {
            EditionState::Finished => Ok(()),
            _ => Err(ContestError::conflict(message!("no-grades-yet"))),
        }
    }
}

message_field!(reason, reason_message: Message);

/// A game that has no result, since it kept killing the processes that played it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SetAside {
    pub game_id: u64,
    pub players: Vec<String>,
    #[serde(flatten, with = "reason")]
    #[schema(value_type = reason::Fields, inline)]
    pub reason: Message,
}
