//! How long the rest of a running tournament should take.

use std::time::Instant;

use tournoi_base::{Message, message};
use tournoi_core::estimate::Workload;
use tournoi_core::pace::Pace;
use tournoi_core::{GameRecord, Tallies, Tournament};

use crate::estimate::EstimateView;

/// After this many games, their own rate says more than their moves do: it includes storing them.
const GAMES_FOR_A_RATE: u64 = 2000;

pub struct Forecast<'a> {
    tournament: &'a Tournament,
    jobs: usize,
    played: Tallies,
    games_stored: u64,
    began: Instant,
    games_at_start: u64,
}

impl<'a> Forecast<'a> {
    /// `jobs` is how many games can really be played at once.
    pub fn new(
        tournament: &'a Tournament,
        played: Tallies,
        games_stored: u64,
        jobs: usize,
    ) -> Self {
        Self {
            tournament,
            jobs,
            played,
            games_stored,
            began: Instant::now(),
            games_at_start: games_stored,
        }
    }

    pub fn add(&mut self, records: &[GameRecord]) {
        self.games_stored += records.len() as u64;
        if !self.has_a_rate() {
            records.iter().for_each(|record| self.played.add(record));
        }
    }

    fn has_a_rate(&self) -> bool {
        self.games_stored - self.games_at_start >= GAMES_FOR_A_RATE
    }

    /// `paces` has one for each entrant that has finished a move.
    pub fn sentence(&self, paces: Vec<Option<Pace>>) -> Message {
        let Tournament { settings, entrants, .. } = self.tournament;
        let stored = self.games_stored;
        let total = self.tournament.game_count(&self.played).max(stored);
        let known: Vec<Pace> = paces.iter().flatten().copied().collect();
        if known.is_empty() {
            return message!("forecast-too-early", stored = stored, total = total);
        }
        // A bot that has not played yet is taken to be like the others.
        let mut like_others = known.iter().cycle();
        let guessed: Vec<_> =
            paces.iter().map(|pace| pace.or_else(|| like_others.next().copied())).collect();
        let mut estimate =
            Workload { settings, paces: &guessed, played: &self.played, jobs: self.jobs }
                .estimate();
        if self.has_a_rate() {
            let games_since = (stored - self.games_at_start) as f64;
            estimate.seconds = self.began.elapsed().as_secs_f64()
                * total.saturating_sub(stored) as f64
                / games_since;
        }
        estimate
            .shares
            .iter_mut()
            .zip(&paces)
            .filter(|(_, pace)| pace.is_none())
            .for_each(|(share, _)| *share = 0.0);
        let names: Vec<&str> = entrants.iter().map(|entrant| &*entrant.name).collect();
        let view = EstimateView::new(&estimate, &names);
        let time = view.range();
        view.with_slowest(match known.len() < entrants.len() {
            true => message!(
                "forecast-from-some",
                stored = stored,
                total = total,
                time = time,
                known = known.len(),
                bots = entrants.len()
            ),
            false => message!("forecast-from-all", stored = stored, total = total, time = time),
        })
    }
}
