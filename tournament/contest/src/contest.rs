//! A contest, and the changes that its organiser may make.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::message;
use tournoi_core::python::Generation;
use tournoi_core::{Pairing, Reference};

use crate::error::{ContestError, Result};
use crate::{Edition, EditionState, Group, History, Seeding, Submission, Terms, deadline, names};

const MAX_NAME_CHARS: usize = 60;

#[derive(Clone, Debug)]
pub struct Contest {
    pub id: u64,
    pub name: String,
    pub terms: Terms,
    /// A tournament that was asked for, and has not begun yet.
    pub start: Option<StartRequest>,
    /// The latest deadline that has started a tournament, or had passed when it was set.
    pub spent_deadline: Option<Timestamp>,
    pub python: Generation,
    /// The tournament that the organiser chose to grade.
    pub graded: Option<u64>,
    pub marking: Option<Marking>,
}

/// How the contest's marks are computed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marking {
    pub formula: String,
    /// The reference opponents whose results it may use.
    pub ladder: Vec<Reference>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartRequest {
    pub asked_at: Timestamp,
    pub seed: u64,
    /// The deadline asked for it, and not the organiser.
    pub automatic: bool,
    #[serde(default)]
    pub choices: StartChoices,
}

/// What the organiser chose for one tournament, in place of the contest's terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartChoices {
    pub schedule: Option<Pairing>,
    pub seeding: Option<Seeding>,
    pub third_place: Option<bool>,
    pub is_private: Option<bool>,
}

impl StartChoices {
    pub fn or(self, earlier: Self) -> Self {
        Self {
            schedule: self.schedule.or(earlier.schedule),
            seeding: self.seeding.or(earlier.seeding),
            third_place: self.third_place.or(earlier.third_place),
            is_private: self.is_private.or(earlier.is_private),
        }
    }

    pub fn applied_to(self, terms: &Terms) -> Terms {
        let mut terms = terms.clone();
        terms.schedule = self.schedule.unwrap_or(terms.schedule);
        terms.plain.seeding = self.seeding.unwrap_or(terms.plain.seeding);
        terms.plain.third_place = self.third_place.unwrap_or(terms.plain.third_place);
        terms.plain.private = self.is_private.unwrap_or(terms.plain.private);
        terms
    }

    pub fn is_exhibition(self, terms: &Terms) -> bool {
        self.schedule.is_some_and(|schedule| schedule.name() != terms.schedule.name())
    }
}

impl Contest {
    pub fn parse_name(text: &str) -> Result<String> {
        let name = names::tidy(text);
        // A browser would take dots alone for a step in the path, and a proxy may decode a slash.
        let is_odd = name.contains(|c: char| c.is_control() || c == '/' || c == '\\')
            || name.trim_matches('.').is_empty();
        if is_odd || name.chars().count() > MAX_NAME_CHARS {
            return Err(ContestError::invalid(message!(
                "bad-contest-name",
                limit = MAX_NAME_CHARS
            )));
        }
        Ok(name)
    }

    /// The tournament that grades come from: the one chosen, or else the usual one.
    pub fn graded_in(&self, history: &History) -> Option<u64> {
        self.graded.or_else(|| history.usually_graded().map(|edition| edition.tournament))
    }

    /// The contest under other terms. Its `start` and `spent_deadline` may change with them.
    pub fn with_terms(&self, terms: Terms, groups: &[Group], now: Timestamp) -> Result<Self> {
        if terms.game != self.terms.game && !groups.is_empty() {
            return Err(ContestError::conflict(message!("game-is-fixed")));
        }
        let timing = |terms: &Terms| (terms.deadline, terms.plain.start_at_deadline);
        let mut changed = Self { terms, ..self.clone() };
        if timing(&changed.terms) != timing(&self.terms) {
            changed.spend_past_deadline(groups, now);
        }
        changed.withdraw_early_start(groups, now);
        Ok(changed)
    }

