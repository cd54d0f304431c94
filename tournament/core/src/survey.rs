//! The same positions for every bot of a class, so that their moves can be compared.

use std::cmp::Reverse;
use std::time::Duration;

use tournoi_games::Random;

use crate::{Game, GameError};

const POSITIONS: usize = 150;
const TRIES: usize = 5 * POSITIONS;
/// For all of one bot's positions, on its clock.
pub const USUAL_BUDGET: Duration = Duration::from_secs(10);

/// A bot's move on each position in turn, as far as its time went. `None` is a forfeit.
pub type Answers = Vec<Option<i32>>;

/// The moves that lead to each, from seed 0. They are always the same, and each leaves a choice.
pub fn positions(game: &dyn Game) -> Result<Vec<Vec<i32>>, GameError> {
    let mut random = Random::new(0);
    let mut found: Vec<Vec<i32>> = Vec::new();
    for _ in 0..TRIES {
        let mut position = game.start(0)?;
        let mut moves = Vec::new();
        let mut choices = Vec::new();
        while let legal = position.legal_moves()?
            && let Some(chosen) = random.pick(legal.iter().copied())
        {
            // Between two moves, bots agree by chance too often.
            choices.extend((legal.len() > 2).then_some(moves.len()));
            position.play(chosen)?;
            moves.push(chosen);
        }
        let chosen = random.pick(choices.into_iter()).map(|length| moves[..length].to_vec());
        found.extend(chosen.filter(|moves| !found.contains(moves)));
        if found.len() == POSITIONS {
            break;
        }
    }
    // Late positions are quick to search, so a slow bot gets through more of them.
    found.sort_by_key(|moves| Reverse(moves.len()));
    Ok(found)
}
