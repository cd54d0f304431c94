//! How fast one bot plays, from its measured moves.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::referee::Referee;
use crate::{Bot, Game, GameError, Limits, Player, Reference, repeats};

/// Under this much time on a bot's clock, the host's own work would swamp the ratio to real time.
const MIN_CLOCK_FOR_RATIO: Duration = Duration::from_millis(50);
/// Real seconds for a second on the clock, until they are measured. See docs/reference/performance.md.
const USUAL_PYTHON_RATIO: f64 = 3.0;

/// Time spent on moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Spent {
    pub moves: u64,
    /// On the bot's clock.
    pub clock: Duration,
    /// On this computer's processor.
    pub real: Duration,
}

/// What was seen of one bot.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Timings {
    /// Processor time. A first start is slower than those of a tournament.
    pub quickest_start: Option<Duration>,
    /// False while every start has failed, or is not over.
    pub has_started: bool,
    pub finished: Spent,
    /// On its clock.
    pub slowest_move: Duration,
    /// Each move that was stopped from outside.
    pub cut_off: Vec<Spent>,
    /// Games that reached their end, and the bot's moves in them.
    pub games: u64,
    pub moves_in_games: u64,
    pub forfeited_games: u64,
    pub has_read_seed: bool,
    pub peak_memory_bytes: u64,
}

/// What games between random players show of the game itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameLength {
    /// For one seat.
    pub mean_moves: f64,
    pub most_moves: f64,
    pub has_dice: bool,
}

/// What a bot is expected to cost. Times are in seconds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Pace {
    pub measured_moves: u64,
    /// On the processor.
    pub start: f64,
    pub real_move: f64,
    /// On its clock.
    pub clock_move: f64,
    pub slowest_move: f64,
    /// Real seconds for one on its clock.
    pub ratio: f64,
    pub moves_a_game: f64,
    /// The longest game that is expected, in moves of one seat.
    pub most_moves: f64,
    /// Its forfeits cut its games short.
    pub forfeits: bool,
    /// It used no randomness in whole games, and the game has no dice.
    pub repeats: bool,
    /// If moves that were cut off are counted at the limit: how long the longest had lasted.
    pub cut_off_at: Option<f64>,
}

impl std::ops::AddAssign for Spent {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.clock += other.clock;
        self.real += other.real;
    }
}

impl GameLength {
    pub fn of(game: &dyn Game) -> Result<Self, GameError> {
        let games = if game.is_slow_to_sample() { 8 } else { 200 };
        let seats = u64::from(game.seats());
        let (mut plies, mut has_dice) = (Vec::new(), false);
        for seed in 0..games {
            let seeds = [seed].into_iter().chain((0..seats - 1).map(|other| !seed ^ (other << 32)));
            let mut players: Vec<_> = seeds.map(|seed| Reference::Random.player(seed)).collect();
            let mut seated: Vec<&mut dyn Player> =
                players.iter_mut().map(|player| &mut **player as _).collect();
            let played = Referee::new(game.start(seed)?, &[])?.play(&mut seated);
            let moves = played.map_err(|why| GameError(why.message()))?.moves;
            has_dice = has_dice || !repeats::is_same_game(game, [seed, seed + games], &moves);
            plies.push(moves.len() as f64);
        }
        Ok(Self {
            mean_moves: plies.iter().sum::<f64>() / (seats * games) as f64,
            most_moves: (plies.into_iter().fold(0.0, f64::max) / seats as f64).ceil(),
            has_dice,
        })
    }
}

impl Pace {
    pub fn new(bot: &Bot, seen: &Timings, game: GameLength, limits: Limits) -> Self {
        let mut all = seen.finished;
        seen.cut_off.iter().for_each(|&cut| all += cut);
        let ratio = match bot {
            _ if !limits.fuel => 1.0,
            _ if all.clock >= MIN_CLOCK_FOR_RATIO => all.real.div_duration_f64(all.clock),
            Bot::Python { .. } => USUAL_PYTHON_RATIO,
            _ => 1.0,
        };
        // The end of a check cuts off ordinary moves too. One that had already lasted much longer
        // than any finished move may go on to the limit.
        let is_long = |cut: &&Spent| cut.clock > 2 * seen.slowest_move || seen.finished.moves == 0;
        let long: Vec<&Spent> = seen.cut_off.iter().filter(is_long).collect();
        let at_limit = long.len() as f64 * limits.longest_move().as_secs_f64();
        let moves = (seen.finished.moves as f64 + long.len() as f64).max(1.0);
        let own_length = seen.moves_in_games as f64 / seen.games.max(1) as f64;
        let forfeits = 2 * seen.forfeited_games > seen.games;
        Self {
            measured_moves: seen.finished.moves,
            start: seen.quickest_start.unwrap_or_default().as_secs_f64(),
            real_move: (seen.finished.real.as_secs_f64() + ratio * at_limit) / moves,
            clock_move: (seen.finished.clock.as_secs_f64() + at_limit) / moves,
            slowest_move: seen.slowest_move.as_secs_f64(),
            ratio,
            // A check's opponents are weak, and lose sooner than a class's bots do.
            moves_a_game: if forfeits { own_length } else { own_length.max(game.mean_moves) },
            most_moves: game.most_moves,
            forfeits,
            repeats: seen.games > 0 && !seen.has_read_seed && !game.has_dice,
            cut_off_at: long.iter().map(|cut| cut.clock.as_secs_f64()).reduce(f64::max),
        }
    }

    /// Whether a check that is still going on has seen more than the one that gave `earlier`.
    pub fn knows_more_than(&self, earlier: &Self) -> bool {
        match earlier.cut_off_at {
            Some(lasted) => self.measured_moves > 0 && self.slowest_move >= lasted,
            None => self.measured_moves > earlier.measured_moves,
        }
    }

    /// The processor's time for a game of this many moves. Past a limit, the bot is stopped.
    pub fn game_seconds(&self, moves: f64, limits: Limits) -> f64 {
        let wanted = self.clock_move * moves;
        let allowed = allowed_seconds(moves, limits);
        let share = if wanted > allowed { allowed / wanted } else { 1.0 };
        self.start + self.real_move * moves * share
    }

    /// The same, if it used all its time in the longest game.
    pub fn longest_game_seconds(&self, limits: Limits) -> f64 {
        let slowest = self.ratio * allowed_seconds(self.most_moves, limits);
        (self.start + slowest).max(self.game_seconds(self.most_moves, limits))
    }

    /// Whether it was seen to take more time than these limits give.
    pub fn would_exceed(&self, limits: Limits) -> bool {
        self.slowest_move.max(self.clock_move) > limits.move_time.as_secs_f64()
            || self.clock_move * self.moves_a_game > allowed_seconds(self.moves_a_game, limits)
    }
}

fn allowed_seconds(moves: f64, limits: Limits) -> f64 {
    let by_move = limits.move_time.as_secs_f64() * moves;
    limits.game_time.map_or(by_move, |whole| whole.as_secs_f64().min(by_move))
}
