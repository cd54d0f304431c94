//! Tries one bot, the arena's first entrant, before it meets others.

use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tournoi_core::referee::Referee;
use tournoi_core::{
    Fixture, Forfeit, Game, GameError, GameOver, MAX_SEED, Player, Reference, Stop, Turn, Unplayed,
    Usage, awkward,
};
use tournoi_host::{Time, thread_cpu_time};

use crate::{Arena, RunError, pool};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub label: String,
    pub seat: u8,
    pub seed: u64,
    pub game_seed: u64,
    pub plan: Plan,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Plan {
    /// A whole game.
    Game { opponent: Reference },
    /// One move, after these.
    After(Vec<i32>),
    /// One move on this board, with no history.
    Board(Vec<i32>),
    /// A game's moves, then one more. The bot is asked at each of its turns, so that it reaches
    /// the state that it had in that game, but the given moves are played whatever it answers.
    Rerun { moves: Vec<i32>, opening: usize },
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    /// With what happened, in a few words.
    Passed(String),
    /// With the moves played before it.
    Forfeited(Box<Forfeit>, Vec<i32>),
    /// The check's own time ran out first, which is no fault of the bot's. With the board that it
    /// was thinking about, and for how long.
    NoTime(Option<(Vec<i32>, Duration)>),
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    /// One for each trial, in order.
    pub outcomes: Vec<Outcome>,
    pub measures: Measures,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Measures {
    pub moves: u64,
    pub slowest_move: Duration,
    /// This computer's processor time, over all of `moves`.
    pub thinking: Duration,
    /// Processor time too. The first start is slower than those of a tournament.
    pub quickest_start: Option<Duration>,
    pub peak_memory_bytes: u64,
}

/// Awkward positions, then games, each from both seats.
pub fn usual_trials(game: &dyn Game, seed: u64) -> Result<Vec<Trial>, GameError> {
    let positions = awkward::positions(game)?.into_iter();
    let positions = positions.map(|found| (found.label, found.seat, Plan::After(found.moves)));
    let games = [Reference::Random, Reference::Greedy]
        .into_iter()
        .filter(|one| one.suits(game).is_ok())
        .flat_map(|opponent| {
            [1, 2].map(|seat| (format!("a game against {opponent}"), seat, Plan::Game { opponent }))
        });
    let trial = |(index, (label, seat, plan))| {
        let seed = (seed + index) & MAX_SEED;
        let has_own_dice = game.is_plugin() && matches!(plan, Plan::Game { .. });
        let game_seed =
            if has_own_dice { Fixture::friendly(0, Vec::new(), seed).game_seed } else { 0 };
        Trial { label, seat, seed, game_seed, plan }
    };
    Ok((0..).zip(positions.chain(games)).map(trial).collect())
}

/// Runs the trials until `budget` has passed, and then interrupts the arena.
pub fn check(arena: &Arena, trials: &[Trial], budget: Duration) -> Result<Report, RunError> {
    let measures = Mutex::new(Measures::default());
    let mut outcomes: Vec<Outcome> = trials.iter().map(|_| Outcome::NoTime(None)).collect();
    let attempt = |(index, trial): (usize, &Trial)| {
        let mut bot =
            Measured { bot: arena.player(0, trial.seed), measures: &measures, cut_short: None };
        match attempt(arena, trial, &mut bot) {
            Err(Unplayed::Interrupted) => Ok((index, Outcome::NoTime(bot.cut_short))),
            outcome => Ok((index, outcome?)),
        }
    };
    let (finished, wait) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        scope.spawn(move || {
            if wait.recv_timeout(budget) == Err(mpsc::RecvTimeoutError::Timeout) {
                arena.machine().interrupt.raise();
            }
        });
        let result = pool::for_each(arena.machine(), trials.iter().enumerate(), attempt, |done| {
            done.into_iter().for_each(|(index, outcome)| outcomes[index] = outcome);
            Ok(())
        });
        drop(finished);
        result
    });
    match result {
        Ok(()) | Err(RunError::Interrupted) => Ok(Report {
            outcomes,
            measures: measures.into_inner().unwrap_or_else(PoisonError::into_inner),
        }),
        Err(error) => Err(error),
    }
}

