use anyhow::Result;
use clap::{Args, value_parser};
use serde::Serialize;
use tournoi_base::message;
use tournoi_core::places::places;
use tournoi_core::{Ending, Game, MAX_SEATS};

use crate::options::{PositionOptions, SeatsOption};
use crate::output::{Format, indent, join, print, print_json};

/// Deeper counts take hours.
const MAX_PERFT_DEPTH: i64 = 15;

#[derive(Args)]
pub struct Rules {
    /// A built-in game's name, or a plugin's .wasm
    #[arg(value_parser = crate::game::parse)]
    game: &'static dyn Game,
    #[command(flatten)]
    seats: SeatsOption,
    #[command(flatten)]
    position: PositionOptions,
    /// Who is to move on --board [default: 1]
    #[arg(long, value_name = "N", requires = "board", value_parser = value_parser!(u8).range(1..=i64::from(MAX_SEATS)))]
    player: Option<u8>,
    /// Count the lines of this many moves from the position
    #[arg(long, value_name = "DEPTH", value_parser = value_parser!(u32).range(..=MAX_PERFT_DEPTH))]
    perft: Option<u32>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

#[derive(Serialize)]
struct Answer {
    board: Vec<i32>,
    player: u8,
    legal_moves: Vec<i32>,
    over: bool,
    #[serde(flatten)]
    ending: Option<FinalScore>,
    #[serde(skip_serializing_if = "Option::is_none")]
    perft: Option<u64>,
}

#[derive(Serialize)]
struct FinalScore {
    score: Vec<i32>,
    winner: Option<u8>,
    /// With more than two seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<u8>>,
}

impl FinalScore {
    fn new(Ending { winner, score }: Ending) -> Self {
        let seats = score.len() as u8;
        let places = (seats > 2).then(|| places(seats, winner, Some(&score), |_| false));
        Self { score, winner, places }
    }
}

impl Rules {
    pub fn run(self) -> Result<()> {
        let game = self.seats.seat(self.game)?;
        let (position, _) = self.position.reach(game, self.player.unwrap_or(1))?;
        let player = position.to_move()?;
        let ending = position.ending()?;
        let answer = Answer {
            board: position.view(player)?,
            player,
            legal_moves: position.legal_moves()?,
            over: ending.is_some(),
            ending: ending.map(FinalScore::new),
            perft: self.perft.map(|depth| position.perft(depth)).transpose()?,
        };
        if self.format == Format::Json {
            return print_json(&answer);
        }
        if self.position.board.is_none() && self.position.moves.is_none() && self.perft.is_none() {
            print(format!("{}\n", self.game.description(tournoi_base::Locale::of_process())))?;
        }
        print(format!(
            "{}\n\n{}",
            indent(&position.draw()?, "  "),
            message!("position-board", board = join(&answer.board, " "))
        ))?;
        print(match answer.ending {
            Some(FinalScore { score, places: Some(places), .. }) => {
                let result = message!("position-places", places = join(places, ", "));
                message!("position-over", result = result, score = join(score, "-"))
            }
            Some(FinalScore { score, winner, .. }) => {
                let result = winner.map_or(message!("position-drawn"), |seat| {
                    message!("position-won", seat = seat)
                });
                message!("position-over", result = result, score = join(score, "-"))
            }
            None => {
                let moves: Result<Vec<_>, _> =
                    answer.legal_moves.iter().map(|&legal| position.move_text(legal)).collect();
                message!("position-to-move", player = player, moves = moves?.join(" "))
            }
        })?;
        match self.perft.zip(answer.perft) {
            Some((depth, lines)) => print(message!("position-perft", depth = depth, lines = lines)),
            None => Ok(()),
        }
    }
}