    /// A deadline that is already past when it is set starts no tournament.
    pub fn spend_past_deadline(&mut self, groups: &[Group], now: Timestamp) {
        self.spent_deadline = deadline::last(self, groups).filter(|&last| last < now);
    }

    /// Drops a start that the deadline asked for, if groups have more time after all.
    pub fn withdraw_early_start(&mut self, groups: &[Group], now: Timestamp) {
        let is_due = self.terms.plain.start_at_deadline
            && deadline::last(self, groups).is_some_and(|last| last < now);
        if self.start.take_if(|start| start.automatic && !is_due).is_some() {
            self.spent_deadline = None;
        }
    }

    /// The stopped tournament that may go on. Only the latest may, unless another is starting.
    pub fn resumable<'a>(&self, history: &'a History) -> Result<&'a Edition> {
        (history.latest())
            .filter(|latest| latest.state == EditionState::Stopped && self.start.is_none())
            .ok_or_else(|| ContestError::conflict(message!("nothing-stopped")))
    }
}

impl Group {
    /// A group stays once it has handed in, or has been in a tournament.
    pub fn require_removable(&self, versions: &[Submission], history: &History) -> Result<()> {
        let has_played = history.0.iter().any(|edition| edition.entrant_of(self.id).is_some());
        if has_played || !versions.is_empty() {
            return Err(ContestError::conflict(message!("group-has-history")));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::{at, code, contest, group, history, versions};

    #[test]
    fn a_name_must_be_safe_in_an_address() {
        assert_eq!(Contest::parse_name("  L1   Info ").unwrap(), "L1 Info");
        for name in ["", "..", "a/b", "a\\b", &"a".repeat(61)] {
            assert_eq!(code(Contest::parse_name(name)), "bad-contest-name", "{name}");
        }
    }

    #[test]
    fn the_game_is_fixed_once_there_are_groups() {
        let othello = Terms { game: "othello".to_owned(), ..Terms::default() };
        assert_eq!(code(contest(None).with_terms(othello.clone(), &[], at(0))), "ok");
        assert_eq!(code(contest(None).with_terms(othello, &[group(1)], at(0))), "game-is-fixed");
    }

    #[test]
    fn a_deadline_that_is_set_in_the_past_is_spent() {
        let changed = contest(None).with_terms(contest(Some(5)).terms, &[], at(6)).unwrap();
        assert_eq!(changed.spent_deadline, Some(at(5)));
    }

    #[test]
    fn a_later_deadline_withdraws_its_own_start_but_not_the_organisers() {
        for automatic in [true, false] {
            let start = Some(StartRequest {
                asked_at: at(5),
                seed: 1,
                automatic,
                choices: StartChoices::default(),
            });
            let waiting = Contest { start, spent_deadline: Some(at(5)), ..contest(Some(5)) };
            let moved = waiting.with_terms(contest(Some(9)).terms, &[], at(6)).unwrap();
            assert_eq!(moved.start.is_none(), automatic);
            assert_eq!(moved.spent_deadline, None);
        }
    }

    #[test]
    fn grades_follow_the_current_tournament_unless_one_was_chosen() {
        let history = history("f f c");
        assert_eq!(contest(None).graded_in(&history), Some(2));
        assert_eq!(Contest { graded: Some(1), ..contest(None) }.graded_in(&history), Some(1));
        let graded = |words| contest(None).graded_in(&crate::examples::history(words));
        assert_eq!(["f e", "f e f", "e"].map(graded), [Some(1), Some(3), Some(1)]);
    }

    #[test]
    fn only_a_group_that_has_done_nothing_can_be_removed() {
        let remove =
            |id, letters| code(group(id).require_removable(&versions(letters), &history("c")));
        assert_eq!(
            [remove(1, ""), remove(3, "x"), remove(3, "")],
            ["group-has-history", "group-has-history", "ok"]
        );
    }
}
