//! One thing that a check asks of a bot: a whole game, or one move.

use std::sync::Mutex;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tournoi_core::pace::Timings;
use tournoi_core::referee::Referee;
use tournoi_core::{
    Fixture, Forfeit, Game, GameError, GameOver, MAX_SEED, Player, Printed, Reference, Stop,
    Unplayed, Usage, awkward,
};
use tournoi_host::{FunctionTime, Instance, Setup, Time};
use utoipa::ToSchema;

use crate::Arena;
use crate::sandboxed::Sandboxed;
use crate::timed::Timed;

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
    /// No move: the bot only starts.
    Start,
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

#[derive(Default, Serialize, Deserialize)]
pub enum Outcome {
    /// The check's own time ran out before it began.
    #[default]
    Untried,
    /// With what happened, in a few words.
    Passed(String),
    /// With the moves played before it.
    Forfeited(Box<Forfeit>, Vec<i32>),
    /// The check's own time ran out first, which is no fault of the bot's.
    CutOff(CutOff),
}

#[derive(Serialize, Deserialize)]
pub struct CutOff {
    /// The board that it was thinking about. `None` if it was still starting.
    pub board: Option<Vec<i32>>,
    pub moves: Vec<i32>,
    /// On its clock, for that move or that start.
    pub time: Duration,
    pub place: Option<String>,
    pub backtrace: String,
    pub advice: Option<String>,
}

/// What the bot printed as it thought about one board.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct MoveOutput {
    /// The number of moves played before.
    pub ply: usize,
    pub board: Vec<i32>,
    /// Null if it gave none.
    #[serde(rename = "move")]
    pub answer: Option<i32>,
    pub output: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Tried {
    pub outcome: Outcome,
    pub output: Vec<MoveOutput>,
    #[serde(skip)]
    pub(super) profile: Vec<FunctionTime>,
}

impl Trial {
    /// All that can be tried when the referee or the machine fails in the usual trials.
    pub fn start_alone(seed: u64) -> Self {
        Self { label: "its start".to_owned(), seat: 1, seed, game_seed: 0, plan: Plan::Start }
    }

    pub fn is_game(&self) -> bool {
        matches!(self.plan, Plan::Game { .. })
    }

    /// With a fresh instance of the arena's first entrant.
    pub(super) fn run(&self, arena: &Arena, timings: &Mutex<Timings>) -> Result<Tried, Unplayed> {
        let Some((program, setup)) = arena.program(0, self.seed) else {
            return self.watch(arena, &mut *arena.player(0, self.seed), timings);
        };
        let mut bot = Sandboxed::new(Instance::new(program, &Setup { is_profiled: true, ..setup }));
        let mut tried = self.watch(arena, &mut bot, timings)?;
        tried.profile = bot.instance.take_profile();
        if let (Outcome::CutOff(cut), Some(at)) =
            (&mut tried.outcome, bot.instance.interrupted_at())
        {
            (cut.place, cut.backtrace) = (at.place.clone(), at.backtrace.clone());
            cut.advice.clone_from(&at.advice);
        }
        Ok(tried)
    }

    fn watch(
        &self,
        arena: &Arena,
        bot: &mut dyn Player,
        timings: &Mutex<Timings>,
    ) -> Result<Tried, Unplayed> {
        let mut bot = Timed::new(bot, timings);
        let outcome = match attempt(arena, self, &mut bot) {
            // It was the opponent's turn, or the game was over.
            Err(Unplayed::Interrupted) if !bot.was_cut_off && !bot.asked.is_empty() => {
                Outcome::Untried
            }
            Err(Unplayed::Interrupted) => Outcome::CutOff(CutOff {
                board: bot.asked.last().map(|asked| asked.board.clone()),
                moves: bot.moves.clone(),
                time: Duration::from_nanos(bot.usage().time_ns),
                place: None,
                backtrace: String::new(),
                advice: None,
            }),
            outcome => outcome?,
        };
        let beside_its_move = |Printed { ply, text }| {
            let asked = bot.asked.iter().find(|asked| asked.ply == ply)?;
            Some(MoveOutput { ply, board: asked.board.clone(), answer: asked.answer, output: text })
        };
        let output = bot.printed().into_iter().filter_map(beside_its_move).collect();
        Ok(Tried { outcome, output, profile: Vec::new() })
    }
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

fn attempt(arena: &Arena, trial: &Trial, bot: &mut Timed<'_>) -> Result<Outcome, Unplayed> {
    let game = arena.game;
    let (start, opening, script) = match &trial.plan {
        Plan::Game { opponent } => return play_game(arena, trial, bot, *opponent),
        Plan::Start => (game.start(trial.game_seed)?, &[][..], &[][..]),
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
    if matches!(trial.plan, Plan::Start) {
        return Ok(Outcome::Passed(summary));
    }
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
    bot: &mut Timed<'_>,
    opponent: Reference,
) -> Result<Outcome, Unplayed> {
    let (game, mut opponent) = (arena.game, opponent.player(trial.seed));
    let mut players: [&mut dyn Player; 2] = [&mut *bot, &mut *opponent];
    players.rotate_right(usize::from(trial.seat) - 1);
    let mut played = Referee::new(game.start(trial.game_seed)?, &[])?.play(&mut players)?;
    bot.note_end(&played, trial.seat);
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
