//! How a contest's tournaments stand to one another.
//!
//! An *original* plays every game. A *replay* plays one group's games again, and once it has
//! finished it *replaces* the tournament that it corrects.

use tournoi_base::{Message, message};

use crate::error::{ContestError, Result};
use crate::{Edition, EditionState};

/// A contest's tournaments, oldest first.
#[derive(Default)]
pub struct History(pub Vec<Edition>);

impl History {
    pub fn get(&self, tournament: u64) -> Option<&Edition> {
        self.0.iter().find(|edition| edition.tournament == tournament)
    }

    /// From 1 in each contest, while ids run through all of them.
    pub fn number(&self, tournament: u64) -> usize {
        1 + self.0.partition_point(|edition| edition.tournament < tournament)
    }

    /// For a message that both a page and a command may show.
    pub fn label(&self, tournament: u64) -> Message {
        match self.number(tournament) {
            number if number as u64 == tournament => Message::verbatim(number),
            number => message!("number-and-id", number = number, id = tournament),
        }
    }

    pub fn find(&self, tournament: u64) -> Result<&Edition> {
        self.get(tournament)
            .ok_or_else(|| ContestError::missing(message!("no-tournament", id = tournament)))
    }

    pub fn latest(&self) -> Option<&Edition> {
        self.0.last()
    }

    /// The latest first.
    pub fn finished(&self) -> impl Iterator<Item = &Edition> {
        self.0.iter().rev().filter(|edition| edition.state == EditionState::Finished)
    }

    /// A contest plays one tournament at a time.
    pub fn require_idle(&self) -> Result<()> {
        match self.latest().filter(|latest| latest.is_running()) {
            Some(running) => Err(ContestError::conflict(message!(
                "already-running",
                id = self.label(running.tournament)
            ))),
            None => Ok(()),
        }
    }

    /// The finished replay that has corrected it.
    pub fn replacement(&self, tournament: u64) -> Option<&Edition> {
        self.0.iter().find(|edition| {
            edition.state == EditionState::Finished
                && edition.dispute.as_ref().is_some_and(|dispute| dispute.replaces == tournament)
        })
    }

    pub fn original<'a>(&'a self, edition: &'a Edition) -> &'a Edition {
        let corrected = |edition: &&Edition| self.get(edition.dispute.as_ref()?.replaces);
        std::iter::successors(Some(edition), corrected).last().unwrap_or(edition)
    }

    /// The tournament to show: the latest original, or the latest replay that comes from it. A replay
    /// of an older tournament is never the current one.
    pub fn current(&self) -> Option<&Edition> {
        self.current_among(|_| true)
    }

    /// The current one, but an exhibition only if there is no other.
    pub fn usually_graded(&self) -> Option<&Edition> {
        self.current_among(|edition| !edition.is_exhibition).or_else(|| self.current())
    }

    fn current_among(&self, counts: impl Fn(&Edition) -> bool) -> Option<&Edition> {
        let original = last_that_counts(
            self.0.iter().filter(|edition| edition.dispute.is_none() && counts(edition)),
        )?;
        last_that_counts(
            self.0
                .iter()
                .filter(|edition| self.original(edition).tournament == original.tournament),
        )
    }

    /// What an export must say of a tournament, so that it is not taken for another.
    pub fn note_message(&self, id: u64) -> Option<Message> {
        let earlier = self.get(id)?.dispute.as_ref().map(|dispute| self.label(dispute.replaces));
        let newer = self.replacement(id).map(|newer| self.label(newer.tournament));
        let note = match (earlier, newer) {
            (None, None) => return None,
            (Some(earlier), None) => message!("note-is-replay", earlier = earlier),
            (None, Some(newer)) => message!("note-was-replaced", newer = newer),
            (Some(earlier), Some(newer)) => {
                message!("note-is-replay-and-was-replaced", earlier = earlier, newer = newer)
            }
        };
        Some(note.with("tournament", self.label(id)))
    }

    /// The same in English, for JSON and CSV.
    pub fn note(&self, tournament: u64) -> Option<String> {
        self.note_message(tournament).map(|note| note.english())
    }
}

/// The last, unless it was cancelled and an earlier one finished.
fn last_that_counts<'a>(
    mut editions: impl DoubleEndedIterator<Item = &'a Edition>,
) -> Option<&'a Edition> {
    let last = editions.next_back()?;
    let finished = editions.rfind(|edition| edition.state == EditionState::Finished);
    Some(finished.filter(|_| last.state == EditionState::Cancelled).unwrap_or(last))
}

#[cfg(test)]
mod tests {
    use crate::examples::history;

    #[test]
    fn only_a_replay_of_the_current_tournament_becomes_current() {
        for (words, current) in [
            ("c", 1),
            ("f r", 2),
            ("f c", 1),
            ("f f f1", 2),
            ("f f r1", 2),
            ("f f f1 f3", 2),
            ("f f f2 f1", 3),
            ("f f1 c2", 2),
            ("f c f1", 3),
        ] {
            assert_eq!(history(words).current().unwrap().tournament, current, "{words}");
        }
    }

    #[test]
    fn a_note_says_where_a_tournament_comes_from_and_what_replaced_it() {
        let history = history("f f1 f2 c3 f");
        assert_eq!(
            history.note(2).unwrap(),
            "Tournament 2 is a replay of tournament 1, and was replaced by tournament 3."
        );
        assert_eq!(history.note(3).unwrap(), "Tournament 3 is a replay of tournament 2.");
        assert_eq!(history.note(5), None);
    }
}
