//! Follows a challenge's games, and says how it ended.

use tournoi_base::{Message, message};
use tournoi_contest::Quotas;
use tournoi_contest::challenge::{Challenge, ChallengeEnding};
use tournoi_core::GameRecord;
use tournoi_core::duel::{Duel, InDeals, USUAL_MARGIN};

use crate::{duel, safe};

/// It counts whole deals, so that neither side has moved first more often.
pub struct Judge<'a> {
    challenge: &'a Challenge,
    deals: InDeals,
    evidence: Duel,
    pub is_over: bool,
}

impl<'a> Judge<'a> {
    pub fn new(challenge: &'a Challenge) -> Self {
        let seats = challenge.row.entrants.len() as u8;
        Self {
            challenge,
            deals: InDeals::new(challenge.row.games.start, seats),
            evidence: Duel::new(USUAL_MARGIN, seats),
            is_over: false,
        }
    }

    pub fn add(&mut self, records: &[GameRecord]) {
        let Challenge { row, .. } = self.challenge;
        // A duel's bots are entrants 0 and 1.
        let renumbered = |mut record: GameRecord| {
            for player in &mut record.fixture.players {
                *player = row.entrants.iter().take_while(|&entrant| entrant != player).count();
            }
            record
        };
        self.deals.add(records.iter().cloned().map(renumbered));
        while !self.is_over
            && let Some(deal) = self.deals.next_deal()
        {
            let is_answered = self.evidence.add(deal).is_break() && self.challenge.is_duel();
            self.is_over = is_answered || self.evidence.tally().games() == row.game_count();
        }
    }

    /// If it is not over, it has lasted too long, or met this `trouble`.
    pub fn ending(&self, trouble: Option<Message>) -> ChallengeEnding {
        let tally = self.evidence.tally();
        let is_duel = self.challenge.is_duel();
        let sentence = match (self.is_over, &trouble) {
            (true, _) if is_duel => {
                let max_games = self.challenge.row.game_count() as u32;
                duel::verdict(&self.evidence, &self.challenge.names, max_games, USUAL_MARGIN)
            }
            (true, _) if tally.wins > tally.losses => message!("challenge-was-won"),
            (true, _) if tally.wins < tally.losses => message!("challenge-was-lost"),
            (true, _) => message!("challenge-was-level"),
            (false, Some(_)) => message!("challenge-failed"),
            (false, None) => message!("challenge-too-long", minutes = Quotas::PRACTICE_MINUTES),
        };
        let [a, b] = self.challenge.names.each_ref().map(|name| safe::line(name));
        ChallengeEnding {
            tally,
            sentence: sentence.with("a", a).with("b", b).with("results", duel::results(tally)),
            verdict: is_duel.then(|| self.evidence.verdict()),
            is_stopped: !self.is_over,
            trouble,
        }
    }
}
