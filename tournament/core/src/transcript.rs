//! Moves as people type them.

use crate::{Game, GameError, Position};

#[derive(Debug, thiserror::Error)]
pub enum TranscriptError {
    #[error(transparent)]
    Unreadable(#[from] GameError),
    #[error("move {count}, {text}, is illegal: {why}")]
    Illegal { count: usize, text: String, why: GameError },
}

/// Plays the moves, and gives their numbers, with any passes that the text leaves out.
pub fn play(
    game: &dyn Game,
    position: &mut dyn Position,
    text: &str,
) -> Result<Vec<i32>, TranscriptError> {
    let mut moves = Vec::new();
    for (count, text) in
        (1..).zip(tournoi_games::list_items(text).flat_map(|word| game.split_moves(word)))
    {
        let number = game.parse_move(text)?;
        if let Some(pass) = position.pass()?.filter(|&pass| pass != number) {
            position.play(pass)?;
            moves.push(pass);
        }
        position.play(number).map_err(|why| TranscriptError::Illegal {
            count,
            text: text.to_owned(),
            why,
        })?;
        moves.push(number);
    }
    Ok(moves)
}
