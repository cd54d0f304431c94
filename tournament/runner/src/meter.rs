//! Measures the bots of a running tournament, for an estimate of the rest.

use std::sync::atomic::{AtomicU32, Ordering};

use parking_lot::Mutex;
use tournoi_core::pace::{GameLength, Pace, Timings};
use tournoi_core::referee::Referee;
use tournoi_core::{Bot, Game, Limits, Played, Player, Unplayed};

use crate::timed::Timed;

/// Timing would slow the quickest bots down, and this many games say enough about any bot.
const TIMED_GAMES_EACH: u32 = 60;

pub(crate) struct Meter {
    length: GameLength,
    /// By entrant.
    timings: Vec<Mutex<Timings>>,
    timed_games: Vec<AtomicU32>,
}

impl Meter {
    pub(crate) fn new(game: &dyn Game, entrants: usize) -> Self {
        Self {
            // A referee that fails will say so in a real game.
            length: GameLength::of(game).unwrap_or_default(),
            timings: (0..entrants).map(|_| Mutex::default()).collect(),
            timed_games: (0..entrants).map(|_| AtomicU32::default()).collect(),
        }
    }

    /// `entrants` and `players` are both in seat order.
    pub(crate) fn play(
        &self,
        referee: Referee,
        entrants: &[usize],
        players: &mut [&mut dyn Player],
    ) -> Result<Played, Unplayed> {
        let counts = || entrants.iter().map(|&entrant| &self.timed_games[entrant]);
        if counts().all(|count| count.load(Ordering::Relaxed) >= TIMED_GAMES_EACH) {
            return referee.play(players);
        }
        for count in counts() {
            count.fetch_add(1, Ordering::Relaxed);
        }
        let mut timed: Vec<Timed<'_>> = (players.iter_mut().zip(entrants))
            .map(|(player, &entrant)| Timed::new(&mut **player, &self.timings[entrant]))
            .collect();
        let mut seated: Vec<&mut dyn Player> = timed.iter_mut().map(|one| one as _).collect();
        let played = referee.play(&mut seated)?;
        (1..).zip(&timed).for_each(|(seat, player)| player.note_end(&played, seat));
        Ok(played)
    }

    pub(crate) fn pace(&self, entrant: usize, bot: &Bot, limits: Limits) -> Option<Pace> {
        let seen = self.timings[entrant].lock();
        (seen.finished.moves + seen.games > 0).then(|| Pace::new(bot, &seen, self.length, limits))
    }
}
