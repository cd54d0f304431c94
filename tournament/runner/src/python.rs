//! What `check` says about a Python bot, beyond its games.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tournoi_core::{Game, GameError, awkward};
use tournoi_games::Random;

use crate::{Arena, RunError};

const AUDITED_GAMES: usize = 12;

#[derive(Deserialize, Serialize)]
pub struct Facts {
    /// The type of `jeu`.
    pub board: String,
    pub own_awale: bool,
    /// Where its own `awale.py` first disagrees with the referee.
    #[serde(default)]
    pub awale_difference: Option<String>,
}

/// A board, who moves, their move, and the next board.
type Step = (Vec<i32>, u8, i32, Vec<i32>);

/// `None` unless the entrant is a Python bot.
pub fn facts(arena: &Arena, entrant: usize) -> Result<Option<Facts>, RunError> {
    let Some(mut facts) = arena.serve::<Facts>(entrant, &json!({"do": "describe"}))? else {
        return Ok(None);
    };
    if facts.own_awale {
        let answer = arena.serve(entrant, &json!({"do": "audit", "steps": steps(arena.game)?}))?;
        facts.awale_difference =
            answer.unwrap_or_else(|| Some("it ran out of time or memory, or exited".into()));
    }
    Ok(Some(facts))
}

/// Random games, then every move of each awkward position.
fn steps(game: &dyn Game) -> Result<Vec<Step>, GameError> {
    let mut lines: Vec<Vec<i32>> = Vec::new();
    let mut random = Random::new(0);
    for _ in 0..AUDITED_GAMES {
        let (mut position, mut line) = (game.start(0)?, Vec::new());
        while let Some(chosen) = random.pick(position.legal_moves()?.into_iter()) {
            position.play(chosen)?;
            line.push(chosen);
            lines.push(line.clone());
        }
    }
    let reach = |moves: &[i32]| {
        let mut position = game.start(0)?;
        moves.iter().try_for_each(|&number| position.play(number)).map(|()| position)
    };
    for found in awkward::positions(game)? {
        let legal = reach(&found.moves)?.legal_moves()?;
        lines.extend(legal.iter().map(|&last| [&found.moves[..], &[last]].concat()));
    }
    let step = |line: &Vec<i32>| {
        let (before, last) = (reach(&line[..line.len() - 1])?, line[line.len() - 1]);
        let seat = before.to_move()?;
        Ok((before.view(seat)?, seat, last, reach(line)?.view(seat)?))
    };
    lines.iter().map(step).collect()
}
