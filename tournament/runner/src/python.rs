//! What `check` says about a Python bot, beyond its games.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tournoi_core::{Game, GameError, Position, awkward};
use tournoi_games::Random;
use utoipa::ToSchema;

use crate::{Arena, RunError};

const AUDITED_GAMES: usize = 12;

#[derive(Deserialize, Serialize, ToSchema)]
pub struct Facts {
    /// The type of `jeu`.
    pub board: String,
    pub own_awale: bool,
    /// Where its own `awale.py` first disagrees with the referee.
    #[serde(default)]
    pub awale_difference: Option<String>,
    /// Modules that it imports and the arena does not have. Importing them is no error.
    #[serde(default)]
    pub absent_modules: Vec<String>,
    /// If it was still being imported when its check ended: the line that was running.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow_start: Option<String>,
}

/// A board, who moves, their move, and the next board.
type Step = (Vec<i32>, u8, i32, Vec<i32>);

/// `None` unless the entrant is a Python bot.
pub fn facts(arena: &Arena, entrant: usize) -> Result<Option<Facts>, RunError> {
    let Some(mut facts) = arena.serve::<Facts>(entrant, &json!({"do": "describe"}))? else {
        return Ok(None);
    };
    facts.own_awale &= arena.game.name() == "awale";
    if facts.own_awale {
        let answer = arena.serve(entrant, &json!({"do": "audit", "steps": steps(arena.game)?}))?;
        facts.awale_difference =
            answer.unwrap_or_else(|| Some("it ran out of time or memory, or exited".into()));
    }
    Ok(Some(facts))
}

/// Random games, then every move of each awkward position.
fn steps(game: &dyn Game) -> Result<Vec<Step>, GameError> {
    let (mut steps, mut random) = (Vec::new(), Random::new(0));
    for _ in 0..AUDITED_GAMES {
        let mut position = game.start(0)?;
        while let Some(chosen) = random.pick(position.legal_moves()?.into_iter()) {
            steps.push(step(&mut *position, chosen)?);
        }
    }
    for found in awkward::positions(game)? {
        let reach = || {
            let mut position = game.start(0)?;
            found.moves.iter().try_for_each(|&number| position.play(number)).map(|()| position)
        };
        for legal in reach()?.legal_moves()? {
            steps.push(step(&mut *reach()?, legal)?);
        }
    }
    Ok(steps)
}

fn step(position: &mut dyn Position, number: i32) -> Result<Step, GameError> {
    let seat = position.to_move()?;
    let before = position.view(seat)?;
    position.play(number)?;
    Ok((before, seat, number, position.view(seat)?))
}