fn attempt(arena: &Arena, trial: &Trial, bot: &mut dyn Player) -> Result<Outcome, Unplayed> {
    let game = arena.game;
    let (start, opening, script) = match &trial.plan {
        Plan::Game { opponent } => return play_game(arena, trial, bot, *opponent),
        Plan::After(moves) => (game.start(trial.game_seed)?, &moves[..], &[][..]),
        Plan::Board(board) => (game.set_up(board, trial.seat)?, &[][..], &[][..]),
        Plan::Rerun { moves, opening } => {
            (game.start(trial.game_seed)?, &moves[..*opening], &moves[*opening..])
        }
    };
    let forfeited = |forfeit: Forfeit| {
        let moves = [opening, script].concat()[..forfeit.ply].to_vec();
        Ok(Outcome::Forfeited(Box::new(forfeit), moves))
    };
    let mut referee = Referee::new(start, opening)?;
    if let Some(forfeit) = referee.seat(trial.seat, bot)? {
        return forfeited(forfeit);
    }
    let mut summary = "started".to_owned();
    for scripted in script.iter().map(Some).chain([None]) {
        let position = referee.position();
        if referee.awaits(trial.seat)? {
            let answer = match referee.ask(bot)? {
                Ok(number) => position.move_text(number)?,
                Err(forfeit) => return forfeited(forfeit),
            };
            summary =
                format!("played {answer} in {}", Time(Duration::from_nanos(bot.usage().time_ns)));
        }
        if let Some(&number) = scripted {
            referee.apply(number, Usage::default())?;
        }
    }
    Ok(Outcome::Passed(summary))
}

fn play_game(
    arena: &Arena,
    trial: &Trial,
    bot: &mut dyn Player,
    opponent: Reference,
) -> Result<Outcome, Unplayed> {
    let (game, mut opponent) = (arena.game, opponent.player(trial.seed));
    let mut players: [&mut dyn Player; 2] = [&mut *bot, &mut *opponent];
    players.rotate_right(usize::from(trial.seat) - 1);
    let mut played = Referee::new(game.start(trial.game_seed)?, &[])?.play(&mut players)?;
    if let Some(forfeit) = played.forfeits.pop() {
        return Ok(Outcome::Forfeited(Box::new(forfeit), played.moves));
    }
    let result = match played.winner {
        None => "drew",
        Some(seat) if seat == trial.seat => "won",
        Some(_) => "lost",
    };
    let mut score: Vec<String> = played.score.iter().flatten().map(i32::to_string).collect();
    score.rotate_left(usize::from(trial.seat) - 1);
    let summary = format!("{result} {}", score.join("-"));
    let referee = Referee::new(game.start(trial.game_seed)?, &played.moves)?;
    match arena.learning.then(|| {
        bot.game_over(&GameOver::new(trial.seat, &referee.history_for(trial.seat), &played))
    }) {
        Some(Err(Stop::Forfeit(failure))) => {
            let place = failure.place.map(|place| format!(" ({place})")).unwrap_or_default();
            Ok(Outcome::Passed(format!(
                "{summary}, but game_over failed: {}{place}",
                failure.reason
            )))
        }
        Some(Err(Stop::Unplayed(unplayed))) => Err(unplayed),
        Some(Ok(false)) => {
            Ok(Outcome::Passed(format!("{summary}; it has no game_over with three parameters")))
        }
        _ => Ok(Outcome::Passed(summary)),
    }
}

/// Notes each move's cost as it is made, so that games cut short still count.
struct Measured<'a> {
    bot: Box<dyn Player + 'a>,
    measures: &'a Mutex<Measures>,
    cut_short: Option<(Vec<i32>, Duration)>,
}

impl Player for Measured<'_> {
    fn start(&mut self) -> Result<(), Stop> {
        let began = thread_cpu_time();
        self.bot.start()?;
        let took = thread_cpu_time() - began;
        let mut measures = self.measures.lock().unwrap_or_else(PoisonError::into_inner);
        measures.quickest_start = Some(measures.quickest_start.unwrap_or(took).min(took));
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        let began = thread_cpu_time();
        let answer = self.bot.choose(turn);
        let used = self.usage();
        if matches!(answer, Err(Stop::Unplayed(_))) {
            self.cut_short = Some((turn.board.to_vec(), Duration::from_nanos(used.time_ns)));
        } else {
            let mut measures = self.measures.lock().unwrap_or_else(PoisonError::into_inner);
            measures.moves += 1;
            measures.thinking += thread_cpu_time() - began;
            measures.slowest_move = measures.slowest_move.max(Duration::from_nanos(used.time_ns));
            measures.peak_memory_bytes = measures.peak_memory_bytes.max(used.memory_bytes);
        }
        answer
    }

    fn game_over(&mut self, end: &GameOver<'_>) -> Result<bool, Stop> {
        self.bot.game_over(end)
    }

    fn usage(&self) -> Usage {
        self.bot.usage()
    }

    fn output(&self) -> String {
        self.bot.output()
    }
}
