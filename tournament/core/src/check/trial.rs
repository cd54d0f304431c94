//! One thing that a check asks of a bot: a whole game, or one move.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use utoipa::ToSchema;

use crate::{Fixture, Forfeit, Game, GameError, MAX_SEED, Reference, awkward};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub label: Message,
    pub seat: u8,
    pub seed: u64,
    pub game_seed: u64,
    pub plan: Plan,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Plan {
    /// No move: the bot only starts.
    Start,
    /// A whole game, with this opponent in each other seat.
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
    Passed(Message),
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
    pub advice: Option<Message>,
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
}

impl Trial {
    /// All that can be tried when the referee or the machine fails in the usual trials.
    pub fn start_alone(seed: u64) -> Self {
        Self { label: message!("its-start"), seat: 1, seed, game_seed: 0, plan: Plan::Start }
    }

    pub fn is_game(&self) -> bool {
        matches!(self.plan, Plan::Game { .. })
    }
}

/// Awkward positions, then games, each from every seat.
pub fn usual_trials(game: &dyn Game, seed: u64) -> Result<Vec<Trial>, GameError> {
    let positions = awkward::positions(game)?.into_iter();
    let positions = positions.map(|found| (found.label, found.seat, Plan::After(found.moves)));
    let games = [Reference::Random, Reference::Greedy, Reference::Settler]
        .into_iter()
        .filter(|one| one.suits(game).is_ok())
        .flat_map(|opponent| {
            let others = match game.seats() - 1 {
                1 => opponent.mention(),
                count => {
                    message!("copies-of-opponent", count = count, opponent = opponent.mention())
                }
            };
            let label = message!("a-game-against", opponent = others);
            (1..=game.seats()).map(move |seat| (label.clone(), seat, Plan::Game { opponent }))
        });
    let trial = |(index, (label, seat, plan))| {
        let seed = (seed + index) & MAX_SEED;
        let has_own_dice = game.may_have_dice() && matches!(plan, Plan::Game { .. });
        let game_seed =
            if has_own_dice { Fixture::friendly(0, Vec::new(), seed).game_seed } else { 0 };
        Trial { label, seat, seed, game_seed, plan }
    };
    Ok((0..).zip(positions.chain(games)).map(trial).collect())
}
