//! One version of a group's bot, and what its check found.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::Message;
use tournoi_core::pace::Pace;
use tournoi_core::{Bot, Failure, Language};

use crate::Lateness;

#[derive(Clone, Debug)]
pub struct Submission {
    pub id: u64,
    pub group: u64,
    pub version: u32,
    pub received_at: Timestamp,
    pub by_organiser: bool,
    pub file_name: String,
    /// The digest of the file, as it was handed in.
    pub upload: String,
    /// `FUNCTION` or `FILE.py:FUNCTION`, if the group chose one in place of `ia`.
    pub function: Option<String>,
    /// `None` until it is checked.
    pub findings: Option<Findings>,
    /// It is new, or the contest's terms have changed. Any findings are those of the earlier terms.
    pub awaits_check: bool,
    /// Set if it came after its group's deadline.
    pub lateness: Option<Lateness>,
}

/// The gist of a check.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    /// It was seen to start.
    pub accepted: bool,
    /// It was still starting when its check ended, so it is neither accepted nor rejected yet.
    #[serde(default)]
    pub is_starting: bool,
    /// Every trial reached its end.
    #[serde(default)]
    pub is_complete: bool,
    /// The file that plays.
    #[serde(default)]
    pub entry: Option<String>,
    /// That file is the starter project's, unchanged.
    #[serde(default)]
    pub is_starter: bool,
    pub bot: Bot,
    pub language: Option<Language>,
    /// Its first forfeit.
    pub failure: Option<Failure>,
    pub moves: u64,
    /// On the bot's clock, and the limit that it had.
    #[serde(default)]
    pub slowest_move_ns: u64,
    #[serde(default)]
    pub move_time_ns: u64,
    /// Where the bot was in the longest move that was cut off, as `file:line`.
    #[serde(default)]
    pub cut_off_place: Option<String>,
    #[serde(default)]
    pub pace: Option<Pace>,
    /// Older checks measured no pace, but only the processor's time for one game.
    #[serde(default)]
    pub game_time_ns: u64,
    /// The other functions that the group could choose to play.
    #[serde(default)]
    pub candidates: Vec<String>,
    /// Why the server gave up its check, by its own fault or the referee's.
    #[serde(default)]
    pub given_up: Option<Message>,
}

impl Findings {
    /// Whether a longer check would say more.
    pub fn is_unproven(&self) -> bool {
        !self.is_complete && self.failure.is_none() && self.given_up.is_none()
    }
}

impl Submission {
    /// The hand-in, as `tournoi check` would be given it.
    pub fn origin(&self) -> String {
        match &self.function {
            Some(function) => format!("{}:{function}", self.file_name),
            None => self.file_name.clone(),
        }
    }

    /// The findings of a check that the referee or the server cannot finish. No group may forfeit
    /// for that, so a bot that was not seen to start still plays if its group has no other.
    pub fn after_giving_up(&self, so_far: Findings, why: Message, versions: &[Self]) -> Findings {
        if so_far.failure.is_some() {
            return so_far;
        }
        let has_started = |found: &Findings| found.accepted && !found.is_starting;
        let has_another = (versions.iter())
            .filter(|other| other.id != self.id && !other.is_held())
            .any(|other| other.findings.as_ref().is_some_and(has_started));
        let accepted = so_far.accepted || !has_another;
        Findings { accepted, is_complete: false, given_up: Some(why), ..so_far }
    }

    /// Whether a check is yet to say if it starts.
    pub fn is_starting(&self) -> bool {
        self.findings.as_ref().is_some_and(|found| found.is_starting && found.given_up.is_none())
    }

    /// It is late, and waits for the organiser.
    pub fn is_held(&self) -> bool {
        self.late().is_some_and(|lateness| !lateness.is_accepted)
    }

    /// Unless its deadline has since moved past it.
    pub fn late(&self) -> Option<Lateness> {
        self.lateness.filter(Lateness::stands)
    }

    pub fn may_play(&self) -> bool {
        self.is_accepted() && !self.is_held()
    }

    pub fn is_accepted(&self) -> bool {
        self.findings.as_ref().is_some_and(|findings| findings.accepted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::versions;

    #[test]
    fn a_bot_that_could_not_be_checked_plays_only_if_its_group_has_no_other() {
        for (letters, is_accepted) in [("s", true), ("xs", true), ("rs", false), ("ru", true)] {
            let all = versions(letters);
            let latest = all.last().unwrap();
            let so_far = latest.findings.clone().unwrap();
            let found = latest.after_giving_up(so_far, Message::verbatim("broken"), &all);
            assert_eq!(found.accepted, is_accepted, "{letters}");
            assert!(!found.is_unproven(), "no longer check may follow");
        }
    }
}
