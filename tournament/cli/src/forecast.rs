//! How long the rest of a running tournament should take.

use std::time::Instant;

use tournoi_core::estimate::Workload;
use tournoi_core::pace::Pace;
use tournoi_core::{GameRecord, Tallies, Tournament};
use tournoi_views::estimate::EstimateView;

/// After this many games, their own rate says more than their moves do: it includes storing them.
const GAMES_FOR_A_RATE: u64 = 2000;

pub struct Forecast<'a> {
    tournament: &'a Tournament,
    jobs: usize,
    played: Tallies,
    games_stored: u64,
    began: (Instant, u64),
}

impl<'a> Forecast<'a> {
    pub fn new(
        tournament: &'a Tournament,
        played: Tallies,
        games_stored: u64,
        jobs: usize,
    ) -> Self {
        let cores = std::thread::available_parallelism().map_or(jobs, usize::from);
        Self {
            tournament,
            jobs: jobs.min(cores),
            played,
            games_stored,
            began: (Instant::now(), games_stored),
        }
    }

    pub fn add(&mut self, records: &[GameRecord]) {
        self.games_stored += records.len() as u64;
        if !self.has_a_rate() {
            records.iter().for_each(|record| self.played.add(record));
        }
    }

    fn has_a_rate(&self) -> bool {
        self.games_stored - self.began.1 >= GAMES_FOR_A_RATE
    }

    /// `paces` has one for each entrant that has finished a move.
    pub fn text(&self, paces: Vec<Option<Pace>>) -> String {
        let Tournament { settings, entrants, .. } = self.tournament;
        let (stored, total) = (self.games_stored, self.tournament.game_count());
        let known: Vec<Pace> = paces.iter().flatten().copied().collect();
        if known.is_empty() {
            return format!(
                "{stored}/{total} games. No move has ended yet, so there is no estimate."
            );
        }
        // A bot that has not played yet is taken to be like the others.
        let mut like_others = known.iter().cycle();
        let guessed: Vec<_> =
            paces.iter().map(|pace| pace.or_else(|| like_others.next().copied())).collect();
        let mut estimate =
            Workload { settings, paces: &guessed, played: &self.played, jobs: self.jobs }
                .estimate();
        if self.has_a_rate() {
            let games_since = (stored - self.began.1) as f64;
            estimate.seconds =
                self.began.0.elapsed().as_secs_f64() * (total - stored) as f64 / games_since;
        }
        estimate
            .shares
            .iter_mut()
            .zip(&paces)
            .filter(|(_, pace)| pace.is_none())
            .for_each(|(share, _)| *share = 0.0);
        let names: Vec<&str> = entrants.iter().map(|entrant| &*entrant.name).collect();
        let view = EstimateView::new(&estimate, &names);
        let source = match known.len() < entrants.len() {
            true => format!(", going by {} of the {} bots", known.len(), entrants.len()),
            false => String::new(),
        };
        format!("{stored}/{total} games, ETA {}{source}.{}", view.range_text(), view.slowest_text())
    }
}
