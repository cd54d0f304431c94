//! How fast a tournament is going, as workers come and go.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// The pace is over at least this long, and this many games.
const WINDOW: Duration = Duration::from_secs(30);
const WINDOW_GAMES: u64 = 100;

pub(super) struct Rate {
    games: u64,
    /// Moments a second apart, with the games played by then.
    marks: VecDeque<(Instant, u64)>,
}

impl Rate {
    pub(super) fn new() -> Self {
        Self { games: 0, marks: [(Instant::now(), 0)].into() }
    }

    pub(super) fn count_game(&mut self) {
        self.games += 1;
        if self.marks.back().is_none_or(|mark| mark.0.elapsed().as_secs() >= 1) {
            self.marks.push_back((Instant::now(), self.games));
        }
        while self
            .marks
            .get(1)
            .is_some_and(|mark| mark.0.elapsed() >= WINDOW && self.games - mark.1 >= WINDOW_GAMES)
        {
            self.marks.pop_front();
        }
    }

    pub(super) fn games_a_second(&self) -> f64 {
        self.marks.front().map_or(0.0, |&(since, games)| {
            (self.games - games) as f64 / since.elapsed().as_secs_f64().max(1e-3)
        })
    }
}
