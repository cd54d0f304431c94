//! How long a tournament should take, from its bots' paces.

use crate::pace::Pace;
use crate::{Limits, Pairing, Settings, Tallies};

/// The referee, the database, and a fresh instance for each seat.
const SECONDS_AROUND_A_GAME: f64 = 0.0003;
/// Games last longer against some opponents than others, and machines have other work.
const MARGIN: f64 = 1.9;
/// The part of that which is the machine's alone.
const MACHINE_MARGIN: f64 = 1.5;
/// A bot is named if it takes this many times its equal share, or more.
const NOTABLE_SHARE: f64 = 1.5;
const MAX_NAMED: usize = 5;

/// A tournament that is still to be played, or the rest of one.
#[derive(Clone, Copy)]
pub struct Workload<'a> {
    pub settings: &'a Settings,
    /// One for each entrant. `None` is an entrant with no bot, whose games end at once.
    pub paces: &'a [Option<Pace>],
    pub played: &'a Tallies,
    /// How many games are played at once.
    pub jobs: usize,
}

pub struct Estimate {
    pub seconds: f64,
    /// If no game repeated, and every bot used all its time in the longest game that is expected.
    pub longest_seconds: f64,
    /// Each entrant's share of the bots' time, from 0 to 1.
    pub shares: Vec<f64>,
}

impl Estimate {
    /// In whole seconds. The ends are less than 4 times apart.
    pub fn range(&self) -> [u64; 2] {
        let high =
            (self.seconds * MARGIN).min(self.longest_seconds.max(self.seconds * MACHINE_MARGIN));
        [self.seconds / MARGIN, high].map(|end| (end.ceil() as u64).max(1))
    }

    /// The few entrants that take much more of the time than the others, the slowest first.
    pub fn slowest(&self) -> Vec<(usize, f64)> {
        let mut ranked: Vec<_> = self.shares.iter().copied().enumerate().collect();
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        let least = (NOTABLE_SHARE / self.shares.len() as f64).min(0.2);
        ranked.into_iter().take(MAX_NAMED).filter(|&(_, share)| share >= least).collect()
    }
}

impl Workload<'_> {
    pub fn estimate(&self) -> Estimate {
        let limits = self.settings.limits;
        let (seconds, shares) = self.add_up(true, |own, other| {
            let moves = match (own.forfeits, other.forfeits) {
                (_, false) => own.moves_a_game,
                (_, true) => own.moves_a_game.min(other.moves_a_game),
            };
            own.game_seconds(moves, limits)
        });
        let (longest, _) = self.add_up(false, |own, _| own.longest_game_seconds(limits));
        Estimate { seconds, longest_seconds: MACHINE_MARGIN * longest, shares }
    }

    /// Each is half or less of what the limits give now.
    pub fn smaller_limits(&self) -> Vec<Limits> {
        let now = self.settings.limits;
        let seconds = |all: [u64; 5]| all.into_iter().map(std::time::Duration::from_secs);
        let moves = self.paces.iter().flatten().map(|pace| pace.most_moves).fold(1.0, f64::max);
        let whole_game =
            now.move_time.mul_f64(moves).min(now.game_time.unwrap_or(std::time::Duration::MAX));
        let by_move = seconds([30, 10, 5, 2, 1]).filter(|&time| 2 * time <= now.longest_move());
        let by_game = seconds([600, 120, 30, 10, 2]).filter(|&time| 2 * time <= whole_game);
        let by_move = by_move.take(2).map(|move_time| Limits { move_time, ..now });
        by_move.chain(by_game.take(2).map(|time| Limits { game_time: Some(time), ..now })).collect()
    }

    /// The seconds, and each entrant's share. `cost` gives one bot's time in a game against another.
    fn add_up(&self, skips_repeats: bool, cost: impl Fn(&Pace, &Pace) -> f64) -> (f64, Vec<f64>) {
        let games_a_match = f64::from(self.settings.games_a_match());
        let unlike_share = self.settings.unlike_games() as f64 / games_a_match;
        let (mut own_seconds, mut total, mut longest) = (vec![0.0; self.paces.len()], 0.0, 0.0_f64);
        for ([one, other], mut games) in self.games_left() {
            total += games * SECONDS_AROUND_A_GAME;
            let (Some(first), Some(second)) = (&self.paces[one], &self.paces[other]) else {
                continue;
            };
            if skips_repeats && first.repeats && second.repeats {
                games *= unlike_share;
            }
            let costs = [cost(first, second), cost(second, first)];
            own_seconds[one] += games * costs[0];
            own_seconds[other] += games * costs[1];
            longest = longest
                .max(games.min(self.settings.games_in_a_row() as f64) * (costs[0] + costs[1]));
        }
        let thinking: f64 = own_seconds.iter().sum();
        let shares = own_seconds.iter().map(|own| own / thinking.max(f64::MIN_POSITIVE));
        (((total + thinking) / self.jobs.max(1) as f64).max(longest), shares.collect())
    }

    /// Each pair, with how many games it has still to play. Pairs that depend on results are not
    /// known in advance, so they all get an equal part. So do those of larger tables, whose games
    /// count as one of two for every two seats.
    fn games_left(&self) -> impl Iterator<Item = ([usize; 2], f64)> {
        let count = self.paces.len();
        let Settings { seats, games_per_pair, .. } = self.settings;
        let format = self.settings.format();
        let is_shared_equally = format.follows_results() || *seats > 2;
        let pairs = (0..count).flat_map(move |one| (one + 1..count).map(move |other| [one, other]));
        let pairs = pairs.filter(move |&[one, other]| format.may_pair(one, other));
        let equal_part = is_shared_equally.then(|| {
            let left = self.settings.game_count(count).saturating_sub(self.played.games_played());
            let pairs = Pairing::RoundRobin.format().match_count(count.max((*seats).into()));
            left as f64 * f64::from(*seats) / 2.0 / pairs as f64
        });
        pairs.map(move |[one, other]| {
            let played = || self.played.between(one, other).games();
            let left = || u64::from(*games_per_pair).saturating_sub(played()) as f64;
            ([one, other], equal_part.unwrap_or_else(left))
        })
    }
}
