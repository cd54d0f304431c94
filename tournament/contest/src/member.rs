//! A student, and when two descriptions are of the same one.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};

use crate::names::likeness;

/// Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub email: String,
    /// Moodle's "ID number".
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub idnumber: String,
    /// It is kept here so that it follows the student to another group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_mark: Option<GivenMark>,
}

/// A mark that a teacher set in place of the formula's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GivenMark {
    pub mark: f64,
    pub reason: String,
}

impl Member {
    /// What a sentence calls them.
    pub fn label(&self) -> &str {
        [&self.name, &self.email].into_iter().find(|one| !one.is_empty()).unwrap_or(&self.idnumber)
    }

    /// Whether a course site could tell who it is.
    pub fn is_identified(&self) -> bool {
        !self.email.is_empty() || !self.idnumber.is_empty()
    }

    pub(crate) fn require_sound_email(&self) -> Result<(), Message> {
        let is_sound = self.email.is_empty() || self.email.contains('@');
        if is_sound { Ok(()) } else { Err(message!("roster-bad-email")) }
    }

    /// In any order. A lone first name tells nobody apart.
    fn whole_name(&self) -> Option<String> {
        let mut words: Vec<String> = self.name.split(' ').map(likeness).collect();
        words.sort();
        (words.len() > 1).then(|| words.join(" "))
    }

    /// From the surest.
    fn identities(&self) -> [Option<String>; 3] {
        let filled = |text: &str| (!text.is_empty()).then(|| text.to_lowercase());
        [filled(&self.email), filled(&self.idnumber), self.whole_name()]
    }

    /// Equal for two rows of one roster that are about one student.
    pub(crate) fn identity(&self) -> Option<String> {
        self.identities().into_iter().flatten().next()
    }

    /// By the surest thing that is known of both.
    pub(crate) fn is_same_student(&self, other: &Self) -> bool {
        let mut both = self.identities().into_iter().zip(other.identities());
        both.find_map(|(own, others)| Some(own? == others?)).unwrap_or(false)
    }
}

/// A group with no member gives one blank, so that it still has a row.
pub fn or_a_blank(members: &[Member]) -> Vec<Member> {
    if members.is_empty() { vec![Member::default()] } else { members.to_vec() }
}
