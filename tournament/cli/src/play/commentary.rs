//! Tells a game's moves as they come.

use anyhow::Result;
use tournoi_base::message;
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
    pub only_persons_seat: Option<u8>,
    /// How many moves have been announced.
    pub told: Option<usize>,
}

impl Commentary {
    /// Announces the moves that are new, each with the board that it leaves.
    pub fn show(&mut self, moves: &[i32]) -> Result<()> {
        let mut position = self.game.start(self.game_seed)?;
        let told = self.told.replace(moves.len());
        for (ply, &number) in moves.iter().enumerate() {
            let seat = position.to_move()?;
            let is_pass = position.pass()?.is_some();
            let notation = position.move_text(number)?;
            let is_secret = position
                .hidden_from(number)?
                .iter()
                .any(|&other| self.only_persons_seat.is_none_or(|own| own == other));
            position.play(number)?;
            if ply >= told.unwrap_or(0) {
                let name = &self.names[usize::from(seat) - 1];
                let sentence = if is_pass {
                    message!("terminal-passes", name = name)
                } else if is_secret {
                    message!("terminal-plays-in-secret", name = name)
                } else {
                    message!("terminal-plays", name = name, notation = notation)
                };
                self.console.say(Tone::Seat(seat), sentence)?;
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
        let viewer = self.only_persons_seat.map_or_else(|| position.to_move(), Ok)?;
        self.console
            .say(Tone::Plain, format!("\n{}\n", indent(&position.draw_for(Some(viewer))?, "  ")))
    }
}
