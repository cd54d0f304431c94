//! Playing one group's games again, after a dispute.

use jiff::Timestamp;
use tournoi_base::message;
use tournoi_core::{Bot, Entrant, Tournament};

use crate::error::{ContestError, Result};
use crate::lineup::{self, PublicDice};
use crate::{
    Contest, Dispute, Edition, EditionState, Group, History, NewEdition, Submission, versions,
};

const MAX_REASON_CHARS: usize = 2000;

/// A group, and the tournament whose results it disputes.
pub struct Disputed<'a> {
    pub contest: &'a Contest,
    pub history: &'a History,
    pub edition: &'a Edition,
    pub tournament: &'a Tournament,
    pub group: &'a Group,
    pub versions: &'a [Submission],
}

/// The tournament that would correct it. Its settings are the old one's, whatever the terms are now.
pub struct Replay {
    pub edition: NewEdition,
    /// The version that would play.
    pub version: u32,
    /// The one that did, if the group had a bot.
    pub earlier_version: Option<u32>,
    /// Whether any dice or secrets would be drawn again for the group's games.
    pub has_new_dice: bool,
}

pub fn parse_reason(text: &str) -> Result<String> {
    let reason = text.trim();
    if reason.is_empty() || reason.chars().count() > MAX_REASON_CHARS {
        return Err(ContestError::invalid(message!("bad-reason", limit = MAX_REASON_CHARS)));
    }
    Ok(reason.to_owned())
}

impl Disputed<'_> {
    pub fn replay(
        &self,
        reason: String,
        now: Timestamp,
        random_bits: impl FnMut() -> u64,
    ) -> Result<Replay> {
        let refuse = |why| Err(ContestError::conflict(why));
        let entrant = self.replayable_entrant()?;
        let mut entrants = self.tournament.entrants.clone();
        let mut lineup = self.edition.lineup.clone();
        let earlier_version = lineup[entrant].version;
        // Seats and seeds follow from names, so a group that was renamed since keeps its old one.
        let name = entrants[entrant].name.clone();
        let as_it_was = Group { name: name.clone(), ..self.group.clone() };
        (entrants[entrant], lineup[entrant]) = lineup::enter(&as_it_was, self.versions);
        let Some(version) = lineup[entrant].version else {
            return refuse(message!("no-bot-to-replay"));
        };
        if mixes_python_generations(&entrants) {
            return refuse(message!("python-has-changed"));
        }
        let mut settings = self.tournament.settings.clone();
        let is_new = earlier_version != Some(version);
        // A game that cannot be loaded may have secrets too.
        let may_hide = settings.rules().map_or(true, |game| game.hides());
        if is_new && may_hide && !settings.openings.is_empty() {
            return refuse(message!("openings-are-public"));
        }
        let mut public = PublicDice::default();
        public.add(self.edition, self.tournament);
        settings.new_dice = public.second_seeds(&settings, &entrants, &lineup, random_bits);
        settings.limits = settings.limits.with_python_guard();
        let has_new_dice = is_new && settings.new_dice.contains_key(&name);
        let dispute = Some(Dispute { replaces: self.edition.tournament, entrant, reason });
        let edition = NewEdition {
            contest: self.contest.id,
            started_at: now,
            settings,
            entrants,
            lineup,
            dispute,
            is_private: self.edition.is_private(),
            is_exhibition: self.edition.is_exhibition,
        };
        Ok(Replay { edition, version, earlier_version, has_new_dice })
    }

    fn replayable_entrant(&self) -> Result<usize> {
        let refuse = |why| Err(ContestError::conflict(why));
        self.history.require_idle()?;
        let entrant = (self.edition.entrant_of(self.group.id))
            .ok_or_else(|| ContestError::invalid(message!("not-in-tournament")))?;
        if self.edition.state != EditionState::Finished || self.contest.start.is_some() {
            return refuse(message!("not-finished"));
        }
        if let Some(newer) = self.history.replacement(self.edition.tournament) {
            return refuse(message!("already-replaced", id = self.history.label(newer.tournament)));
        }
        if versions::undecided(self.group.choice, self.versions).next().is_some() {
            return refuse(message!("still-checking"));
        }
        if self.tournament.settings.pairing.format().follows_results() {
            return refuse(message!("swiss-dispute"));
        }
        Ok(entrant)
    }
}

fn mixes_python_generations(entrants: &[Entrant]) -> bool {
    let mut generations = entrants.iter().filter_map(|entrant| match entrant.bot {
        Bot::Python { generation, .. } => Some(generation),
        _ => None,
    });
    generations.next().is_some_and(|first| generations.any(|other| other != first))
}

#[cfg(test)]
mod tests {
    use tournoi_core::Pairing;

    use super::*;
    use crate::examples::{at, code, contest, group, history, tournament, versions};

    /// Of the first tournament.
    fn dispute(words: &str, tournament: &Tournament, id: u64, letters: &str) -> Result<Replay> {
        let history = &history(words);
        let disputed = Disputed {
            contest: &contest(None),
            history,
            edition: &history.0[0],
            tournament,
            group: &group(id),
            versions: &versions(letters),
        };
        disputed.replay("why".to_owned(), at(9), || 0)
    }

    #[test]
    fn a_replay_changes_one_version_and_keeps_the_old_settings() {
        let mut played = tournament();
        played.settings.games_per_pair = 4;
        let Replay { edition, version, earlier_version, .. } =
            dispute("f", &played, 2, "rr").unwrap();
        assert_eq!((earlier_version, version), (Some(1), 2));
        assert_eq!(
            edition.lineup.iter().map(|one| one.version).collect::<Vec<_>>(),
            [Some(1), Some(2)]
        );
        assert_eq!(edition.settings, played.settings);
        assert_eq!(edition.dispute.unwrap().entrant, 1);
    }

    #[test]
    fn a_replay_that_could_lose_a_correction_or_a_hand_in_is_refused() {
        for (words, group, letters, expected) in [
            ("f r", 1, "r", "already-running"),
            ("f", 3, "r", "not-in-tournament"),
            ("c", 1, "r", "not-finished"),
            ("f f1", 1, "r", "already-replaced"),
            ("f c1", 1, "r", "ok"),
            ("f", 1, "rs", "still-checking"),
            ("f", 1, "x", "no-bot-to-replay"),
        ] {
            assert_eq!(code(dispute(words, &tournament(), group, letters)), expected, "{words}");
        }
        let mut swiss = tournament();
        swiss.settings.pairing = Pairing::Swiss { rounds: 1 };
        assert_eq!(code(dispute("f", &swiss, 1, "r")), "swiss-dispute");
    }
}
