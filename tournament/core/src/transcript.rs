//! Moves as people type them.

use tournoi_base::{Message, message};

use crate::{Game, GameError, Position};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum TranscriptError {
    Unreadable(GameError),
    Illegal { count: usize, text: String, why: GameError },
}

impl TranscriptError {
    pub fn message(&self) -> Message {
        match self {
            Self::Unreadable(why) => why.0.clone(),
            Self::Illegal { count, text, why } => {
                message!("listed-move-is-illegal", number = count, text = text, why = why.0)
            }
        }
    }
}

impl From<GameError> for TranscriptError {
    fn from(error: GameError) -> Self {
        Self::Unreadable(error)
    }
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
