//! How a contest's tournaments stand to one another.
//!
//! An *original* plays every game. A *replay* plays one group's games again, and once it has
//! finished it *replaces* the tournament that it corrects.

use super::{Run, RunState};

/// A contest's tournaments, oldest first.
pub struct History(pub Vec<Run>);

impl History {
    pub fn get(&self, tournament: u64) -> Option<&Run> {
        self.0.iter().find(|run| run.tournament == tournament)
    }

    /// From 1 in each contest, while ids run through all of them.
    pub fn number(&self, tournament: u64) -> usize {
        1 + self.0.partition_point(|run| run.tournament < tournament)
    }

    /// For a message that both a page and a command may show.
    pub fn label(&self, tournament: u64) -> String {
        match self.number(tournament) {
            number if number as u64 == tournament => number.to_string(),
            number => format!("{number} (id {tournament})"),
        }
    }

    pub fn replacement(&self, tournament: u64) -> Option<&Run> {
        self.0.iter().find(|run| {
            run.state == RunState::Finished
                && run.dispute.as_ref().is_some_and(|dispute| dispute.replaces == tournament)
        })
    }

    pub fn original<'a>(&'a self, run: &'a Run) -> &'a Run {
        let corrected = |run: &&Run| self.get(run.dispute.as_ref()?.replaces);
        std::iter::successors(Some(run), corrected).last().unwrap_or(run)
    }

    /// The tournament to show: the latest original, or the latest replay that comes from it. A replay
    /// of an older tournament is never the current one.
    pub fn current(&self) -> Option<&Run> {
        let original = standing(self.0.iter().filter(|run| run.dispute.is_none()))?;
        standing(self.0.iter().filter(|run| self.original(run).tournament == original.tournament))
    }

    /// What an export must say of a tournament, so that it is not taken for another.
    pub fn note(&self, tournament: u64) -> Option<String> {
        let corrected = self.get(tournament)?.dispute.as_ref().map(|dispute| dispute.replaces);
        let comes_from =
            corrected.map(|id| format!("is a replay of tournament {}", self.label(id)));
        let replaced = self
            .replacement(tournament)
            .map(|newer| format!("was replaced by tournament {}", self.label(newer.tournament)));
        let facts: Vec<String> = comes_from.into_iter().chain(replaced).collect();
        let label = self.label(tournament);
        (!facts.is_empty()).then(|| format!("Tournament {label} {}.", facts.join(", and ")))
    }
}

/// The last, unless it was cancelled and an earlier one finished.
fn standing<'a>(mut runs: impl DoubleEndedIterator<Item = &'a Run>) -> Option<&'a Run> {
    let last = runs.next_back()?;
    let finished = runs.rfind(|run| run.state == RunState::Finished);
    Some(finished.filter(|_| last.state == RunState::Cancelled).unwrap_or(last))
}

#[cfg(test)]
mod tests {
    use super::super::Dispute;
    use super::*;

    /// A word a tournament: `f`inished, `r`unning or `c`ancelled, and the one that it corrects.
    fn history(words: &str) -> History {
        let run = |(tournament, word): (u64, &str)| Run {
            tournament,
            contest: 1,
            started_at: Default::default(),
            state: match &word[..1] {
                "f" => RunState::Finished,
                "r" => RunState::Running,
                _ => RunState::Cancelled,
            },
            lineup: Vec::new(),
            dispute: (word[1..].parse().ok()).map(|replaces| Dispute {
                replaces,
                entrant: 0,
                reason: String::new(),
            }),
            trouble: None,
        };
        History((1..).zip(words.split(' ')).map(run).collect())
    }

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
