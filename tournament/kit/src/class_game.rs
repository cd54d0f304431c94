//! Whether a bot can find its position in a teacher's Python game.

use tournoi_core::{Game, GameError};

/// Dice that show in none of these games are too rare to choose a starter by.
const TRIAL_GAMES: u64 = 4;
const TRIAL_MOVES: usize = 300;

/// `tournoi_game.position` reads the board with `from_view`, or else replays the moves. A replay
/// goes wrong where there are dice.
pub fn can_find_positions(game: &dyn Game) -> bool {
    let reads_a_board = || {
        let start = game.start(0)?;
        let seat = start.to_move()?;
        game.set_up(&start.view(seat)?, seat)
    };
    reads_a_board().is_ok() || (1..=TRIAL_GAMES).all(|seed| replays(game, seed).unwrap_or(false))
}

/// Whether the same moves give the same boards with this seed as with the seed 0.
fn replays(game: &dyn Game, seed: u64) -> Result<bool, GameError> {
    let (mut first, mut second) = (game.start(0)?, game.start(seed)?);
    for ply in 0..TRIAL_MOVES {
        let moves = first.legal_moves()?;
        if moves != second.legal_moves()? {
            return Ok(false);
        } else if moves.is_empty() {
            break;
        }
        let seat = first.to_move()?;
        if seat != second.to_move()? || first.view(seat)? != second.view(seat)? {
            return Ok(false);
        }
        let chosen = moves[(ply * seed as usize + ply / 3) % moves.len()];
        first.play(chosen)?;
        second.play(chosen)?;
    }
    Ok(true)
}
