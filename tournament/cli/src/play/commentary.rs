//! Tells a game's moves as they come.

use anyhow::Result;
use tournoi_base::{Message, message};
use tournoi_core::{Game, Position};
use tournoi_runner::table::StandIn;
use tournoi_views::seats;

use super::console::{Console, Tone};
use crate::output::indent;

pub struct Commentary {
    pub game: &'static dyn Game,
    pub game_seed: u64,
    pub console: Console,
    /// In seat order.
    pub names: Vec<String>,
    /// The person's seat, if the others are bots'.
    pub only_persons_seat: Option<u8>,
    /// How many moves have been announced.
    pub told: Option<usize>,
    /// The seats whose forfeit has been announced.
    pub stand_ins: Vec<StandIn>,
}

impl Commentary {
    /// Announces the moves that are new, each with the board that it leaves. With more than two
    /// seats, only the last one has a board.
    pub fn show(&mut self, moves: &[i32], stand_ins: &[StandIn]) -> Result<()> {
        let mut position = self.game.start(self.game_seed)?;
        let told = self.told.replace(moves.len());
        for (ply, &number) in moves.iter().enumerate() {
            if ply < told.unwrap_or(0) {
                position.play(number)?;
                continue;
            }
            self.announce_forfeits(stand_ins, ply)?;
            let seat = position.to_move()?;
            let is_pass = position.pass()?.is_some();
            self.console.say(Tone::Seat(seat), self.sentence(&*position, ply, number)?)?;
            position.play(number)?;
            let has_board = if self.game.seats() > 2 { ply + 1 == moves.len() } else { !is_pass };
            if has_board {
                self.draw(&*position)?;
            }
        }
        self.announce_forfeits(stand_ins, moves.len())?;
        // At the start, or after an undo.
        if told.map_or(moves.is_empty(), |told| told > moves.len()) {
            self.draw(&*position)
        } else {
            Ok(())
        }
    }

    /// Announces a person's move at once, since a bot may then think for minutes.
    pub fn show_own(&mut self, earlier: &[i32], number: i32) -> Result<()> {
        self.show(&[earlier, &[number]].concat(), &[])
    }

    fn announce_forfeits(&mut self, stand_ins: &[StandIn], ply: usize) -> Result<()> {
        for &one in stand_ins.iter().filter(|one| one.ply <= ply && self.game.seats() > 2) {
            if !self.stand_ins.contains(&one) {
                self.stand_ins.push(one);
                let name = &self.names[usize::from(one.seat) - 1];
                let kind = Message::pick("kind", one.kind);
                self.console.say(
                    Tone::Warning,
                    message!("stand-in-takes-over", name = name, kind = kind),
                )?;
            }
        }
        Ok(())
    }

    fn sentence(&self, position: &dyn Position, ply: usize, number: i32) -> Result<Message> {
        let seat = position.to_move()?;
        let is_stand_in = self.stand_ins.iter().any(|one| one.plays(seat, ply));
        let name = seats::mover(Message::verbatim(&self.names[usize::from(seat) - 1]), is_stand_in);
        let is_secret = (position.hidden_from(number)?.iter())
            .any(|&other| self.only_persons_seat.is_none_or(|own| own == other));
        let story = |viewer| position.narrator()?.story(Some(viewer), number);
        // People who share a screen are told only what every seat may know.
        let shared = || (2..=self.game.seats()).all(|viewer| story(viewer) == story(1));
        let viewer = self.only_persons_seat.or_else(|| shared().then_some(1));
        Ok(if let Some(story) = viewer.and_then(story) {
            // A story says what, and the notation says where.
            let notation = position.move_text(number)?;
            let does = message!("terminal-does", name = name, deed = story);
            let place = notation.contains(':').then(|| Message::verbatim(format!("({notation})")));
            Message::join([does].into_iter().chain(place.filter(|_| !is_secret)), " ")
        } else if position.pass()?.is_some() && position.narrator().is_none() {
            message!("terminal-passes", name = name)
        } else if is_secret {
            message!("terminal-plays-in-secret", name = name)
        } else {
            message!("terminal-plays", name = name, notation = position.move_text(number)?)
        })
    }

    pub fn draw(&self, position: &dyn Position) -> Result<()> {
        let viewer = self.only_persons_seat.map_or_else(|| position.to_move(), Ok)?;
        self.console
            .say(Tone::Plain, format!("\n{}\n", indent(&position.draw_for(Some(viewer))?, "  ")))
    }
}
