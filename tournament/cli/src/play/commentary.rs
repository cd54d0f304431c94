//! Tells a game's moves as they come.

use anyhow::Result;
use tournoi_core::{Game, Position};

use super::console::{Console, Tone};
use crate::output::indent;

pub struct Commentary {
    pub game: &'static dyn Game,
    pub game_seed: u64,
    pub console: Console,
    /// In seat order.
    pub names: [String; 2],
    /// The person's seat, if the other is a bot's.
    pub alone: Option<u8>,
    /// How many moves have been announced.
    pub told: Option<usize>,
}

impl Commentary {
    /// Announces the moves that are new, each with the board that it leaves.
    pub fn show(&mut self, moves: &[i32]) -> Result<()> {
        let (mut position, told) =
            (self.game.start(self.game_seed)?, self.told.replace(moves.len()));
        for (ply, &number) in moves.iter().enumerate() {
            let (seat, is_pass, text) =
                (position.to_move()?, position.pass()?.is_some(), position.move_text(number)?);
            let is_secret = position
                .hidden_from(number)?
                .iter()
                .any(|&other| self.alone.is_none_or(|own| own == other));
            position.play(number)?;
            if ply >= told.unwrap_or(0) {
                let deed = if is_pass {
                    "cannot move, and passes".to_owned()
                } else if is_secret {
                    "plays in secret".to_owned()
                } else {
                    format!("plays {text}")
                };
                self.console.say(
                    Tone::Seat(seat),
                    &format!("{} {deed}.", self.names[usize::from(seat) - 1]),
                )?;
                if !is_pass {
                    self.draw(&*position)?;
                }
            }
        }
        // At the start, or after an undo.
        if told.map_or(moves.is_empty(), |told| told > moves.len()) {
            self.draw(&*position)
        } else {
            Ok(())
        }
    }

    pub fn draw(&self, position: &dyn Position) -> Result<()> {
        let viewer = self.alone.map_or_else(|| position.to_move(), Ok)?;
        self.console
            .say(Tone::Plain, &format!("\n{}\n", indent(&position.draw_for(Some(viewer))?, "  ")))
    }
}
