//! Teaching assistants, and the log of who changed what.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};

/// Someone who runs one contest beside the organiser.
#[derive(Clone, Debug)]
pub struct Assistant {
    pub id: u64,
    pub contest: u64,
    pub name: String,
    pub is_revoked: bool,
}

/// With the name that they had then.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "role", content = "name", rename_all = "lowercase")]
pub enum Author {
    Organiser,
    Assistant(String),
    Group(String),
}

#[derive(Clone, Debug)]
pub struct Change {
    pub contest: u64,
    pub at: Timestamp,
    pub by: Author,
    pub what: Message,
}

impl Author {
    pub fn mention(&self) -> Message {
        match self {
            Self::Organiser => message!("organiser"),
            Self::Assistant(name) => message!("assistant-named", name = name),
            Self::Group(name) => message!("group-named", name = name),
        }
    }
}
